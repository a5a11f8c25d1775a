//! Best scores and their replays on disk. These functions block, so only a job may call them.

mod board;
mod date;
mod run;
mod stored;
mod table;

use std::path::{Path, PathBuf};

pub(crate) use board::{Board, Contest};
pub(crate) use date::Date;
pub(crate) use run::Run;
pub(crate) use table::{ScoreEntry, Scores};

use super::locked_file::LockedFile;
use super::{Store, UserDirs, locked_file};
use crate::formats::envelope::Body;
use crate::formats::replay::REPLAY;
use crate::level::Problem;
use crate::snake::Replay;

pub(super) const SCORES_FILE: &str = "scores.bin";

fn path(store: &Store) -> PathBuf {
    store.dirs().data().join(SCORES_FILE)
}

/// Where the replay of the latest run is kept.
pub(crate) fn last_replay(dirs: &UserDirs) -> PathBuf {
    dirs.replays().join("last.replay")
}

/// Where the replay of a board's best run is kept.
pub(crate) fn best_replay(dirs: &UserDirs, board: &Board) -> PathBuf {
    dirs.replays().join(board.replay_name())
}

/// The replay of a board's best run, if it is there and its moves give its score.
pub(crate) fn load_best_replay(store: &Store, board: &Board) -> Option<Replay> {
    let replay = Replay::from_bytes(&store.read(&best_replay(store.dirs(), board)).ok()?).ok()?;
    (replay.rules().snakes() == 1 && Board::of(&replay) == *board).then_some(replay)
}

pub(super) fn load(store: &Store) -> (Option<Scores>, Vec<String>) {
    locked_file::load(store, &path(store), Scores::from_bytes)
}

/// Changes the scores as they are on disk now, which includes what other copies of the game have saved.
/// Returns them if they were saved, and notices.
pub(crate) fn update(store: &Store, change: impl FnOnce(&mut Scores)) -> (Option<Scores>, Vec<String>) {
    update_then(store, change, |()| ())
}

/// Adds a run, and keeps its replay as the last one. If it is the board's best run, its replay is kept as that too.
///
/// Returns the scores if they were saved, and notices.
pub(crate) fn record(store: &Store, run: &Run) -> (Option<Scores>, Vec<String>) {
    record_with(store, run.board, |scores| scores.add_run(run), &run.replay().to_bytes())
}

/// `add` adds the run whose replay has these bytes, and returns its place on `board`.
pub(super) fn record_with(
    store: &Store,
    board: Board,
    add: impl FnOnce(&mut Scores) -> Option<usize>,
    replay: &[u8],
) -> (Option<Scores>, Vec<String>) {
    let mut replay_notices = Vec::new();
    let add = |scores: &mut Scores| (scores.top(&board).is_empty(), add(scores));
    let (scores, mut notices) = update_then(store, add, |(is_first, rank)| {
        if rank == Some(0) {
            replay_notices = keep_best(store, &best_replay(store.dirs(), &board), replay, is_first);
        }
    });
    notices.extend(replay_notices);
    notices.extend(locked_file::replace(store, &last_replay(store.dirs()), check_replay, replay));
    (scores, notices)
}

/// `saved` runs while the lock is still held, so that best replays are written in the order of their scores.
fn update_then<R>(
    store: &Store,
    change: impl FnOnce(&mut Scores) -> R,
    saved: impl FnOnce(R),
) -> (Option<Scores>, Vec<String>) {
    locked_file::update(store, &path(store), Scores::from_bytes, |scores, file| {
        let mut scores = scores.unwrap_or_default();
        let outcome = change(&mut scores);
        file.write(&scores.to_bytes())?;
        saved(outcome);
        Ok(scores)
    })
}

/// Renames each best replay that a run in `theirs` beats, if `has_replay` says that the better run's is at hand.
/// Returns notices.
pub(super) fn set_aside_beaten_replays(
    store: &Store,
    theirs: &Scores,
    has_replay: impl Fn(&str) -> bool,
) -> Vec<String> {
    let (ours, mut notices) = load(store);
    let ours = ours.unwrap_or_default();
    let best = |scores: &Scores, board| scores.top(board).first().map(|entry| entry.score);
    for board in theirs.boards.keys().filter(|board| best(theirs, board) > best(&ours, board)) {
        let path = best_replay(store.dirs(), board);
        if store.exists(&path) && has_replay(&board.replay_name()) {
            // A damaged replay has been set aside already by the time that it is seen here.
            let set_aside =
                |old: Option<()>, file: &LockedFile| old.map(|()| file.set_aside("earlier")).transpose();
            notices.extend(locked_file::update(store, &path, check_replay, set_aside).1);
        }
    }
    notices
}

fn keep_best(store: &Store, path: &Path, replay: &[u8], is_first: bool) -> Vec<String> {
    locked_file::update(store, path, check_replay, |old, file| {
        // A replay that outlived its score file may well be the better run.
        if is_first && old.is_some() {
            file.set_aside("earlier")?;
        }
        file.write(replay)
    })
    .1
}

/// Checks only the envelope, which shows damage or a newer version without the whole game being played again.
pub(super) fn check_replay(bytes: &[u8]) -> Result<(), Problem> {
    Body::of(REPLAY, bytes).map(drop)
}

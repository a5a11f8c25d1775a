//! Best scores and their replays on disk. These functions block, so only a job may call them.
//!
//! What cannot be written, as on a full disk, stays in the store and is written by the next save.

mod date;
mod entry;
mod run;
mod stored;
mod table;
mod table_key;

use std::path::{Path, PathBuf};

pub(crate) use date::Date;
pub(crate) use entry::ScoreEntry;
pub(crate) use run::Run;
pub(crate) use table::Scores;
pub(crate) use table_key::{Contest, TableKey};

use super::unsaved::{Unsaved, UnsavedReplay};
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

/// Where the replay of a table's best run is kept.
pub(crate) fn best_replay(dirs: &UserDirs, key: &TableKey) -> PathBuf {
    dirs.replays().join(key.replay_name())
}

/// The replay of a table's best run, if it is there and its moves give its score.
pub(crate) fn load_best_replay(store: &Store, key: &TableKey) -> Option<Replay> {
    let path = best_replay(store.dirs(), key);
    let unsaved = store.unsaved().best_replays.get(&path).map(|replay| replay.bytes.clone());
    let replay = Replay::from_bytes(&unsaved.or_else(|| store.read(&path).ok())?).ok()?;
    (TableKey::of(&replay) == *key).then_some(replay)
}

pub(super) fn load(store: &Store) -> (Option<Scores>, Vec<String>) {
    locked_file::load(store, &path(store), Scores::from_bytes)
}

/// Changes the scores as they are on disk now, which includes what other copies of the game have saved.
/// Returns them if they were saved, and notices.
pub(crate) fn update(store: &Store, change: impl FnOnce(&mut Scores)) -> (Option<Scores>, Vec<String>) {
    save(store, |scores, _| change(scores))
}

/// Tries once more to write whatever could not be saved, if there is anything. Returns notices.
pub(crate) fn save_again(store: &Store) -> Vec<String> {
    let is_all_saved = store.unsaved().is_empty();
    if is_all_saved { Vec::new() } else { update(store, |_| ()).1 }
}

/// The path and the content of each file that could not be saved.
pub(super) fn unsaved_files(store: &Store) -> Vec<(PathBuf, Vec<u8>)> {
    let unsaved = store.unsaved();
    let scores = unsaved.scores.is_some().then(|| with_unsaved(peek(store), &unsaved).to_bytes());
    let replays = unsaved.best_replays.iter().map(|(path, replay)| (path.clone(), replay.bytes.clone()));
    scores.map(|bytes| (path(store), bytes)).into_iter().chain(replays).collect()
}

/// Adds a run, and keeps its replay as the last one. If it is the table's best run, its replay is kept as that too.
///
/// Returns the scores if they were saved, and notices.
pub(crate) fn record(store: &Store, run: &Run) -> (Option<Scores>, Vec<String>) {
    record_with(store, run.key, |scores| scores.add_run(run), &run.replay().to_bytes())
}

/// `add` adds the run whose replay has these bytes, and returns its place on `key`.
pub(super) fn record_with(
    store: &Store,
    key: TableKey,
    add: impl FnOnce(&mut Scores) -> Option<usize>,
    replay: &[u8],
) -> (Option<Scores>, Vec<String>) {
    let (scores, mut notices) = save(store, |scores, unsaved| {
        let (path, had_no_run) = (best_replay(store.dirs(), &key), scores.top(&key).is_empty());
        if add(scores) == Some(0) {
            let is_first = had_no_run || unsaved.best_replays.get(&path).is_some_and(|it| it.is_first);
            let best = UnsavedReplay { run: scores.top(&key)[0].id, bytes: replay.to_vec(), is_first };
            unsaved.best_replays.insert(path, best);
        }
    });
    notices.extend(locked_file::replace(store, &last_replay(store.dirs()), check_replay, replay));
    (scores, notices)
}

/// Makes a change, and writes it with all that earlier saves could not.
fn save(store: &Store, change: impl FnOnce(&mut Scores, &mut Unsaved)) -> (Option<Scores>, Vec<String>) {
    let (mut unsaved, mut change) = (store.unsaved(), Some(change));
    let mut replay_notices = Vec::new();
    let (saved, mut notices) =
        locked_file::update(store, &path(store), Scores::from_bytes, |stored, file| {
            let mut scores = with_unsaved(stored, &unsaved);
            change.take().expect("the file is updated once")(&mut scores, &mut unsaved);
            file.write(unsaved.scores.insert(scores.to_bytes()))?;
            unsaved.scores = None;
            // The lock is still held, so best replays are written in the order of their scores.
            replay_notices = save_best_replays(store, &scores, &mut unsaved);
            Ok(scores)
        });
    // The change has not been made if the file could not even be locked and read.
    if let Some(change) = change {
        let mut scores = with_unsaved(peek(store), &unsaved);
        change(&mut scores, &mut unsaved);
        unsaved.scores = Some(scores.to_bytes());
    }
    notices.extend(replay_notices);
    (saved, notices)
}

/// The scores on disk, if they can be read. Unlike [`load`], this never moves a damaged file.
fn peek(store: &Store) -> Option<Scores> {
    Scores::from_bytes(&store.read(&path(store)).ok()?).ok()
}

/// The stored scores together with those that could not be saved, whose initials and places are the later.
fn with_unsaved(stored: Option<Scores>, unsaved: &Unsaved) -> Scores {
    let stored = stored.unwrap_or_default();
    let Some(Ok(mut scores)) = unsaved.scores.as_deref().map(Scores::from_bytes) else { return stored };
    scores.merge(&stored);
    scores
}

/// Writes each waiting replay whose run is still the best, which another copy of the game may have beaten.
fn save_best_replays(store: &Store, scores: &Scores, unsaved: &mut Unsaved) -> Vec<String> {
    let mut notices = Vec::new();
    unsaved.best_replays.retain(|path, replay| {
        if !scores.is_best_run(replay.run) {
            return false;
        }
        let (saved, new_notices) = keep_best(store, path, replay);
        notices.extend(new_notices);
        saved.is_none()
    });
    notices
}

fn keep_best(store: &Store, path: &Path, replay: &UnsavedReplay) -> (Option<()>, Vec<String>) {
    locked_file::update(store, path, check_replay, |old, file| {
        // A replay that outlived its score file may well be the better run.
        if replay.is_first && old.is_some() {
            file.set_aside("earlier")?;
        }
        file.write(&replay.bytes)
    })
}

/// Checks only the envelope, which shows damage or a newer version without the whole game being played again.
pub(super) fn check_replay(bytes: &[u8]) -> Result<(), Problem> {
    Body::of(REPLAY, bytes).map(drop)
}

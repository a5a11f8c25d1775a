//! The board games' files: an unfinished match for each game and set of rules, and the player's progress.

use std::path::PathBuf;

use super::{Store, locked_file};
use crate::board::{About, Match, Position, Progress};
use crate::formats::{board_progress, saved_game};
use crate::level::Problem;

fn path(store: &Store, about: &About) -> PathBuf {
    store.dirs().data().join(format!("{}-{}.game", about.id, about.rules))
}

fn parser(start: &Position) -> impl Fn(&[u8]) -> Result<Match, Problem> {
    |bytes| saved_game::open(start.clone(), bytes)
}

/// The unfinished match that began at `start`, if there is one, and notices.
pub(crate) fn load(store: &Store, start: &Position) -> (Option<Match>, Vec<String>) {
    locked_file::load(store, &path(store, &start.rules.about()), parser(start))
}

/// Saves a match, or deletes it if it is over or has not begun. Returns notices.
pub(crate) fn keep(store: &Store, game: &Match) -> Vec<String> {
    let (path, parse) = (path(store, game.about()), parser(game.position_at(0)));
    if game.outcome().is_some() || game.line().is_empty() {
        locked_file::remove(store, &path, parse)
    } else {
        locked_file::replace(store, &path, parse, &game.to_bytes())
    }
}

pub(super) const PROGRESS_FILE: &str = "board-games.progress";

fn progress_path(store: &Store) -> PathBuf {
    store.dirs().data().join(PROGRESS_FILE)
}

/// The records and solved puzzles, and notices.
pub(crate) fn load_progress(store: &Store) -> (Progress, Vec<String>) {
    let (progress, notices) = locked_file::load(store, &progress_path(store), board_progress::from_bytes);
    (progress.unwrap_or_default(), notices)
}

/// Applies a change to the progress as it is on disk now, so that two copies of the game lose nothing.
/// Returns notices.
pub(crate) fn change_progress(store: &Store, change: impl FnOnce(&mut Progress)) -> Vec<String> {
    let (_, notices) =
        locked_file::update(store, &progress_path(store), board_progress::from_bytes, |old, file| {
            let mut progress = old.unwrap_or_default();
            change(&mut progress);
            file.write(&board_progress::to_bytes(&progress))
        });
    notices
}

/// Adds a finished match to the record, if it counts. Returns notices.
pub(crate) fn add_result(store: &Store, game: &Match) -> Vec<String> {
    if game.counts_for_record() {
        change_progress(store, |progress| progress.add_result(game))
    } else {
        Vec::new()
    }
}

//! The file of the player's progress in the board games.

use std::path::PathBuf;

use super::{Store, locked_file};
use crate::board::Progress;
use crate::formats::board_progress;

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

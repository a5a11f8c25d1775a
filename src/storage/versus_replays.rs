//! The replays of the latest versus match, one file for each round.

use super::scores::check_replay;
use super::{Store, locked_file};

/// The name of the file that holds a round, counted from 1.
pub(crate) fn file_name(round: usize) -> String {
    format!("versus-{round}.replay")
}

/// Replaces the replay of the same round of an earlier match. Returns notices.
pub(crate) fn keep(store: &Store, round: usize, replay: &[u8]) -> Vec<String> {
    locked_file::replace(store, &store.dirs().replays().join(file_name(round)), check_replay, replay)
}

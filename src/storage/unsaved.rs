//! Scores and best replays that could not be written, and that wait for the next save.

use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Default)]
pub(super) struct Unsaved {
    /// The bytes that the score file should have had.
    pub(super) scores: Option<Vec<u8>>,
    /// These are by the path that each should have.
    pub(super) best_replays: BTreeMap<PathBuf, UnsavedReplay>,
}

impl Unsaved {
    pub(super) fn is_empty(&self) -> bool {
        self.scores.is_none() && self.best_replays.is_empty()
    }
}

pub(super) struct UnsavedReplay {
    /// The id of its run in the scores.
    pub(super) run: u64,
    pub(super) bytes: Vec<u8>,
    /// Whether the score file knew of no run in its table.
    pub(super) is_first: bool,
}

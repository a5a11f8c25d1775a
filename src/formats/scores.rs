//! The score file: the best runs on each board, and where the player left off.

use serde::{Deserialize, Serialize};

use super::envelope::Kind;

pub(crate) const SCORES: Kind = Kind { magic: *b"GLOTSCOR", version: 1, noun: "score file" };

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredScores {
    pub(crate) boards: Vec<StoredBoard>,
    /// Each pair is a source's key and the name of the level where the player left off.
    pub(crate) left_off: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredBoard {
    pub(crate) level: [u8; 32],
    pub(crate) speed_in_thousandths: u32,
    pub(crate) autopilot: bool,
    /// The best entry comes first.
    pub(crate) entries: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEntry {
    pub(crate) id: u64,
    pub(crate) initials: String,
    pub(crate) score: u64,
    pub(crate) length: u64,
    pub(crate) ticks: u64,
}

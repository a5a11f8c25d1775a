//! One row of a table of scores.

/// One run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoreEntry {
    /// Random, so that the run can be found again among those of other copies of the game.
    pub(crate) id: u64,
    pub(crate) initials: String,
    pub(crate) score: u64,
    pub(crate) length: u64,
    pub(crate) ticks: u64,
}

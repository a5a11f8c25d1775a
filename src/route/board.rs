//! A board game as the command line sets it up.

use crate::board::Match;

/// The choices that a board game's first screen is filled in with.
pub(crate) struct Proposal {
    pub(crate) game: Match,
    /// If no players were named, the opponent is the next one on the ladder.
    pub(crate) names_players: bool,
    pub(crate) action: Option<SetupAction>,
}

/// What a board game's first screen does as soon as it has loaded the unfinished games and the progress.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SetupAction {
    Start,
    /// Continues the unfinished game, or starts one if there is none.
    Continue,
    /// Opens the list of puzzles, and on top of it the puzzle at this index if one is given.
    Puzzles(Option<usize>),
}

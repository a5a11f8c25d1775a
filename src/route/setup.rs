//! How levels are to be played: the choices of the command line, the picker or the editor.

use std::path::PathBuf;

use super::ghost::GhostChoice;
use crate::snake::{Mode, Replay};
use crate::storage::scores::Date;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    /// Classic, sprint or puzzle. Versus has a setup of its own.
    pub(crate) mode: Mode,
    /// A limit for sprints and puzzles in place of each level's own.
    pub(crate) moves: Option<u32>,
    /// The seed of every run, which in a sprint is the course.
    pub(crate) seed: Option<u64>,
    /// A file that each run's replay is written to, as well as to the usual place.
    pub(crate) record: Option<PathBuf>,
    pub(crate) autopilot: bool,
    /// Whether this is a test from the editor, of which nothing is kept.
    pub(crate) is_playtest: bool,
    pub(crate) ghost: GhostChoice,
    /// The date, if this is a daily sprint.
    pub(crate) daily: Option<Date>,
}

impl Setup {
    pub(crate) fn sprint() -> Self {
        Self { mode: Mode::Sprint, ..Self::default() }
    }

    pub(crate) fn puzzle() -> Self {
        Self { mode: Mode::Puzzle, ..Self::default() }
    }

    /// Plays the game of `replay` again with that run as the ghost. A puzzle or a round of versus can't be raced.
    pub(crate) fn racing(replay: &Replay) -> Option<Self> {
        let (mode, moves) = (replay.rules().mode(), replay.rules().limit());
        let ghost = GhostChoice::of(replay, "the replay");
        let setup = Self { mode, moves, seed: Some(replay.seed()), ghost, ..Self::default() };
        matches!(mode, Mode::Classic | Mode::Sprint).then_some(setup)
    }
}

/// A sprint that is taken up again at the start of one batch.
#[derive(Clone)]
pub(crate) struct Practice {
    /// The run that is being practised.
    pub(crate) original: Replay,
    /// The number of its moves that are made before the player takes over.
    pub(crate) first_tick: u64,
    /// For each batch, the values of the eggs in the order in which the planner eats them.
    pub(crate) orders: Vec<Vec<u8>>,
}

//! What can happen on a tick, and the ways in which a game can end.

use super::Egg;
use crate::grid::Cell;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// The only snake ran into an obstacle or a shut gate, or against a current.
    Wall,
    /// The only snake ran into its own body.
    Bite,
    /// No cell is left for an egg: a perfect game.
    Full,
    /// The last move of the limit has been made.
    Time,
    /// The last egg of a puzzle has been eaten.
    Done,
}

impl End {
    /// `wall`, `self`, `full`, `time` or `done`, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Bite => "self",
            Self::Full => "full",
            Self::Time => "time",
            Self::Done => "done",
        }
    }

    /// Whether the game ended in a crash.
    pub const fn is_crash(self) -> bool {
        matches!(self, Self::Wall | Self::Bite)
    }
}

/// What a snake crashed into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Crash {
    /// An obstacle, a shut gate, or a current that goes the opposite way.
    Wall,
    /// Its own body.
    Bite,
    /// Another snake's head, by entering the same cell or by swapping cells with it.
    Head,
    /// Another snake's body.
    Snake,
}

impl Crash {
    /// `wall`, `self`, `head` or `snake`, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Bite => "self",
            Self::Head => "head",
            Self::Snake => "snake",
        }
    }
}

/// Something that happened on a tick. Snakes are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A snake ate an egg.
    #[non_exhaustive]
    Ate {
        /// The snake that ate.
        snake: usize,
        /// The egg that it ate.
        egg: Egg,
    },
    /// A snake crashed.
    #[non_exhaustive]
    Crashed {
        /// The snake that crashed.
        snake: usize,
        /// What it ran into.
        cause: Crash,
        /// The cell that its head tried to enter.
        at: Cell,
        /// The other snake, if it ran into one.
        other: Option<usize>,
    },
    /// A snake that had crashed came back on to the field.
    #[non_exhaustive]
    Returned {
        /// The snake that came back.
        snake: usize,
    },
    /// A new batch of eggs fell.
    NewBatch,
    /// The round ended.
    Ended(End),
}

impl Event {
    /// The egg that the first snake ate, among the events of a tick.
    #[inline]
    pub(crate) fn egg_eaten(events: &[Self]) -> Option<Egg> {
        events.iter().find_map(|event| match *event {
            Self::Ate { snake: 0, egg } => Some(egg),
            _ => None,
        })
    }
}

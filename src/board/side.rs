//! The two sides of a game.

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that opens the game.
    First,
    /// The side that replies.
    Second,
}

impl Side {
    /// Both sides, in order of play. `side as usize` is a side's index in this array.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Turns a score for the first side into a score for this one, and back.
    pub(super) const fn sign(self) -> i16 {
        match self {
            Self::First => 1,
            Self::Second => -1,
        }
    }
}

//! How fast the snake moves.

use std::fmt;
use std::time::Duration;

/// Moves a second, from 0.5 to 60, kept in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Speed(u32);

impl Speed {
    pub(crate) const SLOWEST: Self = Self(500);
    pub(crate) const FASTEST: Self = Self(60_000);

    /// The speed of this many moves a second, if that is in range.
    pub fn new(per_second: f64) -> Option<Self> {
        (0.5..=60.0).contains(&per_second).then(|| Self((per_second * 1000.0).round() as u32))
    }

    /// The speed of this many moves in 1,000 seconds, if that is in range.
    pub fn from_thousandths(thousandths: u32) -> Option<Self> {
        (Self::SLOWEST.0..=Self::FASTEST.0).contains(&thousandths).then_some(Self(thousandths))
    }

    /// Moves in 1,000 seconds.
    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// Moves a second.
    pub fn per_second(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// How long this many moves take. It is rounded only once, so errors do not add up over a game.
    pub(crate) fn time_of(self, moves: u64) -> Duration {
        Duration::from_nanos((u128::from(moves) * 1_000_000_000_000 / u128::from(self.0)) as u64)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(8000)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.per_second().fmt(f)
    }
}

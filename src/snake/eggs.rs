//! Eggs, and where a batch of them falls.

use super::field::{Content, Field};
use crate::grid::Cell;
use crate::random::Random;

/// A numbered egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Egg {
    value: u8,
    at: Cell,
}

impl Egg {
    /// Its number, from 1. No two eggs of a batch share one.
    #[inline]
    pub fn value(self) -> u8 {
        self.value
    }

    /// Where it lies.
    #[inline]
    pub fn at(self) -> Cell {
        self.at
    }
}

/// Lays up to `batch` eggs among `open` cells: each value from 1 up takes a random one of those left.
pub(super) fn lay(field: &mut Field, random: &mut Random, batch: u8, open: u32) -> impl Iterator<Item = Egg> {
    (1..=batch).zip((1..=open).rev()).map(move |(value, open)| {
        let at = field.nth_open(random.below(open)).expect("the field has that many open cells");
        field.fill(field.slots.of(at), Content::EGG);
        Egg { value, at }
    })
}

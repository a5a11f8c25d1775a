//! A distance map to an egg, for mazes that are too large to search within one move.

use crate::grid::paths::Flood;
use crate::grid::{Cell, Mask};

/// The cells that are measured on one move.
const BUDGET: usize = 100_000;

/// Distances from a goal, measured outwards a part at a time.
pub(super) struct DistanceMap {
    pub(super) goal: Cell,
    flood: Flood,
    /// Two bits for each cell: 0 until it is measured, then 1 + its distance modulo 3. Neighbours differ by
    /// one at most, so that is enough to tell which neighbour is nearer.
    bits: [Mask; 2],
}

impl DistanceMap {
    pub(super) fn new(obstacles: &Mask, goal: Cell) -> Self {
        Self {
            goal,
            flood: Flood::new(obstacles, goal),
            bits: std::array::from_fn(|_| Mask::new(obstacles.torus())),
        }
    }

    /// Measures some more cells, unless `head` has been reached. Returns whether it had been reached already.
    pub(super) fn extend_to(&mut self, head: Cell, obstacles: &Mask) -> bool {
        if self.mark(head) != 0 {
            return true;
        }
        for (cell, distance) in std::iter::from_fn(|| self.flood.next(obstacles)).take(BUDGET) {
            let mark = 1 + distance % 3;
            self.bits[0].set(cell, mark & 1 != 0);
            self.bits[1].set(cell, mark & 2 != 0);
        }
        false
    }

    /// How a step between neighbours changes the distance to the goal.
    pub(super) fn distance_change(&self, from: Cell, to: Cell) -> i32 {
        match (self.mark(from), self.mark(to)) {
            (_, 0) => 1,
            (0, _) => -1,
            (from, to) => (to - from + 4) % 3 - 1,
        }
    }

    fn mark(&self, cell: Cell) -> i32 {
        i32::from(self.bits[0].contains(cell)) + 2 * i32::from(self.bits[1].contains(cell))
    }
}

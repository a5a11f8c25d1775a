//! A distance map to an egg, for mazes that are too large to search within one move.

use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction, Terrain, Torus};

/// The cells that are measured on one move.
const BUDGET: usize = 100_000;
/// Distances are kept modulo this, in a byte each. A route needs only the change over one step, which is -1 at the
/// least. Only a current makes it more than 1, and one that makes it this much merely misleads a route for a step.
const MODULUS: i32 = 255;

/// Distances to a goal, measured outwards a part at a time.
pub(super) struct DistanceMap {
    pub(super) goal: Cell,
    torus: Torus,
    flood: Flood,
    /// For each cell, 0 until it is measured, and then 1 + the remainder of its distance.
    marks: Vec<u8>,
}

impl DistanceMap {
    pub(super) fn new(terrain: Terrain, goal: Cell) -> Self {
        let (torus, flood) = (terrain.torus(), Flood::new(terrain, goal, Direction::Backwards));
        Self { goal, torus, flood, marks: vec![0; torus.area()] }
    }

    /// Measures some more cells, unless `head` has been reached or never will be. Returns whether it is ready.
    pub(super) fn extend_to(&mut self, head: Cell, terrain: Terrain) -> bool {
        if self.mark(head) != 0 {
            return true;
        }
        let mut is_exhausted = true;
        for (cell, distance) in std::iter::from_fn(|| self.flood.next(terrain)).take(BUDGET) {
            self.marks[self.torus.index(cell)] = (1 + distance % MODULUS as u32) as u8;
            is_exhausted = false;
        }
        is_exhausted
    }

    /// How a step changes the distance to the goal.
    pub(super) fn distance_change(&self, from: Cell, to: Cell) -> i32 {
        match (self.mark(from), self.mark(to)) {
            (_, 0) => 1,
            (0, _) => -1,
            (from, to) => (to - from + 1).rem_euclid(MODULUS) - 1,
        }
    }

    fn mark(&self, cell: Cell) -> i32 {
        self.marks[self.torus.index(cell)].into()
    }
}

//! The shape of a world's floor: its regions, pockets and dead ends.

use crate::grid::regions::Regions;
use crate::grid::{Cell, Heading, Mask};

#[derive(Clone, Debug)]
pub(crate) struct Survey {
    /// The number of floor cells.
    pub(crate) free: usize,
    pub(crate) regions: usize,
    /// The floor outside the largest region.
    pub(crate) pockets: Mask,
    /// Floor cells with exactly one free neighbour.
    pub(crate) dead_ends: Mask,
}

impl Survey {
    pub(crate) fn of(obstacles: &Mask) -> Self {
        let Regions { count, pockets } = Regions::between(obstacles);
        let free = obstacles.torus().area() - obstacles.count();
        Self { free, regions: count, pockets, dead_ends: dead_ends(obstacles) }
    }
}

pub(super) fn dead_ends(obstacles: &Mask) -> Mask {
    Mask::from_words(obstacles.torus(), |y, word| {
        let [a, b, c, d] = Heading::ALL.map(|heading| !obstacles.neighbour_word(y, word, heading));
        let exactly_one = (a ^ b ^ c ^ d) & !(a & b) & !(c & d);
        exactly_one & !obstacles.row(y)[word]
    })
}

/// Walls up every region but the largest.
pub(crate) fn fill_pockets(obstacles: &mut Mask) {
    obstacles.add_all(&Regions::between(obstacles).pockets);
}

/// Walls up dead ends until none is left.
pub(crate) fn fill_dead_ends(obstacles: &mut Mask) {
    for mut cell in dead_ends(obstacles).cells() {
        while let Some(way_out) = only_way_out(obstacles, cell) {
            obstacles.set(cell, true);
            cell = way_out;
        }
    }
}

pub(super) fn is_dead_end(obstacles: &Mask, cell: Cell) -> bool {
    only_way_out(obstacles, cell).is_some()
}

/// The one floor cell beside `cell`, if `cell` is a dead end.
fn only_way_out(obstacles: &Mask, cell: Cell) -> Option<Cell> {
    let mut ways = obstacles.torus().neighbours(cell).into_iter().filter(|&next| !obstacles.contains(next));
    ways.next().filter(|_| ways.next().is_none() && !obstacles.contains(cell))
}

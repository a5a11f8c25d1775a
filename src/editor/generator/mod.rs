//! Generates a starting point for a level: a looped maze, a cave or rooms.
//!
//! Every result is one connected floor with no dead end, and continues across the level's edges. Only
//! integers and the game's own random numbers are used, so a seed gives the same walls on every machine.

mod cave;
mod lattice;
#[cfg(test)]
mod tests;
mod walled;

use super::Piece;
use super::masks::shifted;
use crate::grid::{Mask, Torus};
use crate::level::Draft;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MapKind {
    Maze,
    Cave,
    Rooms,
}

impl MapKind {
    pub(crate) const ALL: [Self; 3] = [Self::Maze, Self::Cave, Self::Rooms];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Cave => "cave",
            Self::Rooms => "rooms",
        }
    }
}

/// Everything but the size that decides what is generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Generator {
    pub(crate) kind: MapKind,
    /// The width of corridors, tunnels and doors, from 1 to [`MAX_PASSAGE`](Self::MAX_PASSAGE) cells.
    pub(crate) passage: u8,
    pub(crate) seed: u64,
}

impl Generator {
    /// Two cells let a snake turn round in a corridor, and pass its own body.
    pub(crate) const DEFAULT_PASSAGE: u8 = 2;
    pub(crate) const MAX_PASSAGE: u8 = 4;
    /// Random seeds are below this, so that they are easy to read out and type in.
    pub(crate) const SHORT_SEEDS: u64 = 100_000;

    /// The walls of a level whose sides are at least 3 cells long.
    pub(crate) fn walls(self, size: Torus) -> Mask {
        let random = &mut Random::new(self.seed);
        let walls = match self.kind {
            MapKind::Maze => walled::maze(size, self.passage.into(), random),
            MapKind::Cave => cave::generate(size, self.passage, random),
            MapKind::Rooms => walled::rooms(size, self.passage.into(), random),
        };
        // Without a shift, the top row and the left column would always be walls, like half a frame.
        let by =
            (random.between(0, i32::from(size.width()) - 1), random.between(0, i32::from(size.height()) - 1));
        shifted(&walls, by)
    }
}

/// Gives a draft generated walls. Everything else on it is removed, since it may now lie in a wall.
pub(crate) fn replace_walls(draft: &mut Draft, walls: Mask) {
    Piece::of_walls(walls).put_in(draft);
    draft.heading = None;
}

//! A place on the map. Each world has a stop for each of its levels, and one more for its way out.

use crate::play::adventure::{Adventure, Progress};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) world: usize,
    pub(super) stop: usize,
}

impl Place {
    pub(super) fn of_level(level: usize, adventure: &Adventure) -> Self {
        let world = adventure.world_of(level);
        Self { world, stop: level - adventure.worlds[world].levels.start }
    }

    /// The gate to the next world, or in the last world the Great Egg.
    pub(super) fn way_out(world: usize, adventure: &Adventure) -> Self {
        Self { world, stop: adventure.worlds[world].levels.len() }
    }

    /// The first level of a world that has yet to be won, or else its first.
    pub(super) fn arrival(world: usize, progress: &Progress) -> Self {
        let mut levels = progress.adventure.worlds[world].levels.clone();
        Self { world, stop: levels.position(|level| progress.awards[level].is_none()).unwrap_or(0) }
    }

    /// It is `None` at a world's way out.
    pub(super) fn level(self, adventure: &Adventure) -> Option<usize> {
        adventure.worlds[self.world].levels.clone().nth(self.stop)
    }

    pub(super) fn next(self, adventure: &Adventure) -> Option<Self> {
        match self.level(adventure) {
            Some(_) => Some(Self { stop: self.stop + 1, ..self }),
            None => adventure.worlds.get(self.world + 1).map(|_| Self { world: self.world + 1, stop: 0 }),
        }
    }

    pub(super) fn previous(self, adventure: &Adventure) -> Option<Self> {
        match self.stop.checked_sub(1) {
            Some(stop) => Some(Self { stop, ..self }),
            None => Some(Self::way_out(self.world.checked_sub(1)?, adventure)),
        }
    }
}

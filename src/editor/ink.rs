//! What a cell is made of, and so what a brush can turn it into.

use super::masks::without;
use crate::grid::{Cell, Feature, Heading, Mask};
use crate::level::Draft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Floor,
    Wall,
    Feature(Feature),
}

impl Ink {
    pub(crate) fn at(draft: &Draft, cell: Cell) -> Self {
        let plain = if draft.obstacles.contains(cell) { Self::Wall } else { Self::Floor };
        draft.features.get(cell).map_or(plain, Self::Feature)
    }

    /// The same ink, with its heading changed if it is a current.
    pub(super) fn turned(self, turn: impl FnOnce(Heading) -> Heading) -> Self {
        match self {
            Self::Feature(Feature::Current(heading)) => Self::Feature(Feature::Current(turn(heading))),
            other => other,
        }
    }

    /// The cells of a draft that are made of it.
    pub(super) fn cells(self, draft: &Draft) -> Mask {
        let mut cells = match self {
            Self::Floor => return draft.obstacles.inverted(),
            Self::Wall => draft.obstacles.clone(),
            Self::Feature(_) => Mask::new(draft.obstacles.torus()),
        };
        draft.features.iter().for_each(|(cell, feature)| cells.set(cell, self == Self::Feature(feature)));
        cells
    }

    pub(super) fn put(self, draft: &mut Draft, cell: Cell) {
        match self {
            Self::Feature(feature) => draft.set_feature(cell, feature),
            plain => draft.set_wall(cell, plain == Self::Wall),
        }
    }

    /// Inks a set of cells. Walls and floor go 64 cells at a time, so that the largest level fills without a stall.
    pub(super) fn cover(self, draft: &mut Draft, cells: &Mask) {
        if let Self::Feature(feature) = self {
            return cells.cells().for_each(|cell| draft.set_feature(cell, feature));
        }
        draft.features = draft.features.iter().filter(|&(cell, _)| !cells.contains(cell)).collect();
        if self == Self::Wall {
            draft.obstacles.add_all(cells);
        } else {
            draft.obstacles = without(&draft.obstacles, cells);
        }
    }
}

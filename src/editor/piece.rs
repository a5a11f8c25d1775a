//! A rectangle of cells with everything on them: a whole level, a selection, or what was copied.

use super::markers::{self, Marker};
use super::masks::{placed, shifted, without};
use super::place::moved_within;
use super::{Area, Place};
use crate::grid::{Cell, Feature, Features, Heading, Mask, Torus};
use crate::level::Draft;

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    obstacles: Mask,
    pub(super) features: Features,
    pub(super) markers: Vec<Marker>,
}

impl Piece {
    pub(super) fn of(draft: &Draft) -> Self {
        Self {
            obstacles: draft.obstacles.clone(),
            features: draft.features.clone(),
            markers: markers::all(draft),
        }
    }

    pub(super) fn of_walls(obstacles: Mask) -> Self {
        Self { obstacles, features: Features::new(), markers: Vec::new() }
    }

    /// Makes it the whole of a draft. The draft's other settings stay.
    pub(super) fn put_in(self, draft: &mut Draft) {
        draft.obstacles = self.obstacles;
        draft.features = self.features;
        markers::replace(draft, self.markers);
    }

    pub(crate) fn size(&self) -> Torus {
        self.obstacles.torus()
    }

    /// Every cell that is not plain floor.
    pub(crate) fn obstacles(&self) -> &Mask {
        &self.obstacles
    }

    /// The piece with obstacles that have been moved already, and with all else moved and turned to match. What
    /// has no `image` is left out.
    pub(super) fn rearranged(
        &self,
        obstacles: Mask,
        image: &dyn Fn(Cell) -> Option<Cell>,
        turn: &dyn Fn(Heading) -> Heading,
    ) -> Self {
        let features = self.features.iter().filter_map(|(cell, feature)| match feature {
            Feature::Current(heading) => Some((image(cell)?, Feature::Current(turn(heading)))),
            _ => Some((image(cell)?, feature)),
        });
        let markers = self.markers.iter().filter_map(|Marker { role, cell, moves }| {
            Some(Marker {
                role: *role,
                cell: image(*cell)?,
                moves: moves.iter().copied().map(turn).collect(),
            })
        });
        Self { obstacles, features: features.collect(), markers: markers.collect() }
    }

    /// The piece moved by an offset, wrapping at its edges.
    pub(super) fn shifted(&self, by: Place) -> Self {
        let image = |cell| self.size().contains(cell).then(|| self.size().shift(cell, by));
        self.rearranged(shifted(&self.obstacles, by), &image, &|heading| heading)
    }

    /// A piece of another size that holds this one at an offset. Nothing wraps: what doesn't fit is lost.
    pub(super) fn placed(&self, size: Torus, offset: Place) -> Self {
        let image = |cell| moved_within(size, cell, offset);
        self.rearranged(placed(&self.obstacles, size, offset), &image, &|heading| heading)
    }

    /// The piece with bare floor all over an area.
    pub(super) fn without(&self, area: Area) -> Self {
        let covered = area.cells(self.size());
        let image = |cell| (!covered.contains(cell)).then_some(cell);
        self.rearranged(without(&self.obstacles, &covered), &image, &|heading| heading)
    }

    /// Adds what is on a piece of the same size.
    pub(super) fn add(&mut self, other: Self) {
        self.obstacles.add_all(&other.obstacles);
        other.features.iter().for_each(|(cell, feature)| self.features.set(cell, Some(feature)));
        self.markers.extend(other.markers);
    }

    /// Swaps obstacles and floor. Warps, currents and gates are neither, so they stay.
    pub(super) fn invert(&mut self) {
        self.obstacles = self.obstacles.inverted();
        self.features = self.features.iter().filter(|(_, feature)| !feature.is_scenery()).collect();
        self.features.iter().for_each(|(cell, _)| self.obstacles.set(cell, true));
    }
}

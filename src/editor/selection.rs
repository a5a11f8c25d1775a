//! A rectangle of cells that has been lifted off a level, to be moved, flipped or rotated.

use super::markers::{self, Marker};
use super::transform::{Transform, placed, shifted};
use super::{Area, Place, corner_around};
use crate::grid::{Mask, Torus};
use crate::level::Draft;

/// A floating selection. It remembers the walls beneath it, so moving it on uncovers them again.
///
/// It belongs to the draft that it was made from, and is valid only while nothing else changes that draft.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    area: Area,
    walls: Mask,
    /// For each of the draft's markers, where it is within the selection, if it was lifted.
    markers: Vec<Option<Marker>>,
    background: Mask,
}

impl Selection {
    /// Lifts the walls, starts and eggs in an area, and leaves floor behind.
    pub(crate) fn lift(draft: &Draft, area: Area) -> Self {
        let (level, (x, y)) = (draft.obstacles.torus(), area.offset());
        let lifted = |marker: Marker| Some(Marker { cell: area.locate(level, marker.cell)?, ..marker });
        Self {
            area,
            walls: placed(&shifted(&draft.obstacles, (-x, -y)), area.size, (0, 0)),
            markers: markers::all(draft).map(lifted).collect(),
            background: area.cleared(&draft.obstacles),
        }
    }

    /// Floats copied walls over a draft, centred on a cell. They are cut to the level's size.
    pub(crate) fn paste(draft: &Draft, walls: &Mask, centre: Place) -> Self {
        let (level, copied) = (draft.obstacles.torus(), walls.torus());
        let size = Torus::new(copied.width().min(level.width()), copied.height().min(level.height()));
        let size = size.expect("both sizes are valid");
        let (x, y) = corner_around(centre, size);
        Self {
            area: Area { corner: level.wrap(x, y), size },
            walls: placed(walls, size, (0, 0)),
            markers: Vec::new(),
            background: draft.obstacles.clone(),
        }
    }

    pub(crate) fn area(&self) -> Area {
        self.area
    }

    pub(crate) fn walls(&self) -> &Mask {
        &self.walls
    }

    pub(crate) fn move_by(&mut self, offset: Place) {
        self.area.corner = self.background.torus().shift(self.area.corner, offset);
    }

    /// Flips it, or rotates it about its centre. Returns `false` if it would not fit in the level.
    pub(crate) fn transform(&mut self, transform: Transform) -> bool {
        let (level, old) = (self.background.torus(), self.area.size);
        let new = transform.size(old);
        if new.width() > level.width() || new.height() > level.height() {
            return false;
        }
        // Rounding towards zero makes the next rotation undo this offset exactly.
        let half_the_loss = |old: u16, new: u16| (i32::from(old) - i32::from(new)) / 2;
        self.move_by((half_the_loss(old.width(), new.width()), half_the_loss(old.height(), new.height())));
        self.area.size = new;
        self.walls = transform.mask(&self.walls);
        for marker in self.markers.iter_mut().flatten() {
            *marker = transform.marker(old, *marker);
        }
        true
    }

    pub(crate) fn invert(&mut self) {
        self.walls = self.walls.inverted();
    }

    /// Makes the draft show the selection where it now is. Its floor covers walls too.
    pub(crate) fn put_on(&self, draft: &mut Draft) {
        let level = self.background.torus();
        draft.obstacles = self.area.cleared(&self.background);
        draft.obstacles.add_all(&self.area.spread(level, &self.walls));
        let mut lifted = self.markers.iter();
        markers::update(draft, |marker| match lifted.next() {
            Some(&Some(inside)) => {
                Some(Marker { cell: level.shift(inside.cell, self.area.offset()), ..inside })
            }
            _ => Some(marker),
        });
    }

    /// Takes its walls off the draft. Starts and eggs stay where they are.
    pub(crate) fn remove_from(self, draft: &mut Draft) {
        draft.obstacles = self.background;
    }
}

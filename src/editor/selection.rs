//! A rectangle of cells that has been lifted off a level, to be moved, flipped or rotated.

use super::Place;
use super::markers::{self, Marker};
use super::transform::{Transform, placed, shifted};
use crate::grid::{Cell, Mask, Torus};
use crate::level::Draft;

/// A rectangle of cells. It may cross the level's edges, but it is never larger than the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) corner: Cell,
    pub(crate) size: Torus,
}

impl Area {
    pub(crate) fn whole(level: Torus) -> Self {
        Self { corner: Cell::new(0, 0), size: level }
    }

    /// The rectangle with these opposite corners. If it is too large, it is shortened at the end of `to`.
    pub(crate) fn between(level: Torus, from: Place, to: Place) -> Self {
        let span = |from: i32, to: i32, side: u16| {
            let reach = (to - from).clamp(1 - i32::from(side), i32::from(side) - 1);
            (from + reach.min(0), reach.unsigned_abs() as u16 + 1)
        };
        let (x, width) = span(from.0, to.0, level.width());
        let (y, height) = span(from.1, to.1, level.height());
        Self { corner: level.wrap(x, y), size: Torus::new(width, height).expect("it fits in the level") }
    }

    /// Where a cell of the level is within the rectangle, if it is in it.
    pub(crate) fn locate(self, level: Torus, cell: Cell) -> Option<Cell> {
        let (x, y) = self.offset();
        Some(level.shift(cell, (-x, -y))).filter(|&inside| level.contains(cell) && self.size.contains(inside))
    }

    fn offset(self) -> Place {
        (self.corner.x().into(), self.corner.y().into())
    }

    /// The cells of a mask of the rectangle's size, as cells of the level.
    fn spread(self, level: Torus, contents: &Mask) -> Mask {
        shifted(&placed(contents, level, (0, 0)), self.offset())
    }

    /// The cells of the level that the rectangle covers.
    pub(super) fn cells(self, level: Torus) -> Mask {
        self.spread(level, &Mask::new(self.size).inverted())
    }

    /// `walls` with floor all over the rectangle.
    fn cleared(self, walls: &Mask) -> Mask {
        let covered = self.cells(walls.torus());
        Mask::from_words(walls.torus(), |y, word| walls.row(y)[word] & !covered.row(y)[word])
    }
}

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

/// The top left corner of a rectangle that is centred on a cell.
pub(crate) fn corner_around((x, y): Place, size: Torus) -> Place {
    (x - i32::from((size.width() - 1) / 2), y - i32::from((size.height() - 1) / 2))
}

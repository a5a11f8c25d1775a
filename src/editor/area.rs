//! A rectangle of cells on the torus.

use super::Place;
use super::masks::{placed, shifted};
use crate::grid::{Cell, Mask, Torus};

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

    pub(super) fn offset(self) -> Place {
        (self.corner.x().into(), self.corner.y().into())
    }

    /// The cells of the level that the rectangle covers.
    pub(super) fn cells(self, level: Torus) -> Mask {
        shifted(&placed(&Mask::new(self.size).inverted(), level, (0, 0)), self.offset())
    }
}

//! Positions that may lie beyond the edges of a level.

use crate::grid::Torus;

/// A column and a row that have not been wrapped, so they may be negative or beyond the level's size.
pub(crate) type Place = (i32, i32);

/// The top left corner of a rectangle that is centred on a cell.
pub(crate) fn corner_around((x, y): Place, size: Torus) -> Place {
    (x - i32::from((size.width() - 1) / 2), y - i32::from((size.height() - 1) / 2))
}

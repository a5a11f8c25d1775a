//! Positions that may lie beyond the edges of a level, and the directions between them.

use crate::grid::{Cell, Heading, Torus};

/// A column and a row that have not been wrapped, so they may be negative or beyond the level's size.
pub(crate) type Place = (i32, i32);

/// The top left corner of a rectangle that is centred on a cell.
pub(crate) fn corner_around((x, y): Place, size: Torus) -> Place {
    (x - i32::from((size.width() - 1) / 2), y - i32::from((size.height() - 1) / 2))
}

/// A cell moved by an offset without wrapping, if it then lies in a rectangle of this size.
pub(super) fn moved_within(size: Torus, cell: Cell, (dx, dy): Place) -> Option<Cell> {
    let x = u16::try_from(i32::from(cell.x()) + dx).ok()?;
    let y = u16::try_from(i32::from(cell.y()) + dy).ok()?;
    Some(Cell::new(x, y)).filter(|&moved| size.contains(moved))
}

/// The points of a 4-connected line: each step changes either the column or the row.
pub(super) fn line_points(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (columns, rows) = (i64::from(across.abs()), i64::from(down.abs()));
    let steps = std::iter::successors(Some((0, 0)), move |&(column, row)| {
        let column_is_due = (2 * column + 1) * rows < (2 * row + 1) * columns;
        Some(if column_is_due { (column + 1, row) } else { (column, row + 1) })
    });
    let placed = move |(column, row): (i64, i64)| {
        (from.0 + column as i32 * across.signum(), from.1 + row as i32 * down.signum())
    };
    steps.take((columns + rows + 1) as usize).map(placed)
}

/// The heading that is closest to the direction of a drag, unless the drag has no length.
pub(crate) fn heading_of((dx, dy): Place) -> Option<Heading> {
    let closest = Heading::ALL.into_iter().max_by_key(|way| way.offset().0 * dx + way.offset().1 * dy);
    closest.filter(|_| (dx, dy) != (0, 0))
}

pub(crate) fn clockwise(heading: Heading) -> Heading {
    match heading {
        Heading::Up => Heading::Right,
        Heading::Right => Heading::Down,
        Heading::Down => Heading::Left,
        Heading::Left => Heading::Up,
    }
}

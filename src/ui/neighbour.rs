//! Moves a cursor among things by where they lie on the screen.

use crate::gfx::{Point, Rect};
use crate::grid::Heading;

/// The index of the nearest area that lies towards `heading` from the one at `cursor`.
///
/// Left and right keep to the cursor's row. Where there is nothing more, the cursor comes round from the other side.
pub(crate) fn neighbour(areas: &[Rect], cursor: usize, heading: Heading) -> usize {
    let ((dx, dy), from) = (heading.offset(), areas[cursor]);
    let is_candidate = |area: Rect| (area.y < from.bottom() && from.y < area.bottom()) == (dy == 0);
    let remoteness = |&index: &usize| {
        let Point { x, y } = areas[index].centre() - from.centre();
        let ahead = x * dx + y * dy;
        (ahead <= 0, ahead, (x * dy + y * dx).abs())
    };
    let others = (0..areas.len()).filter(|&index| index != cursor && is_candidate(areas[index]));
    others.min_by_key(remoteness).unwrap_or(cursor)
}

//! Changes that move every cell of a draft.

use super::Place;
use crate::grid::{Cell, Mask, Torus};
use crate::level::Draft;

/// Moves the walls and the start by an offset, wrapping at the edges.
pub(crate) fn shift(draft: &mut Draft, by: Place) {
    let (old, torus) = (&draft.obstacles, draft.obstacles.torus());
    let back = (-by.0, -by.1);
    draft.obstacles = Mask::from_words(torus, |y, word| {
        let from = torus.shift(Cell::new(word as u16 * 64, y), back);
        let (row, x) = (old.row(from.y()), i32::from(from.x()));
        word_from(row, x) | word_from(row, x - i32::from(torus.width()))
    });
    draft.start = draft.start.map(|head| torus.shift(head, by));
}

/// Removes cells, or adds floor, at the right and the bottom. A start that is cut off becomes automatic.
pub(crate) fn resize(draft: &mut Draft, torus: Torus) {
    let old = &draft.obstacles;
    draft.obstacles = Mask::from_words(torus, |y, word| {
        if y < old.torus().height() { word_from(old.row(y), word as i32 * 64) } else { 0 }
    });
    if draft.start.is_some_and(|head| !torus.contains(head)) {
        (draft.start, draft.heading) = (None, None);
    }
}

/// The 64 cells of a row from column `x` on, with floor beyond either end.
fn word_from(row: &[u64], x: i32) -> u64 {
    let word =
        |place: i32| usize::try_from(place).ok().and_then(|place| row.get(place)).copied().unwrap_or(0);
    let (place, bit) = (x.div_euclid(64), x.rem_euclid(64));
    ((u128::from(word(place + 1)) << 64 | u128::from(word(place))) >> bit) as u64
}

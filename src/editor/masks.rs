//! Moves and removes a mask's cells 64 at a time, so that the largest level changes without a stall.

use super::Place;
use crate::grid::{Cell, Mask, Torus};

/// A mask moved by an offset, wrapping at the edges.
pub(super) fn shifted(mask: &Mask, (dx, dy): Place) -> Mask {
    let torus = mask.torus();
    Mask::from_words(torus, |y, word| {
        let from = torus.shift(Cell::new(word as u16 * 64, y), (-dx, -dy));
        let (row, x) = (mask.row(from.y()), i32::from(from.x()));
        word_from(row, x) | word_from(row, x - i32::from(torus.width()))
    })
}

/// A mask of another size that holds `mask` at an offset. Nothing wraps: what doesn't fit is lost.
pub(super) fn placed(mask: &Mask, size: Torus, (dx, dy): Place) -> Mask {
    Mask::from_words(size, |y, word| match u16::try_from(i32::from(y) - dy) {
        Ok(from) if from < mask.torus().height() => word_from(mask.row(from), word as i32 * 64 - dx),
        _ => 0,
    })
}

/// The 64 cells of a row from column `x` on, with floor beyond either end.
fn word_from(row: &[u64], x: i32) -> u64 {
    let word =
        |index: i32| usize::try_from(index).ok().and_then(|index| row.get(index)).copied().unwrap_or(0);
    let (index, bit) = (x.div_euclid(64), x.rem_euclid(64));
    ((u128::from(word(index + 1)) << 64 | u128::from(word(index))) >> bit) as u64
}

/// The cells of `mask` that are not in `other`.
pub(super) fn without(mask: &Mask, other: &Mask) -> Mask {
    Mask::from_words(mask.torus(), |y, word| mask.row(y)[word] & !other.row(y)[word])
}

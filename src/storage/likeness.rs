//! Telling a drawing that was worked on from another drawing.

use crate::grid::{Cell, Mask};

/// Whether `new` is `old` with a few cells changed, or with nearly all its walls kept and any number added.
///
/// Unrelated levels often have the same frame, so only the walls inside the outermost ring count as evidence.
pub(super) fn is_retouched(old: &Mask, new: &Mask) -> bool {
    let torus = old.torus();
    if torus != new.torus() {
        return false;
    }
    let is_inside = |cell: &Cell| {
        (1..torus.width() - 1).contains(&cell.x()) && (1..torus.height() - 1).contains(&cell.y())
    };
    let only_in = |one: &Mask, other: &Mask| one.cells().filter(|&cell| !other.contains(cell)).count();
    let (inside, erased, added) =
        (old.cells().filter(is_inside).count(), only_in(old, new), only_in(new, old));
    (erased + added) * 3 <= inside || erased * 10 < inside
}

//! Places and moves the eggs of a puzzle, and moves those of a stated batch.

use super::{Mirror, Place, starts};
use crate::grid::Cell;
use crate::level::Draft;

/// Drags the puzzle's egg at `from` to `to`, or adds the next egg at `to` if there is none at `from`. No egg goes
/// on a wall, the snake or another egg.
pub(crate) fn place(draft: &mut Draft, mirror: Mirror, from: Cell, to: Place) {
    let (torus, snake) = (draft.obstacles.torus(), starts::snake(draft));
    let is_floor = |draft: &Draft, cell| !draft.obstacles.contains(cell) && !snake.contains(&cell);
    if draft.egg_places.contains(&from) {
        let to = torus.wrap(to.0, to.1);
        let is_floor = is_floor(draft, to);
        return drag(&mut draft.egg_places, from, to, is_floor);
    }
    for cell in mirror.cells(torus, to) {
        let has_room = draft.egg_places.len() < Draft::MAX_EGGS.into();
        if has_room && is_floor(draft, cell) && !draft.egg_places.contains(&cell) {
            draft.egg_places.push(cell);
            // A puzzle depends on its exact start, which must not move when a wall is drawn later.
            starts::pin(draft);
        }
    }
}

/// Drags the egg of a batch that is at `from` to `to`, if that is floor that no other egg of the batch has.
pub(crate) fn drag_in_batch(draft: &mut Draft, batch: usize, from: Cell, to: Cell) {
    let is_floor = !draft.obstacles.contains(to);
    if let Some(eggs) = draft.batches.get_mut(batch) {
        drag(eggs, from, to, is_floor);
    }
}

/// An egg that is not moved swaps numbers with the next one.
fn drag(eggs: &mut [Cell], from: Cell, to: Cell, is_floor: bool) {
    match eggs.iter().position(|&egg| egg == from) {
        Some(index) if from == to => eggs.swap(index, (index + 1) % eggs.len()),
        Some(index) if is_floor && !eggs.contains(&to) => eggs[index] = to,
        _ => {}
    }
}

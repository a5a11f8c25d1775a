//! Places warps, and gives each pair a number of its own.

use super::{Mirror, Place};
use crate::grid::{Cell, Feature, Features};
use crate::level::Draft;

/// The number that the next warp gets: that of a warp with no partner, or else the lowest that is free.
pub(crate) fn next_number(features: &Features) -> Option<u8> {
    numbers_with(features, 1).chain(numbers_with(features, 0)).next()
}

/// The numbers that exactly so many warps have.
fn numbers_with(features: &Features, count: usize) -> impl Iterator<Item = u8> {
    (1..=Feature::MAX_NUMBER).filter(move |&number| features.warps_numbered(number).count() == count)
}

fn number_at(draft: &Draft, cell: Cell) -> Option<u8> {
    if let Some(Feature::Warp(number)) = draft.features.get(cell) { Some(number) } else { None }
}

/// Drags the warp at `from` to `to`. If there is none, a drag places a pair, and a click places one warp.
pub(crate) fn place(draft: &mut Draft, mirror: Mirror, from: Place, to: Place) {
    let torus = draft.obstacles.torus();
    let (first, last) = (torus.wrap(from.0, from.1), torus.wrap(to.0, to.1));
    match number_at(draft, first) {
        Some(_) if number_at(draft, last).is_some() => {}
        Some(number) => {
            draft.set_wall(first, false);
            draft.set_feature(last, Feature::Warp(number));
        }
        None => {
            // Two warps may not be side by side, so a slip of one cell is still a click.
            let count = if torus.distance(first, last) > 1 { 2 } else { 1 };
            for reflection in mirror.reflections() {
                add(draft, &[from, to].map(|end| reflection.cell(torus, end))[..count]);
            }
        }
    }
}

/// Adds one warp, or a pair with a number of its own. Nothing is added over a warp, or once the numbers run out.
pub(super) fn add(draft: &mut Draft, cells: &[Cell]) {
    let number =
        if cells.len() == 1 { next_number(&draft.features) } else { numbers_with(&draft.features, 0).next() };
    if let Some(number) = number.filter(|_| cells.iter().all(|&cell| number_at(draft, cell).is_none())) {
        cells.iter().for_each(|&cell| draft.set_feature(cell, Feature::Warp(number)));
    }
}

/// Removes the warp in a cell, and its partner.
pub(crate) fn remove_pair(draft: &mut Draft, cell: Cell) {
    if let Some(number) = number_at(draft, cell) {
        let warps: Vec<_> = draft.features.warps_numbered(number).collect();
        // Of three warps with one number, only the one that was pointed at is known to be wrong.
        let removed = if warps.len() > 2 { &[cell][..] } else { &warps };
        removed.iter().for_each(|&cell| draft.set_wall(cell, false));
    }
}

/// Gives free numbers to those `added` warps that would make more than a pair with the ones that are `there`.
pub(super) fn renumber(added: &mut Features, there: &Features) {
    for number in 1..=Feature::MAX_NUMBER {
        let cells: Vec<_> = added.warps_numbered(number).collect();
        let free = numbers_with(there, 0).find(|&free| added.warps_numbered(free).next().is_none());
        if let Some(free) = free.filter(|_| cells.len() + there.warps_numbered(number).count() > 2) {
            cells.into_iter().for_each(|cell| added.set(cell, Some(Feature::Warp(free))));
        }
    }
}

//! Where each cell is kept in memory.
//!
//! A slot is a cell's index in the field. Eight rows are stored together, column by column, so a cache line holds
//! a square of cells: a snake on a huge level finds its next cell close by whichever way it goes. From the highest
//! bit down, a slot holds `y` without its three low bits, then `x`, and then those three bits.

use crate::grid::{Cell, Heading, Torus};

const LOW_Y_BITS: u32 = 3;
const LOW_Y: u32 = (1 << LOW_Y_BITS) - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(u32);

impl Slot {
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// [`Torus::step`] for one heading, worked out beforehand so that a move has no unpredictable branch.
#[derive(Clone, Copy, Default)]
struct Stride {
    /// The bits of the coordinate that changes.
    axis: u32,
    /// Adding this changes the coordinate by one. For `y`, the carry passes over the bits of `x`.
    addend: u32,
    /// The coordinate from which a step leaves by the edge.
    edge: u32,
    /// The coordinate at which that step comes in again.
    beyond: u32,
}

#[derive(Clone)]
pub(super) struct Slots {
    x_bits: u32,
    strides: [Stride; 4],
    count: usize,
}

impl Slots {
    pub(super) fn new(torus: Torus) -> Self {
        let x_bits = torus.width().next_power_of_two().trailing_zeros();
        let count = usize::from(torus.height()).next_multiple_of(1 << LOW_Y_BITS) << x_bits;
        let mut slots = Self { x_bits, strides: Default::default(), count };
        let x_axis = ((1 << x_bits) - 1) << LOW_Y_BITS;
        slots.strides = Heading::ALL.map(|heading| {
            let (dx, dy) = heading.offset();
            let axis: u32 = if dx == 0 { !x_axis } else { x_axis };
            let is_rising = dx + dy > 0;
            let edge = if is_rising { torus.wrap(-1, -1) } else { Cell::new(0, 0) };
            let [edge, beyond] = [edge, torus.step(edge, heading)].map(|cell| slots.of(cell).0 & axis);
            Stride { axis, addend: if is_rising { axis.wrapping_neg() } else { u32::MAX }, edge, beyond }
        });
        slots
    }

    /// How many slots there are. Those past the level's sides are never used.
    pub(super) fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub(super) fn of(&self, cell: Cell) -> Slot {
        let (x, y) = (u32::from(cell.x()), u32::from(cell.y()));
        Slot((y & !LOW_Y) << self.x_bits | x << LOW_Y_BITS | y & LOW_Y)
    }

    #[inline]
    pub(super) fn row(&self, slot: Slot) -> usize {
        (slot.0 >> self.x_bits & !LOW_Y | slot.0 & LOW_Y) as usize
    }

    #[inline]
    pub(super) fn cell(&self, slot: Slot) -> Cell {
        Cell::new((slot.0 >> LOW_Y_BITS & ((1 << self.x_bits) - 1)) as u16, self.row(slot) as u16)
    }

    /// The slot beside this one. Between two cells of plain floor, that is where the terrain leads.
    #[inline]
    pub(super) fn beside(&self, slot: Slot, heading: Heading) -> Slot {
        let Stride { axis, addend, edge, beyond } = self.strides[heading as usize];
        let before = slot.0 & axis;
        let after = if before == edge { beyond } else { before.wrapping_add(addend) & axis };
        Slot(slot.0 ^ before | after)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_among_slots_is_a_step_on_the_torus() {
        for (width, height) in [(3, 3), (8, 8), (9, 17), (64, 7), (4096, 9), (5, 4096)] {
            let torus = Torus::new(width, height).unwrap();
            let slots = Slots::new(torus);
            for cell in torus.cells() {
                let slot = slots.of(cell);
                assert!(slot.index() < slots.count());
                assert_eq!(
                    Heading::ALL.map(|heading| slots.cell(slots.beside(slot, heading))),
                    torus.neighbours(cell)
                );
            }
        }
    }
}

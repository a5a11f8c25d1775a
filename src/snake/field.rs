//! The content of every cell of a round: nothing, a wall, an egg or part of a snake.

use super::slots::{Slot, Slots};
use crate::grid::{Cell, Heading, Mask};

/// How a snake passes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// The heading by which the head came into the cell.
    pub(crate) entered: Heading,
    /// The heading by which it left; `None` while it is still there.
    pub(crate) left: Option<Heading>,
}

/// A cell's content, in one byte. The top bit is set if the cell is not plain floor. For a snake, the others are
/// its number plus 1 (three bits), the heading by which the head left (two), and that by which it entered (two).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content(u8);

impl Content {
    pub(super) const OPEN: Self = Self(0);
    pub(super) const EGG: Self = Self(1);
    /// A wall, or a feature that no snake is in.
    pub(super) const NOT_FLOOR: Self = Self(0x80);
    const OWNER_SHIFT: u8 = 4;

    /// A head never leaves by reversing, so that can stand for not having left.
    #[inline]
    pub(super) fn head(owner: u8, entered: Heading) -> Self {
        Self::body(owner, entered, entered.opposite())
    }

    #[inline]
    pub(super) fn body(owner: u8, entered: Heading, left: Heading) -> Self {
        Self((owner + 1) << Self::OWNER_SHIFT | (left as u8) << 2 | entered as u8)
    }

    #[inline]
    pub(super) fn is_floor(self) -> bool {
        self.ground() == Self::OPEN
    }

    /// What is left when a snake or an egg has gone.
    #[inline]
    fn ground(self) -> Self {
        Self(self.0 & Self::NOT_FLOOR.0)
    }

    /// The number of the snake that covers the cell.
    #[inline]
    pub(super) fn owner(self) -> Option<usize> {
        usize::from(self.0 >> Self::OWNER_SHIFT & 7).checked_sub(1)
    }

    #[inline]
    pub(super) fn segment(self) -> Option<Segment> {
        let [entered, left] = [self.0, self.0 >> 2].map(|bits| Heading::ALL[usize::from(bits & 3)]);
        self.owner().map(|_| Segment { entered, left: (left != entered.opposite()).then_some(left) })
    }
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) slots: Slots,
    contents: Vec<Content>,
    width: u16,
    open_in_row: Vec<u32>,
}

impl Field {
    pub(super) fn new(obstacles: &Mask) -> Self {
        let (torus, slots) = (obstacles.torus(), Slots::new(obstacles.torus()));
        let contents = vec![Content::OPEN; slots.count()];
        let open_in_row = vec![torus.width().into(); usize::from(torus.height())];
        let mut field = Self { slots, contents, width: torus.width(), open_in_row };
        for cell in obstacles.cells() {
            field.fill(field.slots.of(cell), Content::NOT_FLOOR);
        }
        field
    }

    #[inline]
    pub(super) fn at(&self, slot: Slot) -> Content {
        self.contents[slot.index()]
    }

    /// Whether a cell is plain floor with nothing on it.
    #[inline]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.at(self.slots.of(cell)) == Content::OPEN
    }

    /// Puts something in a cell that holds no snake or egg.
    #[inline]
    pub(super) fn fill(&mut self, slot: Slot, content: Content) {
        let was_floor = self.replace(slot, content).is_floor();
        self.open_in_row[self.slots.row(slot)] -= u32::from(was_floor);
    }

    /// Changes what a cell holds, and returns what that was.
    #[inline]
    pub(super) fn replace(&mut self, slot: Slot, content: Content) -> Content {
        let held = &mut self.contents[slot.index()];
        std::mem::replace(held, Content(held.ground().0 | content.0))
    }

    /// Takes a snake or an egg out of a cell, and returns what was in it.
    #[inline]
    pub(super) fn clear(&mut self, slot: Slot) -> Content {
        let old = self.replace(slot, Content::OPEN);
        self.open_in_row[self.slots.row(slot)] += u32::from(old.is_floor());
        old
    }

    pub(super) fn open_cells(&self) -> usize {
        self.open_in_row.iter().sum::<u32>() as usize
    }

    /// The open cell that has `n` others before it in row order. It scans the row totals and then one row.
    pub(super) fn nth_open(&self, mut n: u32) -> Option<Cell> {
        let mut y = 0;
        while let Some(rest) = n.checked_sub(*self.open_in_row.get(y)?) {
            n = rest;
            y += 1;
        }
        let mut row = (0..self.width).map(|x| Cell::new(x, y as u16));
        row.find(|&cell| {
            // Subtracting 0 or 1 avoids an unpredictable branch. The count wraps at the cell that is wanted.
            n = n.wrapping_sub(self.is_open(cell).into());
            n == u32::MAX
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.contents.len()
    }
}

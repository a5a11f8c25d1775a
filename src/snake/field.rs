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

/// A cell's content, in one byte. For a snake, the bits from the top are its number plus 1 (three bits),
/// whether the head has left (one), the heading by which it left (two), and that by which it entered (two).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content(u8);

impl Content {
    pub(super) const OPEN: Self = Self(0);
    pub(super) const WALL: Self = Self(1);
    pub(super) const EGG: Self = Self(2);
    const OWNER_SHIFT: u8 = 5;
    const LEFT: u8 = 0x10;

    #[inline]
    pub(super) fn head(owner: u8, entered: Heading) -> Self {
        Self((owner + 1) << Self::OWNER_SHIFT | entered as u8)
    }

    #[inline]
    pub(super) fn body(owner: u8, entered: Heading, left: Heading) -> Self {
        Self(Self::head(owner, entered).0 | Self::LEFT | (left as u8) << 2)
    }

    /// The number of the snake that covers the cell.
    #[inline]
    pub(super) fn owner(self) -> Option<usize> {
        usize::from(self.0 >> Self::OWNER_SHIFT).checked_sub(1)
    }

    #[inline]
    pub(super) fn segment(self) -> Option<Segment> {
        let heading = |bits: u8| Heading::ALL[usize::from(bits & 3)];
        let left = (self.0 & Self::LEFT != 0).then(|| heading(self.0 >> 2));
        self.owner().map(|_| Segment { entered: heading(self.0), left })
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
            field.fill(field.slots.of(cell), Content::WALL);
        }
        field
    }

    #[inline]
    pub(super) fn at(&self, slot: Slot) -> Content {
        self.contents[slot.index()]
    }

    #[inline]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.at(self.slots.of(cell)) == Content::OPEN
    }

    /// Puts something in an open cell.
    #[inline]
    pub(super) fn fill(&mut self, slot: Slot, content: Content) {
        self.replace(slot, content);
        self.open_in_row[self.slots.row(slot)] -= 1;
    }

    /// Changes what is in a cell that is not open.
    #[inline]
    pub(super) fn replace(&mut self, slot: Slot, content: Content) -> Content {
        std::mem::replace(&mut self.contents[slot.index()], content)
    }

    /// Opens a cell, and returns what was in it.
    #[inline]
    pub(super) fn clear(&mut self, slot: Slot) -> Content {
        self.open_in_row[self.slots.row(slot)] += 1;
        self.replace(slot, Content::OPEN)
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

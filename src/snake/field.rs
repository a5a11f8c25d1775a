//! What is in every cell.

use super::slots::{Slot, Slots};
use crate::grid::{Cell, Heading, Mask};

/// How the snake passes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// The heading by which the head came into the cell.
    pub(crate) entered: Heading,
    /// The heading by which it left; `None` while it is still there.
    pub(crate) left: Option<Heading>,
}

/// A cell's content, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content(u8);

impl Content {
    pub(super) const OPEN: Self = Self(0);
    pub(super) const WALL: Self = Self(1);
    pub(super) const EGG: Self = Self(2);
    const SNAKE: u8 = 0x20;
    const LEFT: u8 = 0x10;

    #[inline]
    pub(super) fn head(entered: Heading) -> Self {
        Self(Self::SNAKE | entered as u8)
    }

    #[inline]
    pub(super) fn body(entered: Heading, left: Heading) -> Self {
        Self(Self::SNAKE | Self::LEFT | (left as u8) << 2 | entered as u8)
    }

    #[inline]
    pub(super) fn segment(self) -> Option<Segment> {
        let heading = |bits: u8| Heading::ALL[usize::from(bits & 3)];
        let left = (self.0 & Self::LEFT != 0).then(|| heading(self.0 >> 2));
        (self.0 & Self::SNAKE != 0).then(|| Segment { entered: heading(self.0), left })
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
        obstacles.cells().for_each(|cell| field.fill(field.slots.of(cell), Content::WALL));
        field
    }

    #[inline]
    pub(super) fn at(&self, slot: Slot) -> Content {
        self.contents[slot.index()]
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

    /// The open cell that has `n` others before it in row order. It costs a row and a column, not the area.
    pub(super) fn nth_open(&self, mut n: u32) -> Option<Cell> {
        let is_in_row = |&open: &u32| n.checked_sub(open).map(|rest| n = rest).is_none();
        let y = self.open_in_row.iter().position(is_in_row)? as u16;
        let mut row = (0..self.width).map(|x| Cell::new(x, y));
        row.find(|&cell| {
            // Counting, where a test would do, saves a branch on every cell that no processor could guess.
            n = n.wrapping_sub((self.at(self.slots.of(cell)) == Content::OPEN).into());
            n == u32::MAX
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.contents.len()
    }
}

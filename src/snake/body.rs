//! The snake's cells behind its head.

use super::slots::Slot;

/// A queue whose usual step, one in and one out, needs no check for room. That makes a move quicker
/// than with a `VecDeque`.
#[derive(Clone)]
pub(super) struct Body {
    /// Its length is a power of two.
    ring: Vec<Slot>,
    tail: usize,
    len: usize,
}

impl Body {
    pub(super) fn new(tail: Slot) -> Self {
        Self { ring: vec![tail], tail: 0, len: 1 }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The cell that is so many from the tail.
    #[inline]
    pub(super) fn get(&self, place: usize) -> Slot {
        self.ring[(self.tail + place) & (self.ring.len() - 1)]
    }

    /// Takes in a cell at the front, and gives up the tail.
    #[inline]
    pub(super) fn slide(&mut self, front: Slot) -> Slot {
        let (tail, last) = (self.ring[self.tail], self.ring.len() - 1);
        self.ring[(self.tail + self.len) & last] = front;
        self.tail = (self.tail + 1) & last;
        tail
    }

    pub(super) fn grow(&mut self, front: Slot) {
        if self.len == self.ring.len() {
            // A second copy carries on from the first, wherever the tail is.
            self.ring.extend_from_within(..);
        }
        let last = self.ring.len() - 1;
        self.ring[(self.tail + self.len) & last] = front;
        self.len += 1;
    }
}

//! One snake's cells, and how they move over the field. The rules for what may move where are in `round`.

use std::collections::VecDeque;

use super::field::{Content, Field};
use super::slots::Slot;
use crate::grid::{Cell, Heading};

#[derive(Clone)]
pub(super) struct Body {
    /// The snake's number in its round.
    owner: u8,
    pub(super) head: Slot,
    /// The way that the head last moved or, after a crash, tried to.
    pub(super) heading: Heading,
    pub(super) tail: Slot,
    /// Every cell but the head, with the tail first. It is empty while the snake is off the field.
    behind: VecDeque<Slot>,
    /// The cell that the tail left on the last move, and what it held.
    pub(super) vacated: (Slot, Content),
}

impl Body {
    /// Lays a snake on plain floor from `tail` by these moves; `None` if there are none or one is blocked.
    pub(super) fn lay(field: &mut Field, owner: usize, tail: Cell, moves: &[Heading]) -> Option<Self> {
        let heading = *moves.first()?;
        if !field.is_open(tail) {
            return None;
        }
        let (owner, tail) = (owner as u8, field.slots.of(tail));
        field.fill(tail, Content::head(owner, heading));
        let vacated = (tail, Content::OPEN);
        let mut body = Self { owner, head: tail, heading, tail, behind: VecDeque::new(), vacated };
        for &heading in moves {
            let next = field.slots.beside(body.head, heading);
            if field.at(next) != Content::OPEN {
                return None;
            }
            body.move_head(field, next, heading);
        }
        Some(body)
    }

    #[inline]
    pub(super) fn is_on_field(&self) -> bool {
        !self.behind.is_empty()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.behind.len() + usize::from(self.is_on_field())
    }

    /// The cells, head first.
    pub(super) fn slots(&self) -> impl DoubleEndedIterator<Item = Slot> + '_ {
        self.is_on_field().then_some(self.head).into_iter().chain(self.behind.iter().rev().copied())
    }

    /// The first half of a move that eats nothing.
    #[inline(always)]
    pub(super) fn move_tail(&mut self, field: &mut Field) {
        self.vacated = (self.tail, field.clear(self.tail));
        self.behind.pop_front();
        self.tail = self.behind.front().copied().unwrap_or(self.head);
    }

    /// Notes that the tail stays where it is on this move.
    #[inline]
    pub(super) fn keep_tail(&mut self) {
        self.vacated.1 = Content::OPEN;
    }

    /// The second half of a move. The cell must hold no snake or egg.
    #[inline(always)]
    pub(super) fn move_head(&mut self, field: &mut Field, to: Slot, heading: Heading) {
        field.replace(self.head, Content::body(self.owner, self.heading, heading));
        field.fill(to, Content::head(self.owner, heading));
        self.behind.push_back(self.head);
        self.head = to;
        self.heading = heading;
    }

    /// Takes the snake off the field.
    pub(super) fn leave(&mut self, field: &mut Field) {
        for slot in self.slots() {
            field.clear(slot);
        }
        self.behind.clear();
    }
}

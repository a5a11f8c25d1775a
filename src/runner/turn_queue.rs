//! A person's turns, queued so that two quick keys make two moves.

use arrayvec::ArrayVec;

use crate::grid::Heading;

/// A longer queue would make steering lag after a burst of keys.
const CAPACITY: usize = 3;

#[derive(Debug)]
pub(super) struct TurnQueue {
    /// The heading of the last move.
    heading: Heading,
    turns: ArrayVec<Heading, CAPACITY>,
}

impl TurnQueue {
    pub(super) fn new(heading: Heading) -> Self {
        Self { heading, turns: ArrayVec::new() }
    }

    /// Returns false if the queue is full, or if the turn repeats or reverses the last queued heading.
    pub(super) fn push(&mut self, to: Heading) -> bool {
        let last = self.turns.last().copied().unwrap_or(self.heading);
        to != last && to != last.opposite() && self.turns.try_push(to).is_ok()
    }

    /// Takes the heading for the next move.
    pub(super) fn pop(&mut self) -> Heading {
        self.heading = self.turns.pop_at(0).unwrap_or(self.heading);
        self.heading
    }

    /// The heading that [`pop`](Self::pop) would give.
    pub(super) fn facing(&self) -> Heading {
        self.turns.first().copied().unwrap_or(self.heading)
    }

    /// Follows a move that did not come from this queue.
    pub(super) fn set_heading(&mut self, heading: Heading) {
        self.heading = heading;
    }

    pub(super) fn replace_with(&mut self, turn: Heading) {
        self.turns = ArrayVec::from_iter([turn]);
    }

    pub(super) fn clear(&mut self) {
        self.turns.clear();
    }
}

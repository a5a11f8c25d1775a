//! A person's turns, queued so that two quick keys make two moves.

use arrayvec::ArrayVec;

use crate::grid::Heading;
use crate::snake::Snake;

/// A longer queue would make steering lag after a burst of keys.
const CAPACITY: usize = 3;

#[derive(Debug, Default)]
pub(super) struct TurnQueue(ArrayVec<Heading, CAPACITY>);

impl TurnQueue {
    /// Returns false if the queue is full, or if the turn repeats or reverses the heading before it.
    pub(super) fn push(&mut self, snake: Snake, to: Heading) -> bool {
        let before = self.0.last().copied().or(snake.forced_heading()).unwrap_or(snake.heading());
        is_turn(before, to) && self.0.try_push(to).is_ok()
    }

    /// Takes the heading for the next move. On a current, the turns wait.
    pub(super) fn pop(&mut self, snake: Snake) -> Heading {
        let heading = self.facing(snake);
        if snake.forced_heading().is_none() {
            self.0.drain(..self.next_turn(snake).map_or(self.0.len(), |place| place + 1));
        }
        heading
    }

    /// The heading that [`pop`](Self::pop) would give.
    pub(super) fn facing(&self, snake: Snake) -> Heading {
        snake.forced_heading().or(self.next_turn(snake).map(|place| self.0[place])).unwrap_or(snake.heading())
    }

    /// The place of the first turn that can be made. A current may have made those before it pointless.
    fn next_turn(&self, snake: Snake) -> Option<usize> {
        self.0.iter().position(|&to| is_turn(snake.heading(), to))
    }

    pub(super) fn replace_with(&mut self, turn: Heading) {
        self.0 = ArrayVec::from_iter([turn]);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}

fn is_turn(from: Heading, to: Heading) -> bool {
    to != from && to != from.opposite()
}

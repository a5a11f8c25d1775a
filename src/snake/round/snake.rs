//! A round's snakes, each seen through a view.

use std::fmt;

use super::{Round, SnakeState};
use crate::grid::{Cell, Heading};
use crate::snake::field::Segment;
use crate::snake::{Crash, Mode};

/// One snake of a [`Round`].
#[derive(Clone, Copy)]
pub struct Snake<'a> {
    round: &'a Round,
    state: &'a SnakeState,
    index: usize,
}

impl Round {
    /// One of the snakes, counted from 0.
    ///
    /// # Panics
    ///
    /// If there is no such snake.
    #[inline]
    pub fn snake(&self, index: usize) -> Snake<'_> {
        Snake { round: self, state: &self.snakes[index], index }
    }

    /// Every snake, on the field or off it.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = Snake<'_>> + Clone {
        (0..self.snakes.len()).map(|index| self.snake(index))
    }

    /// The snakes that share the highest score once the round is over, and none before that.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.end.and_then(|_| self.snakes().map(Snake::score).max());
        self.snakes()
            .filter(|snake| best.is_some_and(|best| snake.score() == best))
            .map(Snake::index)
            .collect()
    }
}

impl<'a> Snake<'a> {
    /// Its number in the round, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.index
    }

    /// Where the head is, or where it last was if the snake is off the field.
    #[inline]
    pub fn head(self) -> Cell {
        self.round.field.slots.cell(self.state.body.head)
    }

    /// Where the tail is, or where it last was if the snake is off the field.
    #[inline]
    pub fn tail(self) -> Cell {
        self.round.field.slots.cell(self.state.body.tail)
    }

    /// The way that it last moved or, after a crash, tried to.
    #[inline]
    pub fn heading(self) -> Heading {
        self.state.body.heading
    }

    /// The way that it has to go on its next move, if its head is on a current.
    #[inline]
    pub(crate) fn forced_heading(self) -> Option<Heading> {
        self.round.level.terrain().current(self.head()).filter(|_| self.is_on_field())
    }

    /// How many cells it covers: none while it is off the field.
    #[inline]
    pub fn length(self) -> usize {
        self.state.body.len()
    }

    /// Its cells, head first.
    pub fn body(self) -> impl DoubleEndedIterator<Item = Cell> + 'a {
        self.state.body.slots().map(move |slot| self.round.field.slots.cell(slot))
    }

    /// Its exact score.
    pub fn score(self) -> u64 {
        self.round.score(self.index)
    }

    /// Whether it is on the field. Only in versus does a snake leave it.
    #[inline]
    pub fn is_on_field(self) -> bool {
        self.state.body.is_on_field()
    }

    /// What it crashed into, until it comes back.
    pub fn crash(self) -> Option<Crash> {
        self.state.crash.map(|(cause, _)| cause)
    }

    /// In versus, the ticks until a crashed snake is due back. It is 0 while the snake waits for room.
    pub fn returns_in(self) -> Option<u64> {
        let (_, crashed_on) = self.state.crash.filter(|_| self.round.rules.mode() == Mode::Versus)?;
        Some((crashed_on + Round::TICKS_AWAY).saturating_sub(self.round.tick))
    }

    /// Whether this command would crash it whatever the other snakes do. A cell that another head might
    /// enter, or that another tail might stay on, does not count.
    #[inline]
    pub fn is_fatal(self, command: Heading) -> bool {
        self.round.end.is_none() && self.is_on_field() && self.round.is_blocked(self.index, command)
    }

    /// How it passes through `cell`, if it does.
    #[inline]
    pub(crate) fn segment_at(self, cell: Cell) -> Option<Segment> {
        self.round.segment_at(cell).filter(|_| self.round.snake_at(cell) == Some(self.index))
    }

    /// The cell that the tail left on the last move; `None` if that move ate, crashed or brought it back.
    pub(crate) fn vacated(self) -> Option<(Cell, Segment)> {
        let (slot, content) = self.state.body.vacated;
        Some((self.round.field.slots.cell(slot), content.segment()?))
    }

    /// Whether its last move went through a warp.
    pub(crate) fn has_just_warped(self) -> bool {
        let (terrain, back) = (self.round.level.terrain(), self.heading().opposite());
        self.crash().is_none() && terrain.partner(terrain.torus().step(self.head(), back)).is_some()
    }

    /// Whether its last move took it on to a current from any other ground.
    pub(crate) fn has_just_entered_current(self) -> bool {
        let terrain = self.round.level.terrain();
        self.crash().is_none()
            && terrain.current(self.head()).is_some()
            && terrain.current(terrain.behind(self.head(), self.heading())).is_none()
    }
}

impl fmt::Debug for Snake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snake")
            .field("head", &self.head())
            .field("heading", &self.heading())
            .field("length", &self.length())
            .field("crash", &self.crash())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("level", &self.level.name())
            .field("rules", &self.rules)
            .field("seed", &self.seed)
            .field("tick", &self.tick)
            .field("snakes", &self.snakes().collect::<Vec<_>>())
            .field("eggs", &self.eggs)
            .field("end", &self.end)
            .finish_non_exhaustive()
    }
}

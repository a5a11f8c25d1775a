//! The bots that play each batch as it is chosen, with their real bodies.

use crate::grid::Cell;
use crate::snake::batch_map::Tour;
use crate::snake::{Autopilot, Habit, Round};

/// A bot that takes longer than this over a batch has failed.
const MAX_MOVES: u64 = 600;

/// Some eggs, their points, and the moves that they took.
#[derive(Clone, Copy, Default)]
pub(super) struct Haul {
    pub(super) eggs: i64,
    pub(super) points: i64,
    pub(super) moves: i64,
}

impl Haul {
    pub(super) fn add(&mut self, tour: &Tour, times: i64) {
        self.eggs += times * tour.order.len() as i64;
        self.points += times * i64::from(tour.points);
        self.moves += times * i64::from(tour.moves);
    }

    /// Its points for each move, in thousandths of those of `other`.
    pub(super) fn over(self, other: Self) -> i64 {
        1000 * self.points * other.moves / (self.moves * other.points).max(1)
    }
}

/// A bot that has just eaten a batch.
#[derive(Clone)]
pub(super) struct Racer {
    /// Without a habit, it finds the best order of each batch.
    pub(super) habit: Option<Habit>,
    pub(super) round: Round,
}

impl Racer {
    /// The bot after one more batch; `None` if it does not get through it.
    pub(super) fn after(&self, places: &[Cell]) -> Option<Self> {
        let (mut round, level) = (self.round.clone(), self.round.level());
        round.replace_batch(places);
        let mut bot = Autopilot::with_habit_or_best_orders(level, self.habit);
        while round.batch() == self.round.batch() {
            if round.end().is_some() || round.tick() > self.round.tick() + MAX_MOVES {
                return None;
            }
            round.step(&[bot.choose(&round)]);
        }
        Some(Self { habit: self.habit, round })
    }

    pub(super) fn haul_since(&self, earlier: &Self) -> Haul {
        let since = |measure: fn(&Round) -> u64| (measure(&self.round) - measure(&earlier.round)) as i64;
        Haul {
            eggs: since(|round| round.snake(0).length() as u64),
            points: since(|round| round.score(0)),
            moves: since(Round::tick),
        }
    }
}

//! A bot playing a game to its end, a slice at a time.

use super::Plan;
use crate::grid::Heading;
use crate::snake::{Autopilot, Round};

const MOVES_PER_SLICE: usize = 16;

/// A run that is over and scored.
pub(super) struct FinishedRun {
    pub(super) plan: Plan,
    /// The snake's length at the end.
    pub(super) length: usize,
}

pub(super) struct BotRun {
    round: Round,
    bot: Autopilot,
    last_tick: u64,
    moves: Vec<Heading>,
}

impl BotRun {
    /// The bot takes over once `first_moves` have been made.
    pub(super) fn new(mut round: Round, first_moves: Vec<Heading>, bot: Autopilot, last_tick: u64) -> Self {
        for &heading in &first_moves {
            round.step(&[heading]);
        }
        Self { round, bot, last_tick, moves: first_moves }
    }

    /// Plays some moves. Once the run is over and scored, it returns the run.
    pub(super) fn advance(&mut self) -> Option<FinishedRun> {
        for _ in 0..MOVES_PER_SLICE {
            if self.round.end().is_some() || self.round.tick() >= self.last_tick {
                self.round.work_out_payouts(Round::SEARCH_PER_FRAME);
                let (score, is_exact) = self.round.known_score(0);
                let length = self.round.snake(0).length();
                return is_exact.then(|| FinishedRun { plan: Plan::new(self.moves.clone(), score), length });
            }
            // A bot that has long stopped eating would otherwise search in vain until a long clock runs out.
            let heading = if self.bot.is_stuck(&self.round) {
                self.round.snake(0).heading()
            } else {
                self.bot.choose(&self.round)
            };
            self.round.step(&[heading]);
            self.moves.push(heading);
        }
        None
    }
}

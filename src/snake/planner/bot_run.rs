//! A bot playing a game to its end, a slice at a time.

use super::Plan;
use crate::grid::Heading;
use crate::snake::{Autopilot, Game, Round};

const MOVES_PER_SLICE: usize = 16;

/// A run that is over and scored.
pub(super) struct FinishedRun {
    pub(super) plan: Plan,
    /// The snake's length at the end.
    pub(super) length: usize,
}

pub(super) struct BotRun {
    game: Game,
    bot: Autopilot,
    last_tick: u64,
    moves: Vec<Heading>,
}

impl BotRun {
    /// The bot takes over once `first_moves` have been made.
    pub(super) fn new(mut game: Game, first_moves: Vec<Heading>, bot: Autopilot, last_tick: u64) -> Self {
        for &heading in &first_moves {
            game.step(heading);
        }
        Self { game, bot, last_tick, moves: first_moves }
    }

    /// Plays some moves. Once the run is over and scored, it returns the run.
    pub(super) fn advance(&mut self) -> Option<FinishedRun> {
        for _ in 0..MOVES_PER_SLICE {
            if self.game.end().is_some() || self.game.tick() >= self.last_tick {
                self.game.search(Round::SEARCH_PER_FRAME);
                let (score, is_exact) = self.game.known_score();
                let length = self.game.length();
                return is_exact.then(|| FinishedRun { plan: Plan::new(self.moves.clone(), score), length });
            }
            // A bot that has long stopped eating would otherwise search in vain until a long clock runs out.
            let heading =
                if self.bot.is_stuck(&self.game) { self.game.heading() } else { self.bot.choose(&self.game) };
            self.game.step(heading);
            self.moves.push(heading);
        }
        None
    }
}

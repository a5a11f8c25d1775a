//! The delays and mistimed turns of a person at the keys.

use crate::random::Random;
use crate::snake::Round;

/// The milliseconds that it takes to act on a new batch.
const AFTER_A_BATCH: u64 = 500;
/// The milliseconds that it takes to head for the next egg.
const AFTER_A_BITE: u64 = 150;
const TURNS_PER_MISTAKE: u32 = 10;

pub(super) struct Person {
    random: Random,
    /// The batch and the snake's length on the last move. The first batch can be studied before the start.
    seen: Option<(u64, usize)>,
    /// The moves until the person has reacted.
    delay: u64,
}

impl Person {
    pub(super) fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), seen: None, delay: 0 }
    }

    /// Whether the person has yet to react to the last bite. It must be asked once for each move.
    pub(super) fn is_late(&mut self, round: &Round) -> bool {
        let now = (round.batch(), round.snake(0).length());
        if let Some((batch, _)) = self.seen.replace(now).filter(|&seen| seen != now) {
            let milliseconds = if batch == round.batch() { AFTER_A_BITE } else { AFTER_A_BATCH };
            let millionths = milliseconds * u64::from(round.level().speed().thousandths());
            // Rounding up or down at random keeps the mean.
            self.delay = (millionths + u64::from(self.random.below(1_000_000))) / 1_000_000;
        }
        let is_late = self.delay > 0;
        self.delay -= u64::from(is_late);
        is_late
    }

    /// Whether the turn that is due comes a move too late.
    pub(super) fn mistimes_turn(&mut self) -> bool {
        self.random.below(TURNS_PER_MISTAKE) == 0
    }
}

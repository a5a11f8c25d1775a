//! The scores before a tick, from which effects and sounds learn what it paid.

use crate::snake::{MAX_SNAKES, Round};

/// Each snake's points as far as they were known at some moment, and whether that was its whole score.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KnownScores([(u64, bool); MAX_SNAKES]);

impl KnownScores {
    pub(crate) fn of(round: &Round) -> Self {
        let mut scores = Self::default();
        for snake in 0..round.rules().snakes() {
            scores.0[snake] = round.known_score(snake);
        }
        scores
    }

    /// How many points a snake has gained or lost since, if both scores are known.
    pub(crate) fn change(self, round: &Round, snake: usize) -> Option<u64> {
        let ((before, was_exact), (after, is_exact)) = (self.0[snake], round.known_score(snake));
        (was_exact && is_exact).then(|| after.abs_diff(before))
    }
}

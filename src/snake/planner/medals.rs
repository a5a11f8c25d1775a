//! Medals for a sprint whose level states none.

use std::fmt;

use super::trials::{TrialScores, Trials};
use super::{Plan, Planner};
use crate::level::Medals;
use crate::snake::batch_map::MAX_EGGS;
use crate::snake::{Habit, Round};

/// With fewer eggs in a batch, some habit plays almost perfectly, so gold cannot ask for more than a habit.
const MIN_EGGS_FOR_PLANNING: u8 = 4;

/// Works out the medals of a sprint. They are the same on every machine.
///
/// ```
/// use glotona::level::Medal;
/// use glotona::snake::{Game, MedalPlanner, Rules};
/// use glotona::source::Source;
///
/// let game = Game::with_rules(&Source::campaign().level(2)?, Rules::sprint(60), 5)?;
/// let (medals, plan) = MedalPlanner::new(&game).finish();
/// assert_eq!(medals.earned(plan.score()), Some(Medal::Gold));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MedalPlanner {
    planner: Planner,
    /// Only stated batches have these, and only until they are over.
    trials: Option<Trials>,
    trial_scores: Option<TrialScores>,
}

impl MedalPlanner {
    /// Starts on a sprint that is at its first tick.
    pub fn new(round: &Round) -> Self {
        let has_trials = round.has_stated_batches() && usize::from(round.batch_size()) <= MAX_EGGS;
        Self {
            planner: Planner::new(round),
            trials: has_trials.then(|| Trials::new(round)),
            trial_scores: None,
        }
    }

    /// As [`new`](Self::new), for stated batches whose trials have been played.
    pub(in crate::snake) fn after_trials(round: &Round, scores: TrialScores) -> Self {
        Self { planner: Planner::new(round), trials: None, trial_scores: Some(scores) }
    }

    /// Does a few milliseconds of work, and returns the medals and the planner's route once they are ready.
    pub fn advance(&mut self) -> Option<(Medals, Plan)> {
        if let Some(trials) = &mut self.trials {
            self.trial_scores = Some(trials.advance()?);
            self.trials = None;
        }
        let plan = self.planner.advance()?;
        if let Some(scores) = self.trial_scores {
            return Some((medals_of_stated_batches(scores, plan.score()), plan));
        }
        let scores = &self.planner.habit_scores;
        let nearest = Habit::ALL.iter().zip(scores).find(|(habit, _)| **habit == Habit::Nearest)?.1;
        let needs_planning = self.planner.start.batch_size() >= MIN_EGGS_FOR_PLANNING;
        let best_habit = scores.iter().copied().max().filter(|_| needs_planning);
        Some((medals(*nearest, best_habit, plan.score()), plan))
    }

    /// Does all the work that is left.
    pub fn finish(mut self) -> (Medals, Plan) {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

impl fmt::Debug for MedalPlanner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MedalPlanner").field(&self.planner).finish()
    }
}

/// Medals from the scores of the nearest-egg habit, of the best habit if gold must beat it, and of the planner.
fn medals(nearest: u64, best_habit: Option<u64>, planned: u64) -> Medals {
    let gold = gold_for_a_route(best_habit, planned).max(300);
    let silver = share(nearest.min(gold), 85).clamp(200, gold - 100);
    three_different(share(silver, 55), silver, gold)
}

fn medals_of_stated_batches(scores: TrialScores, planned: u64) -> Medals {
    let TrialScores { weakest_habit, best_habit, habits_limit, thinker, .. } = scores;
    let gold = if habits_limit < planned {
        habits_limit + share(thinker.min(planned).saturating_sub(habits_limit), 50).max(100)
    } else {
        gold_for_a_route(Some(best_habit), planned)
    };
    three_different(share(weakest_habit, 80), share(best_habit, 90), gold)
}

fn gold_for_a_route(best_habit: Option<u64>, planned: u64) -> u64 {
    match best_habit {
        Some(habit) if habit < planned => habit + share(planned - habit, 40).max(100),
        _ => share(planned, 90),
    }
}

/// Even where hardly anything can be scored, the medals must be three different scores.
fn three_different(bronze: u64, silver: u64, gold: u64) -> Medals {
    let gold = gold.max(300);
    let silver = silver.clamp(200, gold - 100);
    Medals::new(bronze.clamp(100, silver - 100), silver, gold).expect("each score is below the next")
}

/// A share of a score, rounded down to a hundred.
fn share(score: u64, percent: u64) -> u64 {
    score * percent / 100 / 100 * 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gold_lies_above_the_best_habit_and_within_the_planners_reach() {
        assert_eq!(medals(8000, Some(9000), 12_000).scores(), [3700, 6800, 10_200]);
        assert_eq!(medals(8000, Some(9000), 9100).scores()[2], 9100);
        assert_eq!(medals(8000, Some(9000), 9000).scores()[2], 8100);
        assert_eq!(medals(8000, None, 10_000).scores()[2], 9000);
    }

    #[test]
    fn gold_on_stated_batches_lies_between_the_habits_and_a_person_and_never_beyond_the_planner() {
        let scores = |thinker| TrialScores {
            weakest_habit: 4000,
            best_habit: 7000,
            habits_limit: 8000,
            best_orders: 12_000,
            thinker,
        };
        assert_eq!(medals_of_stated_batches(scores(10_000), 13_000).scores(), [3200, 6300, 9000]);
        assert_eq!(medals_of_stated_batches(scores(7000), 13_000).scores()[2], 8100);
        assert_eq!(medals_of_stated_batches(scores(7000), 8000).scores()[2], 7400);
    }

    #[test]
    fn the_lowest_scores_still_give_three_medals() {
        assert_eq!(medals(0, Some(0), 0).scores(), [100, 200, 300]);
        assert_eq!(medals(300, Some(300), 400).scores(), [100, 200, 400]);
    }
}

//! Medals for a sprint whose level states none.

use super::{Plan, Planner};
use crate::level::Medals;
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
#[derive(Debug)]
pub struct MedalPlanner(Planner);

impl MedalPlanner {
    /// Starts on a sprint that is at its first tick.
    pub fn new(round: &Round) -> Self {
        Self(Planner::new(round))
    }

    /// Does a few milliseconds of work, and returns the medals and the planner's route once they are ready.
    pub fn advance(&mut self) -> Option<(Medals, Plan)> {
        let plan = self.0.advance()?;
        let scores = &self.0.habit_scores;
        let nearest = Habit::ALL.iter().zip(scores).find(|(habit, _)| **habit == Habit::Nearest)?.1;
        let needs_planning = self.0.start.batch_size() >= MIN_EGGS_FOR_PLANNING;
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

/// Medals from the scores of the nearest-egg habit, of the best habit if gold must beat it, and of the planner.
fn medals(nearest: u64, best_habit: Option<u64>, planned: u64) -> Medals {
    // A share is rounded down to a hundred.
    let share = |score: u64, percent: u64| score * percent / 100 / 100 * 100;
    let gold = match best_habit {
        Some(habit) if habit < planned => habit + share(planned - habit, 40).max(100),
        _ => share(planned, 90),
    };
    // Even where hardly anything can be scored, the medals must be three different scores.
    let gold = gold.max(300);
    let silver = share(nearest.min(gold), 85).clamp(200, gold - 100);
    let bronze = share(silver, 55).max(100);
    Medals::new(bronze, silver, gold).expect("each score is below the next")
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
    fn the_lowest_scores_still_give_three_medals() {
        assert_eq!(medals(0, Some(0), 0).scores(), [100, 200, 300]);
        assert_eq!(medals(300, Some(300), 400).scores(), [100, 200, 400]);
    }
}

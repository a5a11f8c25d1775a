//! The planner, which studies a sprint's course and finds a strong route under the clock.
//!
//! It first lets a bot play each [`Habit`], which gives it a score to beat and the worth of a move. A beam
//! search over the order of the eggs then looks for something better.

mod beam;
mod bodiless;
mod bot_run;
mod medals;
mod paths;
mod plan;
mod trials;

use std::fmt;

use self::beam::Beam;
use self::bot_run::{BotRun, FinishedRun};
pub use self::medals::MedalPlanner;
pub use self::plan::Plan;
pub(crate) use self::trials::TrialScores;
pub(super) use self::trials::Trials;
use super::{Autopilot, Habit, Round};
use crate::grid::Heading;

/// The work that the beam search aims to do, counted in cells visited.
const FULL_EFFORT: usize = 16_000_000;

/// Finds a strong route from any position of a sprint, with the snake's body taken into account.
///
/// The same position gets the same plan on every machine. On a level of more than 30,000 floor cells, or with
/// so many moves that a search would not fit its budget, the plan is the run of the best [`Habit`]. A classic
/// game has no clock, so it is planned for as many moves as the level's sprint has.
///
/// ```
/// use glotona::snake::{Game, Planner, Rules};
/// use glotona::source::Source;
///
/// let level = Source::campaign().level(2)?;
/// let mut game = Game::with_rules(&level, Rules::sprint(40), level.course())?;
/// let plan = Planner::new(&game).finish();
/// for &heading in plan.moves() {
///     game.step(heading);
/// }
/// assert_eq!(game.score(), plan.score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Planner {
    start: Round,
    last_tick: u64,
    effort: usize,
    stage: Stage,
    /// The score of each habit that has played, in the order of [`Habit::ALL`].
    habit_scores: Vec<u64>,
    best: Option<FinishedRun>,
}

enum Stage {
    /// The next habit in [`Habit::ALL`] is playing.
    Habit(Box<BotRun>),
    /// The classic autopilot is playing, which does best where the snake fills much of the floor. Failing that,
    /// stated batches are played in their best orders.
    Autopilot(Box<BotRun>),
    Search(Box<Beam>),
    /// A bot plays the moves that are left after the last egg of the search's route.
    Ending(Box<BotRun>),
    Done,
}

impl Planner {
    /// A planner for the rest of this game.
    pub fn new(round: &Round) -> Self {
        Self::with_effort(round, FULL_EFFORT)
    }

    /// As [`new`](Self::new), with a quarter of the effort. Its plans score slightly less.
    ///
    /// ```
    /// use glotona::snake::{Game, Planner, Rules};
    /// use glotona::source::Source;
    ///
    /// let game = Game::with_rules(&Source::campaign().level(2)?, Rules::sprint(40), 5)?;
    /// assert!(Planner::quick(&game).finish().score() > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(round: &Round) -> Self {
        Self::with_effort(round, FULL_EFFORT / 4)
    }

    fn with_effort(round: &Round, effort: usize) -> Self {
        let last_tick = round.tick() + u64::from(round.moves_left().unwrap_or(round.level().moves()));
        let start = round.clone();
        let mut planner =
            Self { start, last_tick, effort, stage: Stage::Done, habit_scores: Vec::new(), best: None };
        planner.stage = Stage::Habit(planner.bot_run(Some(Habit::ALL[0]), Vec::new()));
        planner
    }

    /// Does a few milliseconds of work, and returns the plan once it is ready.
    pub fn advance(&mut self) -> Option<Plan> {
        self.stage = match &mut self.stage {
            Stage::Habit(run) => {
                let result = run.advance()?;
                self.habit_scores.push(result.plan.score());
                self.keep_if_better(result);
                self.after_habit()
            }
            Stage::Autopilot(run) => {
                let result = run.advance()?;
                self.keep_if_better(result);
                self.search()
            }
            Stage::Search(beam) => {
                let route = beam.advance()?;
                Stage::Ending(self.bot_run(Some(Habit::BestRate), route))
            }
            Stage::Ending(run) => {
                let result = run.advance()?;
                self.keep_if_better(result);
                Stage::Done
            }
            Stage::Done => return self.best.as_ref().map(|best| best.plan.clone()),
        };
        None
    }

    /// Does all the work that is left.
    pub fn finish(mut self) -> Plan {
        loop {
            if let Some(plan) = self.advance() {
                return plan;
            }
        }
    }

    /// A run that makes `first_moves`, and then plays by a habit or else as the classic autopilot.
    fn bot_run(&self, habit: Option<Habit>, first_moves: Vec<Heading>) -> Box<BotRun> {
        let level = self.start.level();
        let bot = habit.map_or_else(|| Autopilot::new(level), |habit| Autopilot::with_habit(level, habit));
        Box::new(BotRun::new(self.start.clone(), first_moves, bot, self.last_tick))
    }

    fn keep_if_better(&mut self, result: FinishedRun) {
        if self.best.as_ref().is_none_or(|best| result.plan.score() > best.plan.score()) {
            self.best = Some(result);
        }
    }

    fn after_habit(&self) -> Stage {
        let is_crowded = |run: &FinishedRun| 4 * run.length >= self.start.level().free_cells();
        let habits = if self.start.has_stated_batches() { Habit::ALL } else { Habit::BASIC };
        match habits.get(self.habit_scores.len()) {
            Some(&habit) => Stage::Habit(self.bot_run(Some(habit), Vec::new())),
            None if self.best.as_ref().is_some_and(is_crowded) => {
                Stage::Autopilot(self.bot_run(None, Vec::new()))
            }
            None if self.start.has_stated_batches() => {
                let bot = Autopilot::with_best_orders(self.start.level());
                Stage::Autopilot(Box::new(BotRun::new(self.start.clone(), Vec::new(), bot, self.last_tick)))
            }
            None => self.search(),
        }
    }

    fn search(&self) -> Stage {
        let Some(FinishedRun { plan, length }) = &self.best else { return Stage::Done };
        // In versus, a crash takes points and length away.
        let points = plan.score().saturating_sub(self.start.score(0));
        let eggs = length.saturating_sub(self.start.snake(0).length());
        let beam = Beam::new(&self.start, self.last_tick, points, eggs, self.effort);
        beam.map_or(Stage::Done, |beam| Stage::Search(Box::new(beam)))
    }
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").field("start", &self.start).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;

//! The search for batches on which planning gains most over every habit.
//!
//! It chooses one batch after another. For each, several climbs look for a good batch with the body left out. Bots
//! then play what they found from where the last batch left them, and the batch that does best in both is kept.

mod climb;
mod ground;
mod judge;
mod race;

use self::climb::Climb;
use self::ground::Ground;
use self::judge::{Judge, Verdict};
use self::race::Racer;
use super::batch_map::{MAX_EGGS, Tour};
use super::planner::TrialScores;
use super::{Habit, MedalPlanner, Round, Rules};
use crate::grid::Cell;
use crate::level::{Draft, Level, Medals, Problem, ProblemKind};
use crate::random::Random;
use crate::words::counted;

/// Two eggs are always best eaten lowest first.
const MIN_EGGS: usize = 3;
const MIN_PLACES_PER_EGG: usize = 4;
const CLIMBS_PER_BATCH: u64 = 10;
/// A longer sprint meets these again.
const MAX_BATCHES: u64 = 16;
/// The batches last for this share of the clock, because a player who learns them is quicker than the bot.
const PERCENT_OF_THE_CLOCK: u64 = 115;
/// The share of the work that comes before the medals.
const PERCENT_FOR_BATCHES: u64 = 90;

/// The result of a [`CourseSearch`].
#[derive(Clone, Debug)]
pub(crate) struct ChosenCourse {
    pub(crate) batches: Vec<Vec<Cell>>,
    pub(crate) medals: Medals,
    pub(crate) scores: TrialScores,
}

impl ChosenCourse {
    /// How much more the best order of each batch scores than the best habit.
    pub(crate) fn gain_percent(&self) -> i64 {
        (self.scores.best_orders * 100 / self.scores.best_habit.max(1)) as i64 - 100
    }
}

/// A batch that the bots are playing, or have played.
struct Candidate {
    verdict: Verdict,
    places: Vec<Cell>,
    thinker: Racer,
    /// Those of [`CourseSearch::habits`] that have had their turn. One that failed is `None`.
    habits: Vec<Option<Racer>>,
}

enum Stage {
    Starting,
    Climbing(Box<Climb>),
    Racing(Box<Candidate>),
    Medals(Box<MedalPlanner>),
}

/// It is budgeted in steps, so a level and a seed give the same course on every machine.
pub(crate) struct CourseSearch {
    level: Level,
    random: Random,
    ground: Ground,
    /// The places and the best order of each batch so far.
    chosen: Vec<(Vec<Cell>, Tour)>,
    /// The bot that finds the best order of each batch.
    thinker: Racer,
    habits: Vec<Racer>,
    judge: Judge,
    /// The climbs that have been made for the next batch, and the best that they found, with its merit.
    climbs: u64,
    best: Option<(i64, Box<Candidate>)>,
    stage: Stage,
}

impl CourseSearch {
    /// A search for the sprint of `level`, whatever batches it has now.
    pub(crate) fn new(level: &Level, seed: u64) -> Result<Self, Problem> {
        let round = Round::new(level, Rules::sprint(Draft::MAX_MOVES), 0)?;
        let eggs = usize::from(level.eggs());
        if !(MIN_EGGS..=MAX_EGGS).contains(&eggs) {
            let cause = format!("a course cannot be chosen for batches of {}", counted(eggs, "egg"));
            return Err(Problem::new(
                ProblemKind::OutOfRange,
                cause,
                "Set eggs from 3 to 8. From 4 to 6 is best.",
            ));
        }
        let ground = Ground::new(level);
        if ground.places().len() < MIN_PLACES_PER_EGG * eggs {
            return Err(no_room());
        }
        let racer = |habit| Racer { habit, round: round.clone() };
        let (thinker, habits) =
            (racer(None), Vec::from_iter(Habit::ALL.iter().copied().map(Some).map(racer)));
        Ok(Self {
            level: level.clone(),
            random: Random::new(seed),
            ground,
            chosen: Vec::new(),
            judge: Judge::new(&thinker, &habits, &[]),
            thinker,
            habits,
            climbs: 0,
            best: None,
            stage: Stage::Starting,
        })
    }

    /// How much of the work is done.
    pub(crate) fn percent(&self) -> u32 {
        let of_clock =
            self.thinker.round.tick() * 100 * 100 / PERCENT_OF_THE_CLOCK / u64::from(self.level.moves());
        let of_batches = self.chosen.len() as u64 * 100 / MAX_BATCHES;
        (of_clock.max(of_batches).min(100) * PERCENT_FOR_BATCHES / 100) as u32
    }

    /// Does a few milliseconds of work, and returns the course once it is ready.
    pub(crate) fn advance(&mut self) -> Option<ChosenCourse> {
        let Self { judge, ground, random, .. } = self;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting => {
                Stage::Climbing(Box::new(Climb::new(self.level.eggs().into(), judge, ground, random)))
            }
            Stage::Climbing(mut climb) => match climb.advance(judge, ground, random) {
                Some(verdict) => self.start_race(verdict),
                None => Stage::Climbing(climb),
            },
            Stage::Racing(candidate) => self.race(candidate),
            Stage::Medals(mut planner) => {
                let result = planner.advance().zip(planner.trial_scores());
                self.stage = Stage::Medals(planner);
                return result.map(|((medals, _), scores)| ChosenCourse {
                    batches: self.batches(),
                    medals,
                    scores,
                });
            }
        };
        None
    }

    fn start_race(&mut self, verdict: Verdict) -> Stage {
        let places: Vec<_> = verdict.batch.iter().map(|&place| self.ground.places()[place]).collect();
        match self.thinker.after(&places) {
            Some(thinker) => {
                Stage::Racing(Box::new(Candidate { verdict, places, thinker, habits: Vec::new() }))
            }
            // A course needs a batch, even on a level that the bot cannot play.
            None if self.chosen.is_empty() && self.best.is_none() && self.climbs + 1 == CLIMBS_PER_BATCH => {
                self.chosen.push((places, verdict.tour));
                self.start_medals()
            }
            None => self.after_climb(),
        }
    }

    /// Lets the next habit play the candidate, or weighs it once all have.
    fn race(&mut self, mut candidate: Box<Candidate>) -> Stage {
        if let Some(next) = self.habits.get(candidate.habits.len()) {
            candidate.habits.push(next.after(&candidate.places));
            return Stage::Racing(candidate);
        }
        let by_habits = candidate
            .habits
            .iter()
            .zip(&self.habits)
            .map(|(after, before)| Some(after.as_ref()?.haul_since(before)));
        let real_gain = self.judge.gain(candidate.thinker.haul_since(&self.thinker), 1, by_habits);
        let merit = (candidate.verdict.gain + real_gain) / 2 - candidate.verdict.faults;
        if self.best.as_ref().is_none_or(|&(best, _)| merit > best) {
            self.best = Some((merit, candidate));
        }
        self.after_climb()
    }

    /// After the last climb for a batch, it keeps the best.
    fn after_climb(&mut self) -> Stage {
        self.climbs = (self.climbs + 1) % CLIMBS_PER_BATCH;
        if self.climbs > 0 {
            return Stage::Starting;
        }
        let Some((_, best)) = self.best.take() else { return self.start_medals() };
        self.chosen.push((best.places, best.verdict.tour));
        self.thinker = best.thinker;
        self.habits = best.habits.into_iter().flatten().collect();
        self.judge = Judge::new(&self.thinker, &self.habits, &self.chosen);
        if u64::from(self.percent()) < PERCENT_FOR_BATCHES { Stage::Starting } else { self.start_medals() }
    }

    fn start_medals(&self) -> Stage {
        let level = self.level.to_draft().with_batches(self.batches()).check();
        let level = level.expect("the places are different cells of floor");
        let round = Round::new(&level, Rules::sprint(level.moves()), level.course());
        Stage::Medals(Box::new(MedalPlanner::new(&round.expect("the level has been played as a sprint"))))
    }

    fn batches(&self) -> Vec<Vec<Cell>> {
        self.chosen.iter().map(|(places, _)| places.clone()).collect()
    }
}

fn no_room() -> Problem {
    let cause = "the level has too little floor outside its dead ends to choose a course on";
    Problem::new(ProblemKind::NoRoom, cause, "Open the dead ends, enlarge the level, or give it fewer eggs.")
}

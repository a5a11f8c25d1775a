//! One attempt at a course, which chooses its batches one after another.
//!
//! For each, several climbs look for a good batch with the body left out. Bots then play what they found from
//! where the last batch left them, and the batch that does best in both is kept.

use super::climb::Climb;
use super::ground::Ground;
use super::judge::{Judge, Verdict};
use super::race::Racer;
use crate::grid::Cell;
use crate::random::Random;
use crate::snake::{Habit, Round};

const CLIMBS_PER_BATCH: usize = 8;
/// A longer sprint meets these again.
const MAX_BATCHES: usize = 16;
/// The batches last for this share of the clock, because a player who learns them is quicker than the bot.
const PERCENT_OF_THE_CLOCK: u64 = 115;

/// A batch that the bots are playing, or have played.
struct Candidate {
    verdict: Verdict,
    /// It is `None` if the bot failed.
    thinker: Option<Racer>,
    /// Those of [`Attempt::habits`] that have had their turn.
    habits: Vec<Option<Racer>>,
}

enum Stage {
    Starting,
    Climbing(Climb),
    Racing(Box<Candidate>),
}

pub(super) struct Attempt {
    pub(super) batches: Vec<Vec<Cell>>,
    /// The bot that finds the best order of each batch.
    thinker: Racer,
    /// A habit that fails to get through a batch has lost, and drops out.
    habits: Vec<Racer>,
    judge: Judge,
    /// The climbs that have been made for the next batch, and the best that they found, with its merit.
    climbs: usize,
    best: Option<(i64, Box<Candidate>)>,
    stage: Stage,
}

impl Attempt {
    /// `round` is a sprint at its first tick, with time for every batch.
    pub(super) fn new(round: &Round) -> Self {
        let racer = |habit| Racer { habit, round: round.clone() };
        Self {
            batches: Vec::new(),
            thinker: racer(None),
            habits: Habit::ALL.iter().map(|&habit| racer(Some(habit))).collect(),
            judge: Judge::new(round),
            climbs: 0,
            best: None,
            stage: Stage::Starting,
        }
    }

    /// Does a slice of the work, and returns whether the batches are complete.
    pub(super) fn advance(&mut self, ground: &mut Ground, random: &mut Random) -> bool {
        let eggs = self.thinker.round.batch_size().into();
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting => Stage::Climbing(Climb::new(eggs, &self.judge, ground, random)),
            Stage::Climbing(mut climb) => match climb.advance(&self.judge, ground, random) {
                Some(verdict) => {
                    let thinker = self.thinker.after(&ground.cells_of(&verdict.batch));
                    Stage::Racing(Box::new(Candidate { verdict, thinker, habits: Vec::new() }))
                }
                None => Stage::Climbing(climb),
            },
            Stage::Racing(mut candidate) => {
                let Some(next) = self.habits.get(candidate.habits.len()) else {
                    return self.weigh(candidate, ground);
                };
                candidate.habits.push(next.after(&ground.cells_of(&candidate.verdict.batch)));
                Stage::Racing(candidate)
            }
        };
        false
    }

    /// Notes a candidate that every bot has played, and after the last climb keeps the best. It returns whether
    /// the batches are complete.
    fn weigh(&mut self, candidate: Box<Candidate>, ground: &mut Ground) -> bool {
        let merit = self.merit_of(&candidate).unwrap_or(i64::MIN);
        if self.best.as_ref().is_none_or(|&(best, _)| merit > best) {
            self.best = Some((merit, candidate));
        }
        self.climbs = (self.climbs + 1) % CLIMBS_PER_BATCH;
        let Some((_, best)) = self.best.take_if(|_| self.climbs == 0) else { return false };
        self.batches.push(ground.cells_of(&best.verdict.batch));
        let Some(thinker) = best.thinker else { return true };
        self.judge.pass(&best.verdict.batch, &thinker.round, ground);
        self.thinker = thinker;
        self.habits = best.habits.into_iter().flatten().collect();
        let round = &self.thinker.round;
        self.batches.len() == MAX_BATCHES
            || 100 * round.tick() >= PERCENT_OF_THE_CLOCK * u64::from(round.level().moves())
    }

    fn merit_of(&self, Candidate { verdict, thinker, habits }: &Candidate) -> Option<i64> {
        let by_orders = thinker.as_ref()?.haul_since(&self.thinker);
        let gain = |(after, before): (&Option<Racer>, &Racer)| {
            Some(self.judge.gain_on(before.habit?, by_orders, after.as_ref()?.haul_since(before)))
        };
        let real_gain = habits.iter().zip(&self.habits).filter_map(gain).min().unwrap_or(verdict.gain);
        Some((verdict.gain + real_gain) / 2 - verdict.faults)
    }
}

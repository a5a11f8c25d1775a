//! What players of different skill score on stated batches. Their medals are set from this.

use super::bodiless::BodilessHabits;
use super::bot_run::BotRun;
use crate::snake::{Autopilot, Habit, Round};

/// The runs with a person's delays and mistakes that each habit gets.
const RUNS_PER_HABIT: usize = 3;
/// The same for the player who finds the best orders.
const THINKERS_RUNS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TrialScores {
    /// The weakest habit as a person would play it, in its middle run.
    pub(crate) weakest_habit: u64,
    /// The best habit, cleanly played.
    pub(crate) best_habit: u64,
    /// The most that any habit scored in any way, also with perfect steering.
    pub(crate) habits_limit: u64,
    /// The best order of each batch, cleanly played.
    pub(crate) best_orders: u64,
    /// What a person who finds those orders reaches in three runs of four.
    pub(crate) thinker: u64,
}

pub(in crate::snake) struct Trials {
    pub(in crate::snake) start: Round,
    bodiless: BodilessHabits,
    bodiless_best: Option<u64>,
    run: Option<BotRun>,
    /// For each habit and then for the best orders, the clean run's score and then those of a person.
    scores: Vec<u64>,
}

impl Trials {
    /// Starts on a sprint that is at its first tick.
    pub(in crate::snake) fn new(round: &Round) -> Self {
        let bodiless = BodilessHabits::new(round);
        Self { start: round.clone(), bodiless, bodiless_best: None, run: None, scores: Vec::new() }
    }

    /// Does a slice of the work, and returns the scores once they are ready.
    pub(in crate::snake) fn advance(&mut self) -> Option<TrialScores> {
        let Some(bodiless_best) = self.bodiless_best else {
            self.bodiless_best = self.bodiless.advance();
            return None;
        };
        if let Some(run) = &mut self.run {
            self.scores.push(run.advance()?.plan.score());
        }
        let last_tick = self.start.moves_left().unwrap_or(0).into();
        self.run = self.next_bot().map(|bot| BotRun::new(self.start.clone(), Vec::new(), bot, last_tick));
        self.run.is_none().then(|| self.summary(bodiless_best))
    }

    fn next_bot(&self) -> Option<Autopilot> {
        let habits =
            Habit::ALL.iter().flat_map(|&habit| (0..=RUNS_PER_HABIT).map(move |run| (Some(habit), run)));
        let (habit, run) = habits.chain((0..=THINKERS_RUNS).map(|run| (None, run))).nth(self.scores.len())?;
        let bot = Autopilot::with_habit_or_best_orders(self.start.level(), habit);
        Some(if run == 0 { bot } else { bot.like_a_person(run as u64) })
    }

    fn summary(&self, bodiless_best: u64) -> TrialScores {
        let (by_habits, by_orders) = self.scores.split_at(self.scores.len() - THINKERS_RUNS - 1);
        let habits = || by_habits.chunks(RUNS_PER_HABIT + 1);
        let nth_lowest = |scores: &[u64], n| *scores.to_vec().select_nth_unstable(n).1;
        TrialScores {
            weakest_habit: habits().map(|runs| nth_lowest(&runs[1..], RUNS_PER_HABIT / 2)).min().unwrap_or(0),
            best_habit: habits().map(|runs| runs[0]).max().unwrap_or(0),
            habits_limit: by_habits.iter().copied().fold(bodiless_best, u64::max),
            best_orders: by_orders[0],
            thinker: nth_lowest(&by_orders[1..], THINKERS_RUNS / 4),
        }
    }
}

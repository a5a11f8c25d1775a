//! What `autopilot` says of a puzzle, beyond the game that it played.

use std::io::{self, Write};

use serde::Serialize;

use crate::snake::{Habit, PuzzleStudy};
use crate::words::counted;

/// The text names no more orders than this.
const ORDERS_SHOWN: usize = 6;

#[derive(Serialize)]
pub(super) struct PuzzleReport {
    best: u64,
    fewest_moves: usize,
    /// It is `null` if there are too many routes to tell.
    orders: Option<Vec<Vec<u8>>>,
    habits: Vec<HabitScore>,
}

#[derive(Serialize)]
struct HabitScore {
    habit: &'static str,
    score: u64,
}

impl PuzzleReport {
    pub(super) fn of(PuzzleStudy { solution, orders, habit_scores }: PuzzleStudy) -> Self {
        let habits = Habit::ALL.iter().zip(habit_scores);
        let habits = habits.map(|(habit, score)| HabitScore { habit: habit.name(), score }).collect();
        Self { best: solution.score(), fewest_moves: solution.moves().len(), orders, habits }
    }

    pub(super) fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\nbest: {} in {}", self.best, counted(self.fewest_moves, "move"))?;
        if let Some(orders) = &self.orders {
            let shown: Vec<_> = orders.iter().take(ORDERS_SHOWN).map(|order| format!("{order:?}")).collect();
            let more = if orders.len() > ORDERS_SHOWN { " ..." } else { "" };
            writeln!(out, "reached by {}: {}{more}", counted(orders.len(), "order"), shown.join(" "))?;
        }
        for HabitScore { habit, score } in &self.habits {
            writeln!(out, "{score:>7}  {habit}{}", if *score == self.best { " (solves it)" } else { "" })?;
        }
        out.flush()
    }
}

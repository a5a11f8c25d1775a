//! The habits with the body left out, which stands for perfect steering.

use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction};
use crate::level::Level;
use crate::snake::batch_map::{BatchMap, distances_from, to_steps};
use crate::snake::best_orders::BestOrders;
use crate::snake::{Course, Egg, Habit, Round};

struct Run {
    habit: Habit,
    is_lucky: bool,
    head: Cell,
    moves_left: u32,
    score: u64,
}

/// Plays every habit through a sprint, both strictly and with luck in its near ties.
pub(super) struct BodilessHabits {
    level: Level,
    course: Course,
    batch: u64,
    flood: Flood,
    /// The runs that still have time.
    runs: Vec<Run>,
    best: u64,
}

impl BodilessHabits {
    /// Starts on a sprint that is at its first tick.
    pub(super) fn new(round: &Round) -> Self {
        let (level, moves_left) = (round.level(), round.moves_left().unwrap_or(0));
        let run = |habit, is_lucky| Run { habit, is_lucky, head: level.start(), moves_left, score: 0 };
        Self {
            level: level.clone(),
            course: Course::new(level, round.seed()),
            batch: 0,
            flood: Flood::new(level.terrain(), level.start(), Direction::Forwards),
            runs: Habit::ALL.iter().flat_map(|&habit| [run(habit, false), run(habit, true)]).collect(),
            best: 0,
        }
    }

    /// Plays one batch. Once time is up for every run, it returns the highest score.
    pub(super) fn advance(&mut self) -> Option<u64> {
        let eggs = Egg::batch_at(&self.course.batch(self.batch));
        self.batch += 1;
        let terrain = self.level.terrain();
        let map = BatchMap::measure(&eggs, terrain, &mut self.flood);
        let shut = terrain.with_gates_shut(1..=self.level.eggs());
        let mut steps_from = |head| to_steps(&distances_from(head, &eggs, shut, &mut self.flood));
        let orders = BestOrders::new(map, &steps_from(self.runs.first()?.head));
        self.runs.retain_mut(|run| {
            let luck = run.is_lucky.then_some(&orders);
            let tour = run.habit.tour(&orders.map, &steps_from(run.head), run.moves_left, luck);
            run.head = tour.order.last().map_or(run.head, |&egg| eggs[egg].at());
            // A snake cannot eat without moving, even if an egg's place is under its head.
            run.moves_left = run.moves_left.saturating_sub(tour.moves.max(1));
            run.score += u64::from(tour.points);
            self.best = self.best.max(run.score);
            tour.order.len() == eggs.len() && run.moves_left > 0
        });
        self.runs.is_empty().then_some(self.best)
    }
}

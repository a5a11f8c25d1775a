//! What an author wants to know of a puzzle: its best score, the orders that reach it, and what each habit scores.

use rustc_hash::FxHashSet;

use super::bounds::BoundsBuilder;
use super::position::Position;
use super::solve_puzzle;
use crate::grid::Direction;
use crate::grid::flood::Flood;
use crate::level::Problem;
use crate::snake::batch_map::{BatchMap, MAX_EGGS, distances_from, to_steps};
use crate::snake::{Autopilot, Habit, Plan, Round};

/// A puzzle with many moves to spare has too many routes to follow them all.
const MAX_ROUTES: usize = 500_000;

pub(crate) struct PuzzleStudy {
    /// A shortest route to the best score.
    pub(crate) solution: Plan,
    /// Every order of the eggs' values that reaches the best score, unless there are too many routes to tell.
    pub(crate) orders: Option<Vec<Vec<u8>>>,
    /// The score of each of [`Habit::ALL`].
    pub(crate) habit_scores: Vec<u64>,
}

impl PuzzleStudy {
    /// Studies a puzzle that is at its first tick.
    pub(crate) fn of(round: &Round) -> Result<Self, Problem> {
        let solution = solve_puzzle(round)?;
        let orders = orders_reaching(solution.score(), round);
        // The bot keeps out of dead ends and may steer worse, so a habit that chooses a best order gets its score.
        let score = |&habit: &Habit| {
            let chosen = order_of(habit, round);
            if orders.iter().flatten().any(|order| chosen.starts_with(order)) {
                return solution.score();
            }
            let mut played = round.clone();
            Autopilot::with_habit(round.level(), habit).play(&mut played, u64::MAX, |_| {});
            played.score(0)
        };
        Ok(Self { habit_scores: Habit::ALL.iter().map(score).collect(), solution, orders })
    }
}

/// A breadth-first search that follows every route which could still reach `best`.
fn orders_reaching(best: u64, round: &Round) -> Option<Vec<Vec<u8>>> {
    let limit = round.moves_left()?;
    let mut builder = BoundsBuilder::new(round);
    let bounds = std::iter::repeat_with(|| builder.advance(round, limit)).flatten().next()?;
    let (mut orders, mut seen) = (Vec::new(), FxHashSet::default());
    let mut routes = vec![(Position::of(round), Vec::new(), 0)];
    for moves_left in (0..limit).rev() {
        for (position, order, points) in std::mem::take(&mut routes) {
            for (next, eaten) in position.successors(round) {
                let points = points + eaten.map_or(0, |egg| bounds.table.points(egg, position.eggs.into()));
                if u64::from(points + bounds.best_gain(next.head, next.eggs.into(), moves_left).points) < best
                {
                    continue;
                }
                let order: Vec<_> = order.iter().copied().chain(eaten.map(|egg| egg as u8 + 1)).collect();
                if u64::from(points) == best {
                    orders.push(order);
                } else if seen.insert((next, order.clone())) {
                    routes.push((next, order, points));
                }
            }
            if seen.len() > MAX_ROUTES {
                return None;
            }
        }
    }
    orders.sort_unstable();
    orders.dedup();
    Some(orders)
}

/// The values of the eggs that a habit chooses with the body left out. It is empty if there are too many eggs.
fn order_of(habit: Habit, round: &Round) -> Vec<u8> {
    let (level, eggs) = (round.level(), round.eggs());
    if eggs.len() > MAX_EGGS {
        return Vec::new();
    }
    let mut flood = Flood::new(level.terrain(), level.start(), Direction::Forwards);
    let start = to_steps(&distances_from(level.start(), eggs, round.terrain(), &mut flood));
    let map = BatchMap::measure(eggs, level.terrain(), &mut flood);
    let tour = habit.tour(&map, &start, round.moves_left().unwrap_or(0), None);
    tour.order.iter().map(|&egg| eggs[egg].value()).collect()
}

//! Finds paths on any level. It goes for an egg only if the snake can escape afterwards, and otherwise stalls.

use super::distance_map::DistanceMap;
use super::escape::{self, Escape};
use super::occupancy::{Occupancy, Occupant};
use super::order::Order;
use super::route::{self, RouteEnd};
use crate::grid::Cell;
use crate::random::Random;
use crate::snake::Round;

/// The routes that are tried on one move. They bound its work.
const ATTEMPTS: usize = 2;
/// The failed routes to an egg after which another egg is tried.
const TRIES_PER_EGG: usize = 4;
/// The most moves for which it stalls between attempts.
const MAX_WAIT: usize = 64;

pub(super) struct SafePlanner {
    /// Varies routes and waiting, so that a failed attempt is not repeated for ever.
    noise: Random,
    distance_map: Option<DistanceMap>,
    /// The escape path from the end of the last plan.
    escape_path: Vec<Cell>,
    /// The routes that have failed since the last one that succeeded.
    failures: usize,
}

impl SafePlanner {
    pub(super) fn new() -> Self {
        Self { noise: Random::new(0), distance_map: None, escape_path: Vec::new(), failures: 0 }
    }

    /// The next cells to go through, to be followed to their end or to an egg. Empty if every move is fatal.
    pub(super) fn plan(&mut self, round: &Round, order: &mut Order) -> Vec<Cell> {
        let now = Occupancy::after(round, &[]);
        for _ in 0..ATTEMPTS {
            let goal = order.first().at();
            self.distance_map.take_if(|distance_map| distance_map.goal != goal);
            if let Some(distance_map) = &mut self.distance_map
                && !distance_map.extend_to(round.snake(0).head(), now.terrain)
            {
                break;
            }
            let noise = (!self.failures.is_multiple_of(TRIES_PER_EGG)).then_some(&mut self.noise);
            let route = route::find(&now, goal, self.distance_map.as_ref(), noise);
            if route.end == RouteEnd::Partway {
                if self.distance_map.is_none() && !now.terrain.is_direct_path(round.snake(0).head(), goal) {
                    self.distance_map = Some(DistanceMap::new(now.terrain, goal));
                    break;
                }
                if route.path.len() < MAX_WAIT {
                    // The body blocks the route. The escape path leads towards the tail, and so round the body.
                    return self.stall(round, &now, goal, MAX_WAIT);
                }
            }
            if route.end != RouteEnd::Blocked && self.is_safe(round, &route.path) {
                self.failures = 0;
                return route.path;
            }
            self.failures += 1;
            if self.failures.is_multiple_of(TRIES_PER_EGG) {
                order.postpone();
            }
            if route.end == RouteEnd::Partway {
                break;
            }
        }
        // Stall for longer if the eggs keep proving unreachable or the snake is shut in, to save searches.
        let after_failures = self.failures / (16 * TRIES_PER_EGG * order.len());
        let walled_in = if self.failures > 0 { self.escape_path.len() / 24 } else { 0 };
        let wait = after_failures.max(walled_in).clamp(1, MAX_WAIT);
        self.stall(round, &now, order.first().at(), wait)
    }

    /// Whether the snake can survive after following this path. If so, the escape path is kept.
    pub(super) fn is_safe(&mut self, round: &Round, path: &[Cell]) -> bool {
        match (!path.is_empty()).then(|| escape::find(&Occupancy::after(round, path))) {
            Some(Escape::Found(escape_path) | Escape::OutOfBudget(escape_path)) => {
                self.escape_path = escape_path
            }
            _ => return false,
        }
        true
    }

    /// A plan of up to `wait` moves: a random safe step, biased towards the goal, and then its escape path.
    fn stall(&mut self, round: &Round, now: &Occupancy, goal: Cell, wait: usize) -> Vec<Cell> {
        let mut steps = now.terrain.steps(now.head).map(|cell| {
            let to_go = |cell| now.terrain.least_moves(cell, goal);
            let closer = cell.is_some_and(|cell| to_go(cell) < to_go(now.head));
            let spread = if closer { 2 } else { 3 };
            (
                cell.is_some_and(|cell| now.occupant(cell) == Occupant::Egg),
                self.noise.below(spread * 100),
                cell,
            )
        });
        steps.sort_unstable();
        let mut steps = steps.into_iter().filter_map(|(.., cell)| cell).filter(|&cell| now.is_free(cell, 1));
        let mut plan: Vec<_> = steps.find(|&cell| self.is_safe(round, &[cell])).into_iter().collect();
        if plan.is_empty() && !now.allows(&self.escape_path) {
            let (Escape::Found(path) | Escape::OutOfBudget(path) | Escape::Trapped(path)) = escape::find(now);
            self.escape_path = path;
        }
        // A plan ends at an egg, so that the escape path still starts where the plan stops.
        let is_at_egg = |plan: &[Cell]| plan.last().is_some_and(|&cell| now.occupant(cell) == Occupant::Egg);
        while plan.len() < wait && !self.escape_path.is_empty() && !is_at_egg(&plan) {
            plan.push(self.escape_path.remove(0));
        }
        plan
    }
}

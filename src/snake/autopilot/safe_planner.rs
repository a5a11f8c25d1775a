//! Play for any level: go for an egg only if there is a way out afterwards, and otherwise bide time.

use super::escape::{self, Escape};
use super::guide::Guide;
use super::occupancy::{Ground, Occupancy};
use super::order::Order;
use super::route::{self, Reach};
use crate::grid::Cell;
use crate::grid::paths::is_plain_way;
use crate::random::Random;
use crate::snake::Game;

/// The routes that are tried on one move. They bound its work.
const ATTEMPTS: usize = 2;
/// The failed routes to an egg after which another egg is tried.
const TRIES_PER_EGG: usize = 4;
/// The longest that it bides its time between attempts.
const MAX_WAIT: usize = 64;

pub(super) struct SafePlanner {
    /// Varies routes and waiting, so that a failed attempt is not repeated for ever.
    whim: Random,
    guide: Option<Guide>,
    /// The way out from the end of the last plan.
    way_out: Vec<Cell>,
    /// The routes that have failed since one last served.
    failures: usize,
}

impl SafePlanner {
    pub(super) fn new() -> Self {
        Self { whim: Random::new(0), guide: None, way_out: Vec::new(), failures: 0 }
    }

    /// The next cells to go through, to be followed to their end or to an egg. Empty if every move is fatal.
    pub(super) fn plan(&mut self, game: &Game, order: &mut Order) -> Vec<Cell> {
        let (now, obstacles) = (Occupancy::after(game, &[]), game.level().obstacles());
        for _ in 0..ATTEMPTS {
            let goal = order.first().at();
            self.guide.take_if(|guide| guide.goal != goal);
            if let Some(guide) = &mut self.guide
                && !guide.extend_to(game.head(), obstacles)
            {
                break;
            }
            let whim = (!self.failures.is_multiple_of(TRIES_PER_EGG)).then_some(&mut self.whim);
            let route = route::find(&now, goal, self.guide.as_ref(), whim);
            if route.reach == Reach::Partway {
                if self.guide.is_none() && !is_plain_way(obstacles, game.head(), goal) {
                    self.guide = Some(Guide::new(obstacles, goal));
                    break;
                }
                if route.way.len() < MAX_WAIT {
                    // The snake is in its own way. Its way out leads towards the tail, and so round it.
                    return self.bide(game, &now, goal, MAX_WAIT);
                }
            }
            if route.reach != Reach::Nowhere && self.is_safe(game, &route.way) {
                self.failures = 0;
                return route.way;
            }
            self.failures += 1;
            if self.failures.is_multiple_of(TRIES_PER_EGG) {
                order.put_off();
            }
            if route.reach == Reach::Partway {
                break;
            }
        }
        // Neither an egg that can't be had nor a long spell walled in should cost a search on every move.
        let in_vain = self.failures / (16 * TRIES_PER_EGG * order.len());
        let walled_in = if self.failures > 0 { self.way_out.len() / 24 } else { 0 };
        let wait = in_vain.max(walled_in).clamp(1, MAX_WAIT);
        self.bide(game, &now, order.first().at(), wait)
    }

    /// Whether the snake can live on after going this way. If so, it remembers how.
    fn is_safe(&mut self, game: &Game, way: &[Cell]) -> bool {
        match (!way.is_empty()).then(|| escape::find(&Occupancy::after(game, way))) {
            Some(Escape::Sure(way_out) | Escape::Roomy(way_out)) => self.way_out = way_out,
            _ => return false,
        }
        true
    }

    /// A safe step, at a whim but rather towards the goal, and then up to `wait` moves in all of its way out.
    fn bide(&mut self, game: &Game, now: &Occupancy, goal: Cell, wait: usize) -> Vec<Cell> {
        let mut steps = now.torus.neighbours(now.head).map(|cell| {
            let closer = now.torus.distance(cell, goal) < now.torus.distance(now.head, goal);
            let leaning = if closer { 2 } else { 3 };
            (now.ground(cell) == Ground::Egg, self.whim.below(leaning * 100), cell)
        });
        steps.sort_unstable();
        let mut steps = steps.into_iter().map(|(.., cell)| cell).filter(|&cell| now.is_free(cell, 1));
        let mut plan: Vec<_> = steps.find(|&cell| self.is_safe(game, &[cell])).into_iter().collect();
        if plan.is_empty() && !now.allows(&self.way_out) {
            let (Escape::Sure(way) | Escape::Roomy(way) | Escape::Trapped(way)) = escape::find(now);
            self.way_out = way;
        }
        // A plan ends at an egg, so that the way out still starts where the plan stops.
        let is_at_egg = |plan: &[Cell]| plan.last().is_some_and(|&cell| now.ground(cell) == Ground::Egg);
        while plan.len() < wait && !self.way_out.is_empty() && !is_at_egg(&plan) {
            plan.push(self.way_out.remove(0));
        }
        plan
    }
}

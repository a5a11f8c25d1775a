//! Finds paths on the lanes. The snake cannot crash there, so the only aim is to waste few moves.
//!
//! The cost of a path counts its length, how much it breaks up the free floor, and the expected distance
//! from its end to the next egg.

use super::beam_search::{BeamSearch, PathNode};
use super::egg_distance::EggDistance;
use super::lanes::{Lanes, NONE};
use crate::grid::Cell;
use crate::snake::Round;

/// The paths that one search may extend. Measuring the distance to eight cells counts as one path.
const BUDGET: usize = 40_000;

// These costs are in moves. They were tuned on a walled floor of 30 x 30, where similar values do as well.
/// The cost, on a nearly full floor, of taking an exit while the other exit is also free. Doing so leaves the
/// free cells in long thin strips.
const SPLITTING: f32 = 5.0;
/// The share of that cost which an average move has. It is subtracted, so that long paths are not penalised.
const USUAL_SPLITTING: f32 = 0.45;
/// The cost of sealing cells off. It is multiplied by the square of the time that they stay sealed, because
/// both the chance that an egg falls there and the wait for that egg grow with the time.
const SEALING: f32 = 0.1;
/// The cost of each move of the expected distance to the next egg.
const NEXT_EGG: f32 = 1.5;
const EGG_OUT_OF_ORDER: f32 = 60.0;
/// A path is dropped if it would lose even with a next-egg cost this much below the lowest seen so far.
const PRUNING_MARGIN: f32 = 4.0;

/// The cells to go through to an egg, or towards one; `None` if the snake is not on the lanes.
pub(super) fn plan(lanes: &Lanes, round: &Round, goal: Cell) -> Option<Vec<Cell>> {
    let body: Vec<_> = round.snake(0).body().rev().map(|cell| lanes.number(cell)).collect();
    let is_on_lanes = body.windows(2).all(|pair| lanes.cell(pair[0]).exits.contains(&pair[1]));
    let path = is_on_lanes.then(|| Search::new(lanes, body, round, goal).run())?;
    Some(path.into_iter().map(|at| lanes.cell(at).cell).collect())
}

struct Search<'a> {
    lanes: &'a Lanes,
    /// The snake's cells, tail first.
    body: Vec<u16>,
    paths: BeamSearch<'a>,
    /// The move that is being tried.
    moves: u16,
    budget: usize,
    now: EggDistance,
    /// For each island, the move after which the body no longer touches it.
    touched_until: Vec<u16>,
    is_egg: Vec<bool>,
    /// Each cell's distance from the goal, ignoring lanes and walls.
    to_go: Vec<f32>,
    /// No path reaches the goal in fewer moves.
    soonest: u16,
    splitting: f32,
    sealing: f32,
    /// The cost and the cells of the cheapest path to an egg so far.
    best: (f32, Vec<u16>),
    lowest_next_egg_cost: f32,
    after_eating: EggDistance,
}

impl<'a> Search<'a> {
    fn new(lanes: &'a Lanes, body: Vec<u16>, round: &Round, goal: Cell) -> Self {
        let mut now = EggDistance::default();
        let lowest_next_egg_cost = NEXT_EGG * now.measure(lanes, &body);
        let mut touched_until = vec![0; lanes.islands];
        for (&at, moves) in body.iter().zip(1..) {
            for island in lanes.cell(at).islands {
                touched_until[usize::from(island)] = moves;
            }
        }
        let mut is_egg = vec![false; lanes.cells.len()];
        for egg in round.eggs() {
            is_egg[usize::from(lanes.number(egg.at()))] = true;
        }
        let (length, floor) = (body.len() as f32, lanes.cells.len() as f32);
        Self {
            lanes,
            body,
            paths: BeamSearch::new(lanes, lanes.number(round.snake(0).head())),
            moves: 0,
            budget: BUDGET,
            touched_until,
            is_egg,
            to_go: lanes.cells.iter().map(|at| lanes.torus.distance(at.cell, goal) as f32).collect(),
            soonest: now.arrivals[usize::from(lanes.number(goal))],
            now,
            splitting: SPLITTING * length / floor,
            sealing: SEALING / (floor - length),
            best: (f32::INFINITY, Vec::new()),
            lowest_next_egg_cost,
            after_eating: EggDistance::default(),
        }
    }

    fn run(mut self) -> Vec<u16> {
        while self.budget > 0 && (self.moves == 0 || self.paths.advance()) {
            self.moves += 1;
            self.budget = self.budget.saturating_sub(self.paths.current().len());
            for path in self.paths.current() {
                self.extend(path);
            }
        }
        if self.best.1.is_empty() {
            let estimate = |node: &PathNode| node.cost + self.to_go[usize::from(node.at)];
            let nodes = self.paths.current().filter(|&path| path != 0).map(|path| self.paths.node(path));
            let node = nodes.min_by(|a, b| estimate(a).total_cmp(&estimate(b)));
            return node.map(|node| self.paths.cells_to(node)).unwrap_or_default();
        }
        self.best.1
    }

    fn extend(&mut self, path: usize) {
        let PathNode { at, cost, .. } = self.paths.node(path);
        let here = self.lanes.cell(at);
        let held_until = here.exits.map(|exit| match exit {
            NONE => u16::MAX,
            _ if self.paths.covers(path, exit) => self.body.len() as u16 + self.moves,
            _ => self.now.free_after[usize::from(exit)],
        });
        for side in 0..2 {
            if held_until[side] > self.moves {
                continue;
            }
            let next = here.exits[side];
            let cost = cost + self.move_cost(path, here.islands_ahead[side], held_until[1 - side]);
            if cost + self.to_go[usize::from(next)] + self.lowest_next_egg_cost - PRUNING_MARGIN > self.best.0
            {
                continue;
            }
            let node = PathNode { at: next, before: path, cost };
            if self.is_egg[usize::from(next)] { self.reach_egg(node) } else { self.paths.offer(node) }
        }
    }

    /// The cost of a move that comes alongside `island`, when the other exit is occupied until the given move.
    fn move_cost(&self, path: usize, island: u16, other_held_until: u16) -> f32 {
        let length = self.body.len() as u16;
        let split_for = length.saturating_sub(other_held_until.saturating_sub(self.moves));
        // Touching an island twice closes a loop. That seals cells off once the other exit is free.
        let touched_until = if self.paths.touches(path, island) {
            length + self.moves
        } else {
            self.touched_until[usize::from(island)]
        };
        let sealed_for =
            f32::from(touched_until.saturating_sub(other_held_until.max(self.moves).max(self.soonest)));
        1.0 + self.splitting * (f32::from(split_for) / f32::from(length) - USUAL_SPLITTING)
            + self.sealing * sealed_for * sealed_for
    }

    /// Keeps a path that ends on an egg, if it is the cheapest so far.
    fn reach_egg(&mut self, node: PathNode) {
        let path = self.paths.cells_to(node);
        let trail = [&self.body[..], &path].concat();
        let next_egg_cost = NEXT_EGG * self.after_eating.measure(self.lanes, &trail[path.len() - 1..]);
        self.budget = self.budget.saturating_sub(self.lanes.cells.len() / 8);
        self.lowest_next_egg_cost = self.lowest_next_egg_cost.min(next_egg_cost);
        let is_goal = self.to_go[usize::from(node.at)] == 0.0;
        let total = node.cost + next_egg_cost + if is_goal { 0.0 } else { EGG_OUT_OF_ORDER };
        if total < self.best.0 {
            self.best = (total, path);
        }
    }
}

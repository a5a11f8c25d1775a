//! Play on lanes, where the snake can't die, and all that matters is to waste few moves.
//!
//! A way is priced by its length, by how untidy it leaves the floor, and by how far off it leaves the next egg.

use super::beam_search::{BeamSearch, Tip};
use super::egg_distance::EggDistance;
use super::lanes::{Lanes, NONE};
use crate::grid::Cell;
use crate::snake::Game;

/// The ways that one search may extend. Surveying eight spots counts as one.
const BUDGET: usize = 40_000;

// Prices, in moves. They were tuned on a walled floor of 30 x 30, where any near these do about as well.
/// Taking one of two free exits, rather than the only one, on a full floor. It leaves the free cells more
/// strung out.
const SPLITTING: f32 = 5.0;
/// The part of that price which a usual move pays, and which is therefore not charged.
const USUAL_SPLITTING: f32 = 0.45;
/// Sealing cells off, by the square of the time that they stay so, over the free cells: the square is how
/// many eggs may fall there, times the wait for one that does.
const SEALING: f32 = 0.1;
/// Each move of the mean way to the next egg.
const PROSPECT: f32 = 1.5;
const EGG_OUT_OF_ORDER: f32 = 60.0;
/// How much better than any seen so far the prospects of a dearer way might turn out.
const HOPE: f32 = 4.0;

/// The cells to go through to an egg, or towards one; `None` if the snake is not on the lanes.
pub(super) fn plan(lanes: &Lanes, game: &Game, goal: Cell) -> Option<Vec<Cell>> {
    let body: Vec<_> = game.body().rev().map(|cell| lanes.number(cell)).collect();
    let is_on_lanes = body.windows(2).all(|pair| lanes.spot(pair[0]).exits.contains(&pair[1]));
    let way = is_on_lanes.then(|| Search::new(lanes, body, game, goal).run())?;
    Some(way.into_iter().map(|spot| lanes.spot(spot).cell).collect())
}

struct Search<'a> {
    lanes: &'a Lanes,
    /// Tail first.
    body: Vec<u16>,
    ways: BeamSearch<'a>,
    /// The move that is being tried.
    moves: u16,
    budget: usize,
    now: EggDistance,
    /// The move after which the body no longer touches each island.
    touched_until: Vec<u16>,
    is_egg: Vec<bool>,
    /// Each spot's distance from the goal, lanes and walls aside.
    to_go: Vec<f32>,
    /// No way reaches the goal in fewer moves.
    soonest: u16,
    splitting: f32,
    sealing: f32,
    best: (f32, Vec<u16>),
    best_prospect: f32,
    after_meal: EggDistance,
}

impl<'a> Search<'a> {
    fn new(lanes: &'a Lanes, body: Vec<u16>, game: &Game, goal: Cell) -> Self {
        let mut now = EggDistance::default();
        let best_prospect = PROSPECT * now.survey(lanes, &body);
        let mut touched_until = vec![0; lanes.islands];
        for (&spot, moves) in body.iter().zip(1..) {
            lanes.spot(spot).islands.iter().for_each(|&island| touched_until[usize::from(island)] = moves);
        }
        let mut is_egg = vec![false; lanes.spots.len()];
        game.eggs().iter().for_each(|egg| is_egg[usize::from(lanes.number(egg.at()))] = true);
        let (length, floor) = (body.len() as f32, lanes.spots.len() as f32);
        Self {
            lanes,
            body,
            ways: BeamSearch::from(lanes, lanes.number(game.head())),
            moves: 0,
            budget: BUDGET,
            touched_until,
            is_egg,
            to_go: lanes.spots.iter().map(|spot| lanes.torus.distance(spot.cell, goal) as f32).collect(),
            soonest: now.arrivals[usize::from(lanes.number(goal))],
            now,
            splitting: SPLITTING * length / floor,
            sealing: SEALING / (floor - length),
            best: (f32::INFINITY, Vec::new()),
            best_prospect,
            after_meal: EggDistance::default(),
        }
    }

    fn run(mut self) -> Vec<u16> {
        while self.budget > 0 && (self.moves == 0 || self.ways.advance()) {
            self.moves += 1;
            self.budget = self.budget.saturating_sub(self.ways.current().len());
            self.ways.current().for_each(|way| self.extend(way));
        }
        if self.best.1.is_empty() {
            let promise = |tip: &Tip| tip.cost + self.to_go[usize::from(tip.spot)];
            let tips = self.ways.current().filter(|&way| way != 0).map(|way| self.ways.tip(way));
            let tip = tips.min_by(|a, b| promise(a).total_cmp(&promise(b)));
            return tip.map(|tip| self.ways.spots_to(tip)).unwrap_or_default();
        }
        self.best.1
    }

    fn extend(&mut self, way: usize) {
        let Tip { spot, cost, .. } = self.ways.tip(way);
        let here = self.lanes.spot(spot);
        let held_until = here.exits.map(|exit| match exit {
            NONE => u16::MAX,
            _ if self.ways.covers(way, exit) => self.body.len() as u16 + self.moves,
            _ => self.now.free_after[usize::from(exit)],
        });
        for side in 0..2 {
            if held_until[side] > self.moves {
                continue;
            }
            let next = here.exits[side];
            let cost = cost + self.price(way, here.islands_ahead[side], held_until[1 - side]);
            if cost + self.to_go[usize::from(next)] + self.best_prospect - HOPE > self.best.0 {
                continue;
            }
            let tip = Tip { spot: next, before: way, cost };
            if self.is_egg[usize::from(next)] { self.weigh_meal(tip) } else { self.ways.offer(tip) }
        }
    }

    /// The price of a move that comes alongside `island`, and passes up an exit that is held until some move.
    fn price(&self, way: usize, island: u16, other_held_until: u16) -> f32 {
        let length = self.body.len() as u16;
        let split_for = length.saturating_sub(other_held_until.saturating_sub(self.moves));
        // Touching an island twice closes a loop. That seals cells off once the other exit is free.
        let touched_until = if self.ways.touches(way, island) {
            length + self.moves
        } else {
            self.touched_until[usize::from(island)]
        };
        let sealed_for =
            f32::from(touched_until.saturating_sub(other_held_until.max(self.moves).max(self.soonest)));
        1.0 + self.splitting * (f32::from(split_for) / f32::from(length) - USUAL_SPLITTING)
            + self.sealing * sealed_for * sealed_for
    }

    fn weigh_meal(&mut self, tip: Tip) {
        let way = self.ways.spots_to(tip);
        let track = [&self.body[..], &way].concat();
        let prospect = PROSPECT * self.after_meal.survey(self.lanes, &track[way.len() - 1..]);
        self.budget = self.budget.saturating_sub(self.lanes.spots.len() / 8);
        self.best_prospect = self.best_prospect.min(prospect);
        let is_goal = self.to_go[usize::from(tip.spot)] == 0.0;
        let total = tip.cost + prospect + if is_goal { 0.0 } else { EGG_OUT_OF_ORDER };
        if total < self.best.0 {
            self.best = (total, way);
        }
    }
}

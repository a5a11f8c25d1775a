//! A short way to an egg, through cells that will be free by the time the head gets to them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::guide::Guide;
use super::occupancy::{Ground, Occupancy};
use crate::grid::Cell;
use crate::random::Random;

/// The cells that one search may visit.
const BUDGET: usize = 5000;

const MOVE: i32 = 16;
/// Slightly more than a move, so that of equally good ways the search follows one to its end.
const MOVE_TO_GO: i32 = 17;
const TURN: i32 = 1;
const EGG_OUT_OF_ORDER: i32 = 40 * MOVE;

pub(super) struct Route {
    /// The cells to go through, up to the first egg.
    pub(super) way: Vec<Cell>,
    pub(super) reach: Reach,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Goal,
    /// The budget ran out. The way leads as near as the search came.
    Partway,
    Nowhere,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    estimate: i32,
    /// The moves to the goal, give or take an amount that is the same for every lead.
    to_go: i32,
    moves: u32,
    cell: Cell,
    from: Cell,
}

/// An A* search. With `whim`, it finds some other way than the shortest.
pub(super) fn find(
    occupancy: &Occupancy,
    goal: Cell,
    guide: Option<&Guide>,
    mut whim: Option<&mut Random>,
) -> Route {
    let torus = occupancy.torus;
    let slope = |from, to| match guide {
        Some(guide) => guide.slope(from, to),
        None => torus.distance(to, goal) as i32 - torus.distance(from, goal) as i32,
    };
    let start = Lead { estimate: 0, to_go: 0, moves: 0, cell: occupancy.head, from: occupancy.neck };
    let mut leads = BinaryHeap::from([Reverse(start)]);
    let mut came_from = FxHashMap::default();
    let (mut nearest, mut reach) = (start, Reach::Nowhere);
    while let Some(Reverse(lead)) = leads.pop() {
        if came_from.contains_key(&lead.cell) {
            continue;
        }
        came_from.insert(lead.cell, lead.from);
        if lead.cell == goal {
            (nearest, reach) = (lead, Reach::Goal);
            break;
        }
        if lead.to_go < nearest.to_go {
            nearest = lead;
        }
        if came_from.len() >= BUDGET {
            reach = Reach::Partway;
            break;
        }
        let ahead = torus.heading_between(lead.from, lead.cell).map(|heading| torus.step(lead.cell, heading));
        for cell in torus.neighbours(lead.cell) {
            let moves = lead.moves + 1;
            if occupancy.is_free(cell, moves) && !came_from.contains_key(&cell) {
                let out_of_order = cell != goal && occupancy.ground(cell) == Ground::Egg;
                let cost = MOVE
                    + TURN * i32::from(Some(cell) != ahead)
                    + EGG_OUT_OF_ORDER * i32::from(out_of_order)
                    + whim.as_mut().map_or(0, |random| random.below(4).pow(3) as i32 * MOVE / 2);
                let slope = slope(lead.cell, cell);
                let estimate = lead.estimate + cost + MOVE_TO_GO * slope;
                leads.push(Reverse(Lead {
                    estimate,
                    to_go: lead.to_go + slope,
                    moves,
                    cell,
                    from: lead.cell,
                }));
            }
        }
    }

    let back = std::iter::successors(Some(nearest.cell), |cell| came_from.get(cell).copied());
    let mut way: Vec<_> = back.take(nearest.moves as usize).collect();
    way.reverse();
    if let Some(first_egg) = way.iter().position(|&cell| occupancy.ground(cell) == Ground::Egg) {
        way.truncate(first_egg + 1);
    }
    Route { way, reach }
}

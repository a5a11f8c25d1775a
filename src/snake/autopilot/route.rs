//! A* search for a short path to an egg, through cells that will be free by the time the head gets to them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::distance_map::DistanceMap;
use super::occupancy::{Occupancy, Occupant};
use crate::grid::{Cell, Direction, Heading};
use crate::random::Random;

/// The cells that one search may visit.
const BUDGET: usize = 5000;

// The costs of a step, in sixteenths of a move.
const MOVE: i32 = 16;
/// Slightly more than a move, so that the search follows one of several equally good paths to its end.
const MOVE_TO_GO: i32 = 17;
const TURN: i32 = 1;
const EGG_OUT_OF_ORDER: i32 = 40 * MOVE;

pub(super) struct Route {
    /// The cells to go through, up to the first egg.
    pub(super) path: Vec<Cell>,
    pub(super) end: RouteEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RouteEnd {
    /// The search reached the goal.
    Goal,
    /// The budget ran out. The path leads to the cell nearest the goal that the search reached.
    Partway,
    /// No path leads to the goal.
    Blocked,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SearchNode {
    estimate: i32,
    /// The moves to the goal, plus an offset that is the same for every node.
    to_go: i32,
    moves: u32,
    cell: Cell,
    from: Cell,
}

/// Finds a path to `goal`. With `noise`, steps get random extra costs, so that a retry finds another path.
pub(super) fn find(
    occupancy: &Occupancy,
    goal: Cell,
    distance_map: Option<&DistanceMap>,
    mut noise: Option<&mut Random>,
) -> Route {
    let terrain = occupancy.terrain;
    let distance_change = |from, to| match distance_map {
        Some(distance_map) => distance_map.distance_change(from, to),
        None => terrain.least_moves(to, goal) as i32 - terrain.least_moves(from, goal) as i32,
    };
    let start = SearchNode { estimate: 0, to_go: 0, moves: 0, cell: occupancy.head, from: occupancy.neck };
    let mut open = BinaryHeap::from([Reverse(start)]);
    let mut came_from = FxHashMap::default();
    let (mut nearest, mut end) = (start, RouteEnd::Blocked);
    while let Some(Reverse(node)) = open.pop() {
        if came_from.contains_key(&node.cell) {
            continue;
        }
        came_from.insert(node.cell, node.from);
        if node.cell == goal {
            nearest = node;
            end = RouteEnd::Goal;
            break;
        }
        if node.to_go < nearest.to_go {
            nearest = node;
        }
        if came_from.len() >= BUDGET {
            end = RouteEnd::Partway;
            break;
        }
        let entered_by =
            Heading::ALL.into_iter().find(|&heading| terrain.ahead(node.from, heading) == node.cell);
        let ahead = entered_by.map(|heading| terrain.ahead(node.cell, heading));
        for cell in terrain.neighbours(node.cell, Direction::Forwards) {
            let moves = node.moves + 1;
            if occupancy.is_free(cell, moves) && !came_from.contains_key(&cell) {
                let out_of_order = cell != goal && occupancy.occupant(cell) == Occupant::Egg;
                let cost = MOVE
                    + TURN * i32::from(Some(cell) != ahead)
                    + EGG_OUT_OF_ORDER * i32::from(out_of_order)
                    + noise.as_mut().map_or(0, |random| random.below(4).pow(3) as i32 * MOVE / 2);
                let distance_change = distance_change(node.cell, cell);
                let estimate = node.estimate + cost + MOVE_TO_GO * distance_change;
                open.push(Reverse(SearchNode {
                    estimate,
                    to_go: node.to_go + distance_change,
                    moves,
                    cell,
                    from: node.cell,
                }));
            }
        }
    }

    let back = std::iter::successors(Some(nearest.cell), |cell| came_from.get(cell).copied());
    let mut path: Vec<_> = back.take(nearest.moves as usize).collect();
    path.reverse();
    if let Some(first_egg) = path.iter().position(|&cell| occupancy.occupant(cell) == Occupant::Egg) {
        path.truncate(first_egg + 1);
    }
    Route { path, end }
}

//! Checks that the snake can survive, by searching for a path that joins its own trail after the tail has
//! passed. The snake can follow such a loop for ever.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::occupancy::{Occupancy, Occupant};
use crate::grid::{Cell, Direction};

/// The cells that one attempt may visit.
const BUDGET: usize = 4000;

pub(super) enum Escape {
    /// The snake survives if it follows this path.
    Found(Vec<Cell>),
    /// The search ran out of budget, so there is plenty of room. This is the longest path that it found.
    OutOfBudget(Vec<Cell>),
    /// There is no loop. This is the longest path that the search found.
    Trapped(Vec<Cell>),
}

/// The order in which the search tries the neighbours of a cell.
#[derive(Clone, Copy)]
enum Strategy {
    TowardsTail,
    /// Warnsdorff's rule: enter the cell with the fewest exits first, which uses the room evenly.
    FewestExits,
}

pub(super) fn find(occupancy: &Occupancy) -> Escape {
    if occupancy.is_full() {
        return Escape::Found(Vec::new());
    }
    match EscapeSearch::new(occupancy, Strategy::TowardsTail).run() {
        found @ Escape::Found(_) => found,
        _ => EscapeSearch::new(occupancy, Strategy::FewestExits).run(),
    }
}

/// One cell of the path that the search is on.
struct PathStep {
    cell: Cell,
    /// The eggs eaten up to here.
    eaten: u32,
    /// The cells still to try from here, the best last.
    untried: ArrayVec<Cell, 4>,
}

/// A depth-first search that enters each cell once.
struct EscapeSearch<'a> {
    occupancy: &'a Occupancy<'a>,
    strategy: Strategy,
    path: Vec<PathStep>,
    /// For each cell that was entered, the move that did so and the cell before it.
    entered: FxHashMap<Cell, (u32, Cell)>,
}

impl<'a> EscapeSearch<'a> {
    fn new(occupancy: &'a Occupancy<'a>, strategy: Strategy) -> Self {
        Self { occupancy, strategy, path: Vec::new(), entered: FxHashMap::default() }
    }

    fn run(mut self) -> Escape {
        let mut farthest = (0, self.occupancy.head);
        self.push(self.occupancy.head, 0);
        while let Some(last) = self.path.last_mut() {
            let (from, eaten) = (last.cell, last.eaten);
            let Some(next) = last.untried.pop() else {
                self.path.pop();
                continue;
            };
            let nth = self.path.len() as u32;
            if self.closes_loop(next, nth, eaten) {
                return Escape::Found(self.path[1..].iter().map(|step| step.cell).chain([next]).collect());
            }
            if self.is_unvisited(next) {
                self.entered.insert(next, (nth, from));
                self.push(next, eaten + u32::from(self.occupancy.occupant(next) == Occupant::Egg));
                farthest = farthest.max((nth, next));
                if self.entered.len() >= BUDGET {
                    return Escape::OutOfBudget(self.path_to(farthest.1));
                }
            }
        }
        Escape::Trapped(self.path_to(farthest.1))
    }

    /// Whether the tail will have left `cell`, which is part of the snake or of this path, by the `nth` move.
    fn closes_loop(&self, cell: Cell, nth: u32, eaten: u32) -> bool {
        let before =
            self.path.len().checked_sub(2).map_or(self.occupancy.neck, |place| self.path[place].cell);
        let left_after = match (self.occupancy.occupant(cell), self.entered.get(&cell)) {
            (Occupant::Snake(moves), _) => moves,
            (_, Some(&(at, _))) if self.path.get(at as usize).is_some_and(|step| step.cell == cell) => {
                self.occupancy.length + at
            }
            _ => return false,
        };
        cell != before && left_after + self.occupancy.growth(nth - 1, eaten) <= nth
    }

    fn is_unvisited(&self, cell: Cell) -> bool {
        matches!(self.occupancy.occupant(cell), Occupant::Open | Occupant::Egg)
            && !self.entered.contains_key(&cell)
    }

    fn push(&mut self, cell: Cell, eaten: u32) {
        let terrain = self.occupancy.terrain;
        let onward = |cell| terrain.neighbours(cell, Direction::Forwards);
        let rank = |&next: &Cell| match self.strategy {
            _ if !self.is_unvisited(next) => 0,
            Strategy::TowardsTail => 1 + terrain.least_moves(next, self.occupancy.tail),
            Strategy::FewestExits => {
                1 + onward(next).filter(|&beyond| self.is_unvisited(beyond)).count() as u32
            }
        };
        let mut ranked: ArrayVec<_, 4> = onward(cell).map(|next| (rank(&next), next)).collect();
        ranked.sort_unstable();
        self.path.push(PathStep {
            cell,
            eaten,
            untried: ranked.into_iter().rev().map(|(_, next)| next).collect(),
        });
    }

    fn path_to(&self, end: Cell) -> Vec<Cell> {
        let back = std::iter::successors(Some(end), |cell| Some(self.entered.get(cell)?.1));
        let mut path: Vec<_> = back.take_while(|&cell| cell != self.occupancy.head).collect();
        path.reverse();
        path
    }
}

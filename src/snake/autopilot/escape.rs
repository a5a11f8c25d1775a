//! Proof that the snake can live on: a way into its own track, which it can then follow for ever.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::occupancy::{Ground, Occupancy};
use crate::grid::Cell;

/// The cells that one attempt may visit.
const BUDGET: usize = 4000;

pub(super) enum Escape {
    /// The snake lives if it goes this way.
    Sure(Vec<Cell>),
    /// There was too much room to search. This is the longest way that was seen.
    Roomy(Vec<Cell>),
    /// None was found. This is the longest way that was seen.
    Trapped(Vec<Cell>),
}

#[derive(Clone, Copy)]
enum Manner {
    TowardsTail,
    /// Into the tightest corner first, which uses up the room evenly while the tail moves on.
    Winding,
}

pub(super) fn find(occupancy: &Occupancy) -> Escape {
    if occupancy.is_full() {
        return Escape::Sure(Vec::new());
    }
    match Walk::new(occupancy, Manner::TowardsTail).run() {
        sure @ Escape::Sure(_) => sure,
        _ => Walk::new(occupancy, Manner::Winding).run(),
    }
}

struct Stride {
    cell: Cell,
    /// The eggs eaten up to here.
    meals: u32,
    /// The cells still to try from here, the best last.
    untried: ArrayVec<Cell, 4>,
}

/// A depth-first walk that enters each cell once.
struct Walk<'a> {
    occupancy: &'a Occupancy<'a>,
    manner: Manner,
    way: Vec<Stride>,
    /// For each cell that was entered, the move that did so and the cell before it.
    entered: FxHashMap<Cell, (u32, Cell)>,
}

impl<'a> Walk<'a> {
    fn new(occupancy: &'a Occupancy<'a>, manner: Manner) -> Self {
        Self { occupancy, manner, way: Vec::new(), entered: FxHashMap::default() }
    }

    fn run(mut self) -> Escape {
        let mut farthest = (0, self.occupancy.head);
        self.push(self.occupancy.head, 0);
        while let Some(last) = self.way.last_mut() {
            let (from, meals) = (last.cell, last.meals);
            let Some(next) = last.untried.pop() else {
                self.way.pop();
                continue;
            };
            let nth = self.way.len() as u32;
            if self.closes_loop(next, nth, meals) {
                return Escape::Sure(self.way[1..].iter().map(|stride| stride.cell).chain([next]).collect());
            }
            if self.is_untrodden(next) {
                self.entered.insert(next, (nth, from));
                self.push(next, meals + u32::from(self.occupancy.ground(next) == Ground::Egg));
                farthest = farthest.max((nth, next));
                if self.entered.len() >= BUDGET {
                    return Escape::Roomy(self.way_to(farthest.1));
                }
            }
        }
        Escape::Trapped(self.way_to(farthest.1))
    }

    /// Whether the tail will have left `cell`, which is part of the snake or of this way, by the `nth` move.
    fn closes_loop(&self, cell: Cell, nth: u32, meals: u32) -> bool {
        let before = self.way.len().checked_sub(2).map_or(self.occupancy.neck, |place| self.way[place].cell);
        let left_after = match (self.occupancy.ground(cell), self.entered.get(&cell)) {
            (Ground::Snake(moves), _) => moves,
            (_, Some(&(at, _))) if self.way.get(at as usize).is_some_and(|stride| stride.cell == cell) => {
                self.occupancy.length + at
            }
            _ => return false,
        };
        cell != before && left_after + self.occupancy.growth(nth - 1, meals) <= nth
    }

    fn is_untrodden(&self, cell: Cell) -> bool {
        matches!(self.occupancy.ground(cell), Ground::Open | Ground::Egg) && !self.entered.contains_key(&cell)
    }

    fn push(&mut self, cell: Cell, meals: u32) {
        let torus = self.occupancy.torus;
        let reluctance = |&next: &Cell| match self.manner {
            _ if !self.is_untrodden(next) => 0,
            Manner::TowardsTail => 1 + torus.distance(next, self.occupancy.tail),
            Manner::Winding => {
                1 + torus.neighbours(next).into_iter().filter(|&beyond| self.is_untrodden(beyond)).count()
                    as u32
            }
        };
        let mut ranked = torus.neighbours(cell).map(|next| (reluctance(&next), next));
        ranked.sort_unstable();
        self.way.push(Stride {
            cell,
            meals,
            untried: ranked.into_iter().rev().map(|(_, next)| next).collect(),
        });
    }

    fn way_to(&self, end: Cell) -> Vec<Cell> {
        let back = std::iter::successors(Some(end), |cell| Some(self.entered.get(cell)?.1));
        let mut way: Vec<_> = back.take_while(|&cell| cell != self.occupancy.head).collect();
        way.reverse();
        way
    }
}

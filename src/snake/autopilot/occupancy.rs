//! When each cell will be free, in the current position or after a planned path.

use rustc_hash::FxHashMap;

use crate::grid::{Cell, Terrain};
use crate::snake::Round;

/// Only this many cells at the tail end are tracked. The rest of a longer snake counts as wall.
const HORIZON: usize = 4096;

/// What the head would meet in a cell that a step leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Open,
    Egg,
    /// The snake is in it until its tail has made this many moves.
    Snake(u32),
    /// The snake is in it for longer than is tracked.
    Blocked,
}

pub(super) struct Occupancy<'a> {
    round: &'a Round,
    /// The terrain, with the gates shut that will be by then.
    pub(super) terrain: Terrain<'a>,
    /// Each cell's position along the snake's trail, from 1 at the game's tail; 0 for an egg.
    places: FxHashMap<Cell, u32>,
    /// How many cells of the trail the tail has left.
    passed: u32,
    pub(super) head: Cell,
    /// The cell behind the head, to which it can never turn.
    pub(super) neck: Cell,
    pub(super) tail: Cell,
    pub(super) length: u32,
    eggs_left: u32,
}

impl<'a> Occupancy<'a> {
    /// The game after the head has gone through `path`, of which only the last cell may hold an egg.
    pub(super) fn after(round: &'a Round, path: &[Cell]) -> Self {
        let length = round.snake(0).length() as u32;
        let eats = round.eggs().iter().any(|egg| path.last() == Some(&egg.at()));
        let passed = path.len() as u32 - u32::from(eats);
        let eggs = round.eggs().iter().map(|egg| (egg.at(), 0));
        let body = || round.snake(0).body().rev().take(HORIZON);
        let places = eggs.chain(body().zip(1..)).chain(path.iter().copied().zip(length + 1..)).collect();
        let mut backwards = path.iter().rev().copied().chain(round.snake(0).body());
        let mut next_back = || backwards.next().expect("a snake has two cells");
        Self {
            round,
            terrain: terrain_after(round, path.last()),
            places,
            passed,
            head: next_back(),
            neck: next_back(),
            tail: body().chain(path.iter().copied()).nth(passed as usize).unwrap_or(round.snake(0).tail()),
            length: length + u32::from(eats),
            eggs_left: round.eggs().len() as u32 - u32::from(eats),
        }
    }

    #[inline]
    pub(super) fn occupant(&self, cell: Cell) -> Occupant {
        match self.places.get(&cell) {
            Some(0) => Occupant::Egg,
            Some(&place) if place > self.passed => Occupant::Snake(place - self.passed),
            None if self.round.snake_at(cell).is_some() => Occupant::Blocked,
            _ => Occupant::Open,
        }
    }

    /// Whether the head can enter `cell` on its `nth` move from now, if it eats nothing before.
    #[inline]
    pub(super) fn is_free(&self, cell: Cell, nth: u32) -> bool {
        match self.occupant(cell) {
            Occupant::Open | Occupant::Egg => true,
            Occupant::Snake(moves) => moves <= nth && (nth > 1 || cell != self.neck),
            Occupant::Blocked => false,
        }
    }

    /// Whether `path` starts at the head and meets no shut gate, and no cell of the snake too soon, given the eggs on it.
    pub(super) fn allows(&self, path: &[Cell]) -> bool {
        let mut tail_moves = 1;
        !path.is_empty()
            && [self.head].iter().chain(path).zip(path).all(|(&from, &cell)| {
                let is_free =
                    self.terrain.heading_between(from, cell).is_some() && self.is_free(cell, tail_moves);
                tail_moves += u32::from(self.occupant(cell) != Occupant::Egg);
                is_free
            })
    }

    /// The most that the snake is likely to grow on a path of this many cells, with `eaten` known eggs among them.
    pub(super) fn growth(&self, cells: u32, eaten: u32) -> u32 {
        if eaten < self.eggs_left {
            return eaten;
        }
        // The next batch may fall anywhere, so allow for three times this path's share of it.
        let (level, batch) = (self.round.level(), u32::from(self.round.level().eggs()));
        let share = batch * cells / (level.free_cells() as u32).saturating_sub(self.length).max(1);
        (eaten + 3 + 3 * share).min(cells)
    }

    pub(super) fn is_full(&self) -> bool {
        self.terrain.is_plain() && self.length as usize == self.round.level().free_cells()
    }
}

/// The terrain once the head is on `head`. Eating an egg there opens its gates, and a new batch shuts them all.
fn terrain_after<'a>(round: &'a Round, head: Option<&Cell>) -> Terrain<'a> {
    let left = round.eggs().iter().filter(|egg| head != Some(&egg.at())).map(|egg| egg.value());
    match left.clone().next() {
        Some(_) => round.level().terrain().with_gates_shut(left),
        None => round.level().terrain().with_gates_shut(1..=round.batch_size()),
    }
}

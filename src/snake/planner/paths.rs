//! Breadth-first searches over a level's floor, which is numbered once so that they are fast.

use crate::grid::{Cell, Heading, Torus};
use crate::level::Level;
use crate::snake::Game;

/// The number of a wall, and the distance of a cell that has not been reached.
const NONE: u16 = u16::MAX;
/// Larger levels are not searched, as one search would take more than a slice of work should.
const MAX_FLOOR: usize = 30_000;
const MAX_AREA: usize = 1 << 18;

/// The last move of a path to an egg.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    /// The egg's index among the game's eggs.
    pub(super) egg: usize,
    /// The length of the whole path.
    pub(super) moves: u32,
    pub(super) heading: Heading,
    from: u16,
}

pub(super) struct Paths {
    torus: Torus,
    /// The number of each cell of the level, in row order.
    numbers: Vec<u16>,
    /// For each floor cell, its neighbours in the order of [`Heading::ALL`].
    neighbours: Vec<[u16; 4]>,
    /// For each floor cell, the move on which the tail leaves it; 0 if it is open, and [`NONE`] for an egg.
    free_after: Vec<u16>,
    /// For each floor cell, the moves that the last search took to it.
    moves: Vec<u16>,
    /// For each floor cell, the heading with which the last search entered it.
    entered_by: Vec<Heading>,
    queue: Vec<u16>,
}

impl Paths {
    /// `None` if the level is too large.
    pub(super) fn new(level: &Level) -> Option<Self> {
        let (torus, count) = (level.torus(), level.free_cells());
        if count > MAX_FLOOR || torus.area() > MAX_AREA {
            return None;
        }
        let floor = level.obstacles().inverted();
        let mut numbers = vec![NONE; torus.area()];
        for (cell, number) in floor.cells().zip(0..) {
            numbers[torus.index(cell)] = number;
        }
        let around = |cell| Heading::ALL.map(|heading| numbers[torus.index(torus.step(cell, heading))]);
        Some(Self {
            torus,
            neighbours: floor.cells().map(around).collect(),
            numbers,
            free_after: vec![0; count],
            moves: vec![NONE; count],
            entered_by: vec![Heading::Up; count],
            queue: Vec::with_capacity(count),
        })
    }

    #[inline]
    pub(super) fn number(&self, cell: Cell) -> usize {
        self.numbers[self.torus.index(cell)].into()
    }

    /// The cells that the last search visited.
    pub(super) fn visited(&self) -> usize {
        self.queue.len()
    }

    /// The distance from `origin` to every floor cell, by number. Only walls are in the way.
    pub(super) fn distances_from(&mut self, origin: Cell) -> Vec<u16> {
        self.restart(origin);
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done) {
            done += 1;
            for next in self.neighbours[usize::from(cell)] {
                if next != NONE && self.moves[usize::from(next)] == NONE {
                    self.moves[usize::from(next)] = self.moves[usize::from(cell)] + 1;
                    self.queue.push(next);
                }
            }
        }
        self.moves.clone()
    }

    /// Finds the shortest path of at most `limit` moves into each side of each egg. A path crosses no other
    /// egg, and enters a cell of the body only after the tail has left it. Returns whether the snake seems to
    /// have room to survive.
    pub(super) fn find_arrivals(&mut self, game: &Game, limit: u64, arrivals: &mut Vec<Arrival>) -> bool {
        self.free_after.fill(0);
        for (cell, moves) in game.body().rev().zip(1..) {
            let number = self.number(cell);
            self.free_after[number] = moves;
        }
        for egg in game.eggs() {
            let number = self.number(egg.at());
            self.free_after[number] = NONE;
        }
        self.restart(game.head());
        self.entered_by[usize::from(self.queue[0])] = game.heading();
        arrivals.clear();

        let mut done = 0;
        while let Some(&from) = self.queue.get(done) {
            done += 1;
            let moves = self.moves[usize::from(from)] + 1;
            if u64::from(moves) > limit {
                return true;
            }
            // Going straight on is tried first, which gives paths with few turns. The snake cannot reverse.
            let ahead = self.entered_by[usize::from(from)] as usize;
            for side in [ahead, (ahead + 1) % 4, (ahead + 3) % 4] {
                let next = self.neighbours[usize::from(from)][side];
                let index = usize::from(next);
                if next == NONE || self.moves[index] != NONE {
                    continue;
                }
                if self.free_after[index] <= moves {
                    self.moves[index] = moves;
                    self.entered_by[index] = Heading::ALL[side];
                    self.queue.push(next);
                } else if self.free_after[index] == NONE {
                    let egg = game.eggs().iter().take_while(|egg| self.number(egg.at()) != index).count();
                    arrivals.push(Arrival { egg, moves: moves.into(), heading: Heading::ALL[side], from });
                }
            }
        }
        self.queue.len() > game.length()
    }

    /// The moves of a path that the last call of [`find_arrivals`](Self::find_arrivals) found.
    pub(super) fn path(&self, arrival: Arrival) -> Vec<Heading> {
        let mut path = vec![arrival.heading; arrival.moves as usize];
        let mut cell = usize::from(arrival.from);
        for heading in path.iter_mut().rev().skip(1) {
            *heading = self.entered_by[cell];
            cell = self.neighbours[cell][heading.opposite() as usize].into();
        }
        path
    }

    fn restart(&mut self, origin: Cell) {
        let origin = self.number(origin);
        self.moves.fill(NONE);
        self.moves[origin] = 0;
        self.queue.clear();
        self.queue.push(origin as u16);
    }
}

//! Breadth-first searches over a level's terrain, whose steps are looked up once so that they are fast. Here,
//! floor includes currents and gates.

use crate::grid::{Cell, Heading, Torus};
use crate::level::Level;
use crate::snake::Round;

/// The number of a wall, and the distance of a cell that has not been reached.
const NONE: u16 = u16::MAX;
/// The move on which a shut gate comes free, which no search gets to.
const SHUT: u16 = NONE - 1;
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
    /// For each floor cell, where each step leads with the gates open, in the order of [`Heading::ALL`].
    steps: Vec<[u16; 4]>,
    /// For each floor cell, where a step with each heading comes from.
    steps_back: Vec<[u16; 4]>,
    gates: Vec<Cell>,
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
        let (terrain, torus) = (level.terrain(), level.torus());
        let floor = (torus.area() <= MAX_AREA).then(|| terrain.passable())?;
        let count = Some(floor.count()).filter(|&count| count <= MAX_FLOOR)?;
        let mut numbers = vec![NONE; torus.area()];
        for (cell, number) in floor.cells().zip(0..) {
            numbers[torus.index(cell)] = number;
        }
        let number = |cell: Option<Cell>| cell.map_or(NONE, |cell| numbers[torus.index(cell)]);
        let steps_back = |cell| Heading::ALL.map(|heading| number(terrain.step_back(cell, heading)));
        Some(Self {
            torus,
            steps: floor.cells().map(|cell| terrain.steps(cell).map(number)).collect(),
            steps_back: floor.cells().map(steps_back).collect(),
            gates: terrain.gates().collect(),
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

    /// The distance from `origin` to every floor cell, by number. Gates count as open.
    pub(super) fn distances_from(&mut self, origin: Cell) -> Vec<u16> {
        self.restart(origin);
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done) {
            done += 1;
            for next in self.steps[usize::from(cell)] {
                if next != NONE && self.moves[usize::from(next)] == NONE {
                    self.moves[usize::from(next)] = self.moves[usize::from(cell)] + 1;
                    self.queue.push(next);
                }
            }
        }
        self.moves.clone()
    }

    /// Finds the shortest path of at most `limit` moves into each side of each egg. A path crosses no other
    /// egg or shut gate, and enters a cell of the body only after the tail has left it. Returns whether the snake seems to
    /// have room to survive.
    pub(super) fn find_arrivals(&mut self, round: &Round, limit: u64, arrivals: &mut Vec<Arrival>) -> bool {
        self.free_after.fill(0);
        for (cell, moves) in round.snake(0).body().rev().zip(1..) {
            let number = self.number(cell);
            self.free_after[number] = moves;
        }
        let terrain = round.terrain();
        for &gate in self.gates.iter().filter(|&&gate| terrain.is_shut(gate)) {
            let number = self.number(gate);
            self.free_after[number] = SHUT;
        }
        for egg in round.eggs() {
            let number = self.number(egg.at());
            self.free_after[number] = NONE;
        }
        self.restart(round.snake(0).head());
        self.entered_by[usize::from(self.queue[0])] = round.snake(0).heading();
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
                let next = self.steps[usize::from(from)][side];
                let index = usize::from(next);
                if next == NONE || self.moves[index] != NONE {
                    continue;
                }
                if self.free_after[index] <= moves {
                    self.moves[index] = moves;
                    self.entered_by[index] = Heading::ALL[side];
                    self.queue.push(next);
                } else if self.free_after[index] == NONE {
                    let egg = round.eggs().iter().take_while(|egg| self.number(egg.at()) != index).count();
                    arrivals.push(Arrival { egg, moves: moves.into(), heading: Heading::ALL[side], from });
                }
            }
        }
        self.queue.len() > round.snake(0).length()
    }

    /// The moves of a path that the last call of [`find_arrivals`](Self::find_arrivals) found.
    pub(super) fn path(&self, arrival: Arrival) -> Vec<Heading> {
        let mut path = vec![arrival.heading; arrival.moves as usize];
        let mut cell = usize::from(arrival.from);
        for heading in path.iter_mut().rev().skip(1) {
            *heading = self.entered_by[cell];
            cell = self.steps_back[cell][*heading as usize].into();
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

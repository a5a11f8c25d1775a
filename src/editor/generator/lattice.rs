//! A coarse grid of chambers laid over a level, and a random choice of which neighbours are joined.

use std::ops::Range;

use crate::grid::{Cell, Heading, Mask, Torus};
use crate::random::Random;

/// Every chamber can be reached from every other, and has at least two ways out.
pub(super) struct Lattice {
    level: Torus,
    /// The chambers that are joined to their neighbour on the left.
    open_left: Mask,
    /// The chambers that are joined to their neighbour above.
    open_up: Mask,
}

impl Lattice {
    /// Fits in as many chambers of at least `least` columns and rows as it can, and at least one.
    pub(super) fn new(level: Torus, least: (u16, u16), random: &mut Random) -> Self {
        let chambers = Torus::new((level.width() / least.0).max(1), (level.height() / least.1).max(1));
        let closed = Mask::new(chambers.expect("there are no more chambers than cells"));
        let mut lattice = Self { level, open_left: closed.clone(), open_up: closed };
        lattice.join_all(random);
        lattice.open_dead_ends(random);
        lattice
    }

    pub(super) fn chambers(&self) -> Torus {
        self.open_left.torus()
    }

    /// The columns and the rows of the level that a chamber covers. Spare cells are spread evenly.
    pub(super) fn bounds(&self, chamber: Cell) -> (Range<i32>, Range<i32>) {
        let span = |index: u16, count: u16, side: u16| {
            let edge = |index: u16| i32::from(index) * i32::from(side) / i32::from(count);
            edge(index)..edge(index + 1)
        };
        (
            span(chamber.x(), self.chambers().width(), self.level.width()),
            span(chamber.y(), self.chambers().height(), self.level.height()),
        )
    }

    pub(super) fn is_open(&self, chamber: Cell, way: Heading) -> bool {
        match way {
            Heading::Left => self.open_left.contains(chamber),
            Heading::Up => self.open_up.contains(chamber),
            Heading::Right | Heading::Down => {
                self.is_open(self.chambers().step(chamber, way), way.opposite())
            }
        }
    }

    fn open(&mut self, chamber: Cell, way: Heading) {
        match way {
            Heading::Left => self.open_left.set(chamber, true),
            Heading::Up => self.open_up.set(chamber, true),
            Heading::Right | Heading::Down => self.open(self.chambers().step(chamber, way), way.opposite()),
        }
    }

    /// Makes a spanning tree by a randomised depth-first search.
    fn join_all(&mut self, random: &mut Random) {
        let chambers = self.chambers();
        let mut visited = Mask::new(chambers);
        let mut path = vec![Cell::new(0, 0)];
        while let Some(&chamber) = path.last() {
            visited.set(chamber, true);
            match random_way(random, |way| !visited.contains(chambers.step(chamber, way))) {
                Some(way) => {
                    self.open(chamber, way);
                    path.push(chambers.step(chamber, way));
                }
                None => _ = path.pop(),
            }
        }
    }

    /// Braids the maze: each chamber with only one way out gets another.
    fn open_dead_ends(&mut self, random: &mut Random) {
        for chamber in self.chambers().cells() {
            let ways_out = Heading::ALL.into_iter().filter(|&way| self.is_open(chamber, way)).count();
            if ways_out < 2
                && let Some(way) = random_way(random, |way| !self.is_open(chamber, way))
            {
                // A lone chamber is its own neighbour, so this one opening gives it two ways out.
                self.open(chamber, way);
            }
        }
    }
}

fn random_way(random: &mut Random, is_allowed: impl Fn(Heading) -> bool) -> Option<Heading> {
    let mut ways = Heading::ALL.into_iter().filter(|&way| is_allowed(way));
    let count = ways.clone().count() as u32;
    if count == 0 { None } else { ways.nth(random.below(count) as usize) }
}

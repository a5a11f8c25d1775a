//! A coarse grid of chambers laid over a level, and a random choice of which neighbours are joined.

use std::ops::Range;

use crate::grid::{Cell, Heading, Mask, Torus};
use crate::random::Random;

/// Every chamber has at least two ways out, and no single chamber cuts the others off from each other. So a snake
/// never has to leave a part of the level by the way that it came in.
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
        let visits = lattice.join_all(random);
        lattice.open_dead_ends(random);
        lattice.bypass_bottlenecks(&visits);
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

    /// Makes a spanning tree by a randomised depth-first search. Returns every chamber but the first, with the
    /// one that it was reached from, in the order of the search.
    fn join_all(&mut self, random: &mut Random) -> Vec<(Cell, Cell)> {
        let chambers = self.chambers();
        let mut visited = Mask::new(chambers);
        let mut visits = Vec::new();
        let mut path = vec![Cell::new(0, 0)];
        while let Some(&chamber) = path.last() {
            visited.set(chamber, true);
            match random_way(random, |way| !visited.contains(chambers.step(chamber, way))) {
                Some(way) => {
                    let next = chambers.step(chamber, way);
                    self.open(chamber, way);
                    visits.push((next, chamber));
                    path.push(next);
                }
                None => _ = path.pop(),
            }
        }
        visits
    }

    /// Finds articulation points as Hopcroft and Tarjan do, from the leaves of the search up. Where a subtree
    /// is joined to the rest only through its parent, it opens the wall from that subtree to the shallowest chamber that it touches.
    fn bypass_bottlenecks(&mut self, visits: &[(Cell, Cell)]) {
        let chambers = self.chambers();
        let mut depths = vec![0_u32; chambers.area()];
        for &(chamber, parent) in visits {
            depths[chambers.index(chamber)] = depths[chambers.index(parent)] + 1;
        }
        let depth_beyond =
            |(chamber, way): (Cell, Heading)| depths[chambers.index(chambers.step(chamber, way))];
        // For each subtree: the least depth that it is joined to, and the side that faces the least depth.
        let mut joined_to = depths.clone();
        let mut best_sides: Vec<_> = chambers.cells().map(|chamber| (chamber, Heading::Up)).collect();
        for &(chamber, parent) in visits.iter().rev() {
            let (index, parent) = (chambers.index(chamber), chambers.index(parent));
            let sides = Heading::ALL.map(|way| (chamber, way));
            let open_sides = sides.into_iter().filter(|&(_, way)| self.is_open(chamber, way));
            let mut least = open_sides.map(depth_beyond).fold(joined_to[index], u32::min);
            let shallower = |a, b| std::cmp::min_by_key(a, b, |&side| depth_beyond(side));
            let best = sides.into_iter().fold(best_sides[index], shallower);
            if least >= depths[parent] && depth_beyond(best) < least {
                self.open(best.0, best.1);
                least = depth_beyond(best);
            }
            joined_to[parent] = joined_to[parent].min(least);
            best_sides[parent] = shallower(best_sides[parent], best);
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

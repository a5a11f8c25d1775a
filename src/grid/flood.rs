//! A breadth-first search over the terrain.

use super::{Cell, Direction, Terrain};

/// A breadth-first search that can be paused after any cell. A ring is the cells at one distance.
#[derive(Debug)]
pub(crate) struct Flood {
    /// The cells reached so far. On plain terrain the obstacles are here too, which saves looking each one up.
    closed: Vec<u64>,
    /// The number of words in a row. It is odd, so that the cells of a column don't compete for the same cache sets.
    stride: usize,
    direction: Direction,
    origin: Cell,
    distance: u32,
    ring: Vec<Cell>,
    next_ring: Vec<Cell>,
}

impl Flood {
    pub(crate) fn new(terrain: Terrain, origin: Cell, direction: Direction) -> Self {
        let stride = terrain.obstacles.row(0).len() | 1;
        let closed = vec![0; stride * usize::from(terrain.torus().height())];
        let (ring, next_ring) = (Vec::new(), Vec::new());
        // The greatest distance makes `restart` reset every row.
        let mut flood = Self { closed, stride, direction, origin, distance: u32::MAX, ring, next_ring };
        flood.restart(terrain, origin);
        flood
    }

    /// Begins again on the same terrain.
    pub(crate) fn restart(&mut self, terrain: Terrain, origin: Cell) {
        if terrain.is_plain() {
            // Without warps, the last search cannot have left the rows round its origin.
            let torus = terrain.torus();
            let reach = self.distance.min(u32::from(torus.height())) as i32 + 1;
            for dy in (-reach..=reach).take(usize::from(torus.height())) {
                let y = torus.shift(self.origin, (0, dy)).y();
                let row = terrain.obstacles.row(y);
                self.closed[usize::from(y) * self.stride..][..row.len()].copy_from_slice(row);
            }
        } else {
            self.closed.fill(0);
        }
        self.origin = origin;
        self.distance = 0;
        self.ring.clear();
        self.next_ring.clear();
        self.close(origin);
        self.ring.push(origin);
    }

    /// The next cell that is as far from the origin as the last one.
    #[inline]
    pub(crate) fn next_in_ring(&mut self, terrain: Terrain) -> Option<Cell> {
        let cell = self.ring.pop()?;
        if terrain.is_plain() {
            terrain.torus().neighbours(cell).into_iter().for_each(|next| self.reach(next));
        } else {
            terrain.neighbours(cell, self.direction).for_each(|next| self.reach(next));
        }
        Some(cell)
    }

    /// Goes on from an exhausted ring to the cells one step farther out, and returns whether there are any.
    pub(crate) fn widen(&mut self) -> bool {
        debug_assert!(self.ring.is_empty());
        std::mem::swap(&mut self.ring, &mut self.next_ring);
        self.distance += 1;
        !self.ring.is_empty()
    }

    /// The next cell in order of distance, with that distance.
    #[inline]
    pub(crate) fn next(&mut self, terrain: Terrain) -> Option<(Cell, u32)> {
        if self.ring.is_empty() {
            self.widen();
        }
        Some((self.next_in_ring(terrain)?, self.distance))
    }

    #[inline]
    fn reach(&mut self, cell: Cell) {
        if self.close(cell) {
            self.next_ring.push(cell);
        }
    }

    /// Marks `cell` as reached. Returns whether it was still open.
    #[inline]
    fn close(&mut self, cell: Cell) -> bool {
        let word = &mut self.closed[usize::from(cell.y()) * self.stride + usize::from(cell.x() / 64)];
        let bit = 1 << (cell.x() % 64);
        let was_open = *word & bit == 0;
        *word |= bit;
        was_open
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Mask;

    fn flood(obstacles: &Mask, x: u16, y: u16) -> Flood {
        Flood::new(Terrain::plain(obstacles), Cell::new(x, y), Direction::Forwards)
    }

    fn rings(flood: &mut Flood, obstacles: &Mask, most: usize) -> Vec<usize> {
        let mut sizes = vec![];
        while sizes.len() < most && (sizes.is_empty() || flood.widen()) {
            sizes.push(std::iter::from_fn(|| flood.next_in_ring(Terrain::plain(obstacles))).count());
        }
        sizes
    }

    #[test]
    fn rings_go_round_walls_and_through_edges() {
        let obstacles = Mask::from_rows(&[".#..", "####", ".###"]).unwrap();
        assert_eq!(rings(&mut flood(&obstacles, 2, 0), &obstacles, 9), [1, 1, 1, 1]);
    }

    #[test]
    fn a_restarted_search_remembers_nothing_of_the_last() {
        let obstacles = Mask::from_rows(&["....."; 12]).unwrap();
        let whole = rings(&mut flood(&obstacles, 1, 6), &obstacles, 99);
        assert_eq!(whole.iter().sum::<usize>(), 60);
        for stopped_after in 1..10 {
            let mut flood = flood(&obstacles, 0, 0);
            rings(&mut flood, &obstacles, stopped_after);
            flood.restart(Terrain::plain(&obstacles), Cell::new(1, 6));
            assert_eq!(rings(&mut flood, &obstacles, 99), whole);
        }
    }
}

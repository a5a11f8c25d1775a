//! Searches over the floor: a quick test for a direct path, and a breadth-first search.

use super::{Cell, Mask};

/// Whether a greedy walk, in which every step is closer to `to`, gets there. If it does, no obstacle
/// lengthens the path.
pub(crate) fn is_direct_path(obstacles: &Mask, mut from: Cell, to: Cell) -> bool {
    let torus = obstacles.torus();
    for steps_left in (0..torus.distance(from, to)).rev() {
        let closer = |&next: &Cell| torus.distance(next, to) == steps_left && !obstacles.contains(next);
        // While both coordinates differ there are two closer cells to choose from, so keep near the diagonal.
        let off_diagonal = |&next: &Cell| {
            let (dx, dy) = torus.displacement(next, to);
            dx.abs().abs_diff(dy.abs())
        };
        let Some(next) = torus.neighbours(from).into_iter().filter(closer).min_by_key(off_diagonal) else {
            return false;
        };
        from = next;
    }
    true
}

/// A breadth-first search that can be paused after any cell. A ring is the cells at one distance.
#[derive(Debug)]
pub(crate) struct Flood {
    /// The obstacles and the cells reached so far.
    closed: Vec<u64>,
    /// The number of words in a row. It is odd, so that the cells of a column don't compete for the same cache sets.
    stride: usize,
    origin: Cell,
    distance: u32,
    ring: Vec<Cell>,
    next_ring: Vec<Cell>,
}

impl Flood {
    pub(crate) fn new(obstacles: &Mask, origin: Cell) -> Self {
        let stride = obstacles.row(0).len() | 1;
        let closed = vec![0; stride * usize::from(obstacles.torus().height())];
        // The greatest distance makes `restart` copy every row of the obstacles.
        let mut flood =
            Self { closed, stride, origin, distance: u32::MAX, ring: Vec::new(), next_ring: Vec::new() };
        flood.restart(obstacles, origin);
        flood
    }

    /// Begins again among the same obstacles. Only the rows that the last search can have reached are reset.
    pub(crate) fn restart(&mut self, obstacles: &Mask, origin: Cell) {
        let torus = obstacles.torus();
        let reach = self.distance.min(u32::from(torus.height())) as i32 + 1;
        for dy in (-reach..=reach).take(usize::from(torus.height())) {
            let y = torus.shift(self.origin, (0, dy)).y();
            let row = obstacles.row(y);
            self.closed[usize::from(y) * self.stride..][..row.len()].copy_from_slice(row);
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
    pub(crate) fn next_in_ring(&mut self, obstacles: &Mask) -> Option<Cell> {
        let cell = self.ring.pop()?;
        for neighbour in obstacles.torus().neighbours(cell) {
            if self.close(neighbour) {
                self.next_ring.push(neighbour);
            }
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
    pub(crate) fn next(&mut self, obstacles: &Mask) -> Option<(Cell, u32)> {
        if self.ring.is_empty() {
            self.widen();
        }
        Some((self.next_in_ring(obstacles)?, self.distance))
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

    fn rings(flood: &mut Flood, obstacles: &Mask, most: usize) -> Vec<usize> {
        let mut sizes = vec![];
        while sizes.len() < most && (sizes.is_empty() || flood.widen()) {
            sizes.push(std::iter::from_fn(|| flood.next_in_ring(obstacles)).count());
        }
        sizes
    }

    #[test]
    fn rings_go_round_walls_and_through_edges() {
        let obstacles = Mask::from_rows(&[".#..", "####", ".###"]).unwrap();
        assert_eq!(rings(&mut Flood::new(&obstacles, Cell::new(2, 0)), &obstacles, 9), [1, 1, 1, 1]);
    }

    #[test]
    fn a_restarted_search_remembers_nothing_of_the_last() {
        let obstacles = Mask::from_rows(&["....."; 12]).unwrap();
        let whole = rings(&mut Flood::new(&obstacles, Cell::new(1, 6)), &obstacles, 99);
        assert_eq!(whole.iter().sum::<usize>(), 60);
        for stopped_after in 1..10 {
            let mut flood = Flood::new(&obstacles, Cell::new(0, 0));
            rings(&mut flood, &obstacles, stopped_after);
            flood.restart(&obstacles, Cell::new(1, 6));
            assert_eq!(rings(&mut flood, &obstacles, 99), whole);
        }
    }
}

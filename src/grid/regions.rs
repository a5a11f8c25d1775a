//! The connected regions of the floor, found by union-find over the runs of floor in each row.

use std::ops::Range;

use super::{Cell, Mask};

/// The connected parts of a world's floor.
pub(crate) struct Regions {
    pub(crate) count: usize,
    /// The floor outside the largest region. Of equally large regions, the first in row order stays.
    pub(crate) pockets: Mask,
}

impl Regions {
    pub(crate) fn between(obstacles: &Mask) -> Self {
        let torus = obstacles.torus();
        let mut sets = UnionFind::default();
        let (mut first_row, mut above, mut row) = (Vec::new(), Vec::new(), Vec::new());
        for y in 0..torus.height() {
            row.clear();
            row.extend(obstacles.gaps(y).map(|columns| Run { set: sets.add(columns.len()), columns }));
            if let [left, .., right] = &row[..]
                && (left.columns.start, right.columns.end) == (0, torus.width())
            {
                sets.join(left.set, right.set);
            }
            sets.join_overlaps(&above, &row);
            if y == 0 {
                first_row.clone_from(&row);
            }
            std::mem::swap(&mut above, &mut row);
        }
        sets.join_overlaps(&above, &first_row);

        let count = sets.roots().count();
        let mut pockets = Mask::new(torus);
        if count > 1 {
            let largest = sets.roots().min_by_key(|&root| sets.0[root as usize]);
            let runs = (0..torus.height()).flat_map(|y| obstacles.gaps(y).map(move |gap| (y, gap)));
            for (set, (y, columns)) in (0..).zip(runs) {
                if Some(sets.root(set)) != largest {
                    columns.for_each(|x| pockets.set(Cell::new(x, y), true));
                }
            }
        }
        Self { count, pockets }
    }
}

#[derive(Clone)]
struct Run {
    columns: Range<u16>,
    set: u32,
}

/// An entry is its parent or, for a root, minus its number of cells.
#[derive(Default)]
struct UnionFind(Vec<i32>);

impl UnionFind {
    fn add(&mut self, cells: usize) -> u32 {
        self.0.push(-(cells as i32));
        self.0.len() as u32 - 1
    }

    fn roots(&self) -> impl Iterator<Item = u32> + '_ {
        (0..).zip(&self.0).filter(|&(_, &entry)| entry < 0).map(|(set, _)| set)
    }

    fn root(&mut self, mut set: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.0[set as usize]) {
            let Ok(grandparent) = u32::try_from(self.0[parent as usize]) else { return parent };
            self.0[set as usize] = grandparent as i32;
            set = grandparent;
        }
        set
    }

    /// The earlier root stays the root, which keeps roots in row order.
    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (earlier, later) = (a.min(b) as usize, a.max(b) as usize);
            self.0[earlier] += self.0[later];
            self.0[later] = earlier as i32;
        }
    }

    fn join_overlaps(&mut self, mut upper: &[Run], mut lower: &[Run]) {
        while let ([a, upper_rest @ ..], [b, lower_rest @ ..]) = (upper, lower) {
            if a.columns.start < b.columns.end && b.columns.start < a.columns.end {
                self.join(a.set, b.set);
            }
            if a.columns.end < b.columns.end { upper = upper_rest } else { lower = lower_rest }
        }
    }
}

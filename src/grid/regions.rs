//! The connected regions of the floor, found by union-find over the runs of floor in each row.

use std::cmp::Reverse;
use std::ops::Range;

use super::union_find::UnionFind;
use super::{Cell, Mask};

/// The connected parts of a world's floor.
pub(crate) struct Regions {
    pub(crate) count: usize,
    /// The floor outside the largest region. Of equally large regions, the first in row order counts as largest.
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
            join_overlaps(&mut sets, &above, &row);
            if y == 0 {
                first_row.clone_from(&row);
            }
            std::mem::swap(&mut above, &mut row);
        }
        join_overlaps(&mut sets, &above, &first_row);

        let count = sets.roots().count();
        let mut pockets = Mask::new(torus);
        if count > 1 {
            let largest = sets.roots().min_by_key(|&root| Reverse(sets.size(root)));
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

/// Floor cells that lie side by side in one row.
#[derive(Clone)]
struct Run {
    columns: Range<u16>,
    set: usize,
}

/// Joins the runs of two neighbouring rows wherever they share a column.
fn join_overlaps(sets: &mut UnionFind, mut upper: &[Run], mut lower: &[Run]) {
    while let ([a, upper_rest @ ..], [b, lower_rest @ ..]) = (upper, lower) {
        if a.columns.start < b.columns.end && b.columns.start < a.columns.end {
            sets.join(a.set, b.set);
        }
        if a.columns.end < b.columns.end { upper = upper_rest } else { lower = lower_rest }
    }
}

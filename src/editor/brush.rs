//! The shapes that the editor draws. Their points may lie beyond an edge, and what is drawn there wraps.

use super::flood;
use crate::grid::{Cell, Mask, Torus};

/// A column and a row that have not been wrapped, so they may be negative or beyond the level's size.
pub(crate) type Place = (i32, i32);

/// What a brush turns cells into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Wall,
    Floor,
}

/// The symmetry with which everything is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    FourWays,
    HalfTurn,
}

impl Mirror {
    pub(crate) const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::FourWays, Self::HalfTurn];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Returns the point itself, followed by its reflections.
    pub(crate) fn images(self, torus: Torus, (x, y): Place) -> impl Iterator<Item = Place> {
        let (far_x, far_y) = (i32::from(torus.width()) - 1 - x, i32::from(torus.height()) - 1 - y);
        let is = |mirror| self == mirror || self == Self::FourWays;
        let reflections = [
            is(Self::LeftRight).then_some((far_x, y)),
            is(Self::TopBottom).then_some((x, far_y)),
            is(Self::HalfTurn).then_some((far_x, far_y)),
        ];
        std::iter::once((x, y)).chain(reflections.into_iter().flatten())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brush {
    pub(crate) ink: Ink,
    pub(crate) mirror: Mirror,
}

impl Brush {
    /// Draws a line whose cells meet side to side, so that a slanted wall joins up and a slanted passage
    /// can be walked.
    pub(crate) fn line(self, obstacles: &mut Mask, from: Place, to: Place) {
        let torus = obstacles.torus();
        for (x, y) in line_points(from, to).flat_map(|point| self.mirror.images(torus, point)) {
            obstacles.set(torus.wrap(x, y), self.ink == Ink::Wall);
        }
    }

    /// Draws the outline of the rectangle with these opposite corners.
    pub(crate) fn rectangle(self, obstacles: &mut Mask, from: Place, to: Place) {
        for corner in [(from.0, to.1), (to.0, from.1)] {
            self.line(obstacles, from, corner);
            self.line(obstacles, corner, to);
        }
    }

    /// Fills the rectangle with these opposite corners.
    pub(crate) fn block(self, obstacles: &mut Mask, from: Place, to: Place) {
        let torus = obstacles.torus();
        for (from, to) in self.mirror.images(torus, from).zip(self.mirror.images(torus, to)) {
            // The top row of `edges` marks the block's columns, and the left column of `sides` its rows.
            let (mut edges, mut sides) = (Mask::new(torus), Mask::new(torus));
            line_points((from.0, 0), (to.0, 0)).for_each(|(x, y)| edges.set(torus.wrap(x, y), true));
            line_points((0, from.1), (0, to.1)).for_each(|(x, y)| sides.set(torus.wrap(x, y), true));
            self.cover(
                obstacles,
                |y, word| if sides.contains(Cell::new(0, y)) { edges.row(0)[word] } else { 0 },
            );
        }
    }

    /// Flood-fills the connected floor, or the connected wall, that `at` lies in.
    pub(crate) fn fill(self, obstacles: &mut Mask, at: Place) {
        let torus = obstacles.torus();
        for (x, y) in self.mirror.images(torus, at) {
            let seed = torus.wrap(x, y);
            if obstacles.contains(seed) != (self.ink == Ink::Wall) {
                let area = flood::connected_area(obstacles, seed);
                self.cover(obstacles, |y, word| area.row(y)[word]);
            }
        }
    }

    fn cover(self, obstacles: &mut Mask, covered: impl Fn(u16, usize) -> u64) {
        *obstacles = Mask::from_words(obstacles.torus(), |y, word| match self.ink {
            Ink::Wall => obstacles.row(y)[word] | covered(y, word),
            Ink::Floor => obstacles.row(y)[word] & !covered(y, word),
        });
    }
}

/// The points of a 4-connected line: each step changes either the column or the row.
fn line_points(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let (columns, rows) = (i64::from(across.abs()), i64::from(down.abs()));
    let steps = std::iter::successors(Some((0, 0)), move |&(column, row)| {
        let column_is_due = (2 * column + 1) * rows < (2 * row + 1) * columns;
        Some(if column_is_due { (column + 1, row) } else { (column, row + 1) })
    });
    let placed = move |(column, row): (i64, i64)| {
        (from.0 + column as i32 * across.signum(), from.1 + row as i32 * down.signum())
    };
    steps.take((columns + rows + 1) as usize).map(placed)
}

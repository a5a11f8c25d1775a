//! The shapes that the editor draws. Their points may lie beyond an edge, and what is drawn there wraps.

use std::ops::RangeInclusive;

use super::{Area, Place, corner_around, flood};
use crate::grid::{Mask, Torus};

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
    /// The side of the square that draws lines and outlines, from 1 to [`MAX_SIZE`](Self::MAX_SIZE).
    pub(crate) size: u8,
}

impl Brush {
    pub(crate) const MAX_SIZE: u8 = 9;

    /// The columns, or the rows, that a brush of this size covers, counted from the cursor.
    pub(crate) fn reach(size: u8) -> RangeInclusive<i32> {
        -(i32::from(size) - 1) / 2..=i32::from(size) / 2
    }

    /// Draws a line whose cells meet side to side, so that a slanted wall joins up and a slanted passage
    /// can be walked.
    pub(crate) fn line(self, obstacles: &mut Mask, from: Place, to: Place) {
        for (x, y) in line_points(from, to) {
            for dy in Self::reach(self.size) {
                for dx in Self::reach(self.size) {
                    self.dot(obstacles, (x + dx, y + dy));
                }
            }
        }
    }

    /// Draws the outline of the ellipse that fits in the rectangle with these opposite corners.
    pub(crate) fn ellipse(self, obstacles: &mut Mask, from: Place, to: Place) {
        let rows: Vec<_> = ellipse_rows(from, to).collect();
        for (index, &(y, left, right)) in rows.iter().enumerate() {
            // The outline reaches in as far as the narrower of the rows above and below, so it has no gap.
            let inward = match (rows.get(index.wrapping_sub(1)), rows.get(index + 1)) {
                (Some(above), Some(below)) => (above.1.max(below.1) - left).max(0),
                _ => right - left,
            };
            self.line(obstacles, (left, y), (left + inward, y));
            self.line(obstacles, (right - inward, y), (right, y));
        }
    }

    /// Fills the ellipse that fits in the rectangle with these opposite corners.
    pub(crate) fn solid_ellipse(self, obstacles: &mut Mask, from: Place, to: Place) {
        for (y, left, right) in ellipse_rows(from, to) {
            for x in left..=right {
                self.dot(obstacles, (x, y));
            }
        }
    }

    /// Inks the cells under the walls of a stamp that is centred on a cell. Its floor changes nothing.
    pub(crate) fn stamp(self, obstacles: &mut Mask, stamp: &Mask, centre: Place) {
        let (left, top) = corner_around(centre, stamp.torus());
        for cell in stamp.cells() {
            self.dot(obstacles, (left + i32::from(cell.x()), top + i32::from(cell.y())));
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
            let block = Area::between(torus, from, to).cells(torus);
            self.cover(obstacles, |y, word| block.row(y)[word]);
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

    fn dot(self, obstacles: &mut Mask, at: Place) {
        let torus = obstacles.torus();
        for (x, y) in self.mirror.images(torus, at) {
            obstacles.set(torus.wrap(x, y), self.ink == Ink::Wall);
        }
    }

    /// Inks the cells that `covered` gives, for each row and each word of it.
    fn cover(self, obstacles: &mut Mask, covered: impl Fn(u16, usize) -> u64) {
        *obstacles = Mask::from_words(obstacles.torus(), |y, word| match self.ink {
            Ink::Wall => obstacles.row(y)[word] | covered(y, word),
            Ink::Floor => obstacles.row(y)[word] & !covered(y, word),
        });
    }
}

/// Each row of an ellipse, with its first and last column. A cell is inside if its centre is.
fn ellipse_rows(from: Place, to: Place) -> impl Iterator<Item = (i32, i32, i32)> {
    let (left, right, top, bottom) = (from.0.min(to.0), from.0.max(to.0), from.1.min(to.1), from.1.max(to.1));
    let (width, height) = (i128::from(right - left + 1), i128::from(bottom - top + 1));
    (top..=bottom).map(move |y| {
        // Lengths are in half cells from the middle, which keeps the arithmetic exact.
        let down = i128::from(2 * y - top - bottom);
        // The middle rows are always full, so that a thin ellipse still reaches the cursor.
        let across = if down.abs() <= 1 {
            width
        } else {
            (width.pow(2) * (height.pow(2) - down.pow(2))).isqrt() / height
        };
        let inset = ((width - across) / 2).min((width - 1) / 2) as i32;
        (y, left + inset, right - inset)
    })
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

//! The shapes that the editor draws. Their points may lie beyond an edge, and what is drawn there wraps.

use std::ops::RangeInclusive;

use super::place::line_points;
use super::{Area, Ink, Mirror, Piece, Place, corner_around, flood, heading_of, warps};
use crate::grid::{Cell, Feature, Torus};
use crate::level::Draft;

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

    /// The cells that [`line`](Self::line) covers, some of them more than once.
    pub(crate) fn line_cells(self, torus: Torus, from: Place, to: Place) -> impl Iterator<Item = Cell> {
        let places = line_points(from, to).flat_map(move |point| self.square(point));
        places.flat_map(move |place| self.mirror.cells(torus, place))
    }

    /// Draws a line whose cells meet side to side, so that a slanted wall joins up and a slanted passage
    /// can be walked. Currents flow along it.
    pub(crate) fn line(self, draft: &mut Draft, from: Place, to: Place) {
        let (mut brush, mut points) = (self, line_points(from, to).peekable());
        while let Some(point) = points.next() {
            if let Some(heading) =
                points.peek().and_then(|next| heading_of((next.0 - point.0, next.1 - point.1)))
            {
                brush.ink = self.ink.turned(|_| heading);
            }
            brush.dab(draft, point);
        }
    }

    /// Draws the outline of the ellipse that fits in the rectangle with these opposite corners.
    pub(crate) fn ellipse(self, draft: &mut Draft, from: Place, to: Place) {
        let rows: Vec<_> = ellipse_rows(from, to).collect();
        for (index, &(y, left, right)) in rows.iter().enumerate() {
            // The outline reaches in as far as the narrower of the rows above and below, so it has no gap.
            let inward = match (rows.get(index.wrapping_sub(1)), rows.get(index + 1)) {
                (Some(above), Some(below)) => (above.1.max(below.1) - left).max(0),
                _ => right - left,
            };
            for x in (left..=left + inward).chain(right - inward..=right) {
                self.dab(draft, (x, y));
            }
        }
    }

    /// Fills the ellipse that fits in the rectangle with these opposite corners.
    pub(crate) fn solid_ellipse(self, draft: &mut Draft, from: Place, to: Place) {
        for (y, left, right) in ellipse_rows(from, to) {
            for x in left..=right {
                self.dot(draft, (x, y));
            }
        }
    }

    /// Copies all but the floor of a stamp that is centred on a cell. A brush of floor erases in its shape.
    pub(crate) fn stamp(self, draft: &mut Draft, stamp: &Piece, centre: Place) {
        let (torus, (left, top)) = (draft.obstacles.torus(), corner_around(centre, stamp.size()));
        let place_of = |cell: Cell| (left + i32::from(cell.x()), top + i32::from(cell.y()));
        for cell in stamp.obstacles().cells() {
            let ink = match stamp.features.get(cell) {
                _ if self.ink == Ink::Floor => Ink::Floor,
                Some(Feature::Warp(_)) => continue,
                feature => feature.map_or(Ink::Wall, Ink::Feature),
            };
            Self { ink, ..self }.dot(draft, place_of(cell));
        }
        // Each copy of a pair of warps needs a number of its own.
        for number in (1..=Feature::MAX_NUMBER).filter(|_| self.ink != Ink::Floor) {
            for reflection in self.mirror.reflections() {
                let ends = stamp.features.warps_numbered(number);
                let ends = ends.map(|cell| reflection.cell(torus, place_of(cell)));
                warps::add(draft, &ends.collect::<Vec<_>>());
            }
        }
    }

    /// Draws the outline of the rectangle with these opposite corners. Currents flow round it, and out at `from`.
    pub(crate) fn rectangle(self, draft: &mut Draft, from: Place, to: Place) {
        if from.0 == to.0 || from.1 == to.1 {
            return self.line(draft, from, to);
        }
        for side in [from, (to.0, from.1), to, (from.0, to.1), from].windows(2) {
            self.line(draft, side[0], side[1]);
        }
    }

    /// Fills the rectangle with these opposite corners.
    pub(crate) fn block(self, draft: &mut Draft, from: Place, to: Place) {
        let torus = draft.obstacles.torus();
        for reflection in self.mirror.reflections().rev() {
            let block = Area::between(torus, reflection.place(torus, from), reflection.place(torus, to));
            self.ink.turned(|heading| reflection.heading(heading)).cover(draft, &block.cells(torus));
        }
    }

    /// Flood-fills the cells that are like the one at `at`, and connected to it.
    pub(crate) fn fill(self, draft: &mut Draft, at: Place) {
        let torus = draft.obstacles.torus();
        let seeds = self.mirror.reflections().map(|reflection| (reflection, reflection.cell(torus, at)));
        let seeds: Vec<_> =
            seeds.map(|(reflection, seed)| (reflection, seed, Ink::at(draft, seed))).collect();
        for (reflection, seed, old) in seeds {
            // An earlier fill may have reached this seed already.
            if Ink::at(draft, seed) == old {
                let area = flood::connected_area(&old.cells(draft), seed);
                self.ink.turned(|heading| reflection.heading(heading)).cover(draft, &area);
            }
        }
    }

    fn square(self, (x, y): Place) -> impl Iterator<Item = Place> {
        Self::reach(self.size).flat_map(move |dy| Self::reach(self.size).map(move |dx| (x + dx, y + dy)))
    }

    fn dab(self, draft: &mut Draft, at: Place) {
        self.square(at).for_each(|place| self.dot(draft, place));
    }

    /// The cell itself comes last, so that a current on a mirror's axis points as it was drawn.
    fn dot(self, draft: &mut Draft, at: Place) {
        for reflection in self.mirror.reflections().rev() {
            let cell = reflection.cell(draft.obstacles.torus(), at);
            self.ink.turned(|heading| reflection.heading(heading)).put(draft, cell);
        }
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

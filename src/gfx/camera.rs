//! Converting between the cells of a wrapping world and the pixels of the frame.

use super::{Point, Rect, Size};
use crate::grid::{Cell, Heading, Torus};

/// A view of a world of square cells that repeats without end in both directions.
///
/// "World" positions are in pixels from the corner of cell (0, 0); "screen" ones are in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    torus: Torus,
    cell: i32,
    viewport: Rect,
    origin: Point,
}

impl Camera {
    /// `origin` is the world position at the viewport's corner.
    pub fn new(torus: Torus, cell: i32, viewport: Rect, origin: Point) -> Self {
        Self { torus, cell, viewport, origin }
    }

    /// Centres the world in `area`. Along a side where it doesn't fit, it centres on `focus` instead.
    pub fn following(torus: Torus, cell: i32, area: Rect, focus: Point) -> Self {
        let world = Self::new(torus, cell, area, focus).world();
        let viewport = area.centred(Size::new(world.w.min(area.w), world.h.min(area.h)));
        let scroll = |focus: i32, world: i32, seen: i32| if world > seen { focus - seen / 2 } else { 0 };
        let origin = Point::new(scroll(focus.x, world.w, area.w), scroll(focus.y, world.h, area.h));
        Self::new(torus, cell, viewport, origin)
    }

    /// Returns the same view through another viewport, so that nothing moves on the screen.
    pub(crate) fn through(&self, viewport: Rect) -> Self {
        Self { viewport, origin: self.origin + viewport.corner() - self.viewport.corner(), ..*self }
    }

    pub fn torus(&self) -> Torus {
        self.torus
    }

    /// The side of a cell, in pixels.
    pub fn cell(&self) -> i32 {
        self.cell
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn origin(&self) -> Point {
        self.origin
    }

    pub fn world(&self) -> Size {
        Size::new(self.torus.width().into(), self.torus.height().into()).times(self.cell)
    }

    /// Whether part of the world is out of sight.
    pub(crate) fn scrolls(&self) -> bool {
        self.world().w > self.viewport.w || self.world().h > self.viewport.h
    }

    /// Where `cell` is in the world.
    pub fn square(&self, cell: Cell) -> Rect {
        Rect::new(i32::from(cell.x()) * self.cell, i32::from(cell.y()) * self.cell, self.cell, self.cell)
    }

    /// Every place on the screen where some of an area of the world shows.
    #[inline]
    pub fn places(&self, world: Rect) -> impl Iterator<Item = Rect> + use<> {
        let (view, period, from_origin) = (self.viewport, self.world(), world.corner() - self.origin);
        let first =
            |offset: i32, length: i32, period: i32| (offset + length - 1).rem_euclid(period) - (length - 1);
        let left = first(from_origin.x, world.w, period.w);
        let mut next = Point::new(left, first(from_origin.y, world.h, period.h));
        // A `flat_map` here would cost a fifth of a busy frame.
        std::iter::from_fn(move || {
            let at = Some(next).filter(|at| at.x < view.w && at.y < view.h)?;
            next = if at.x + period.w < view.w {
                at.moved(period.w, 0)
            } else {
                Point::new(left, at.y + period.h)
            };
            Some(Rect::at(view.corner() + at, world.size()))
        })
    }

    /// The cell that shows at a point of the screen, if that is in the viewport.
    pub fn cell_at(&self, screen: Point) -> Option<Cell> {
        self.viewport.contains(screen).then(|| self.cell_under(screen).0)
    }

    /// The cell at any point of the screen, and where its square is there.
    pub(crate) fn cell_under(&self, screen: Point) -> (Cell, Rect) {
        let Point { x, y } = screen - self.viewport.corner() + self.origin;
        let corner = screen.moved(-x.rem_euclid(self.cell), -y.rem_euclid(self.cell));
        let cell = self.torus.wrap(x.div_euclid(self.cell), y.div_euclid(self.cell));
        (cell, Rect::at(corner, Size::new(self.cell, self.cell)))
    }

    /// Every cell in view, with its square on the screen.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> + use<> {
        let Self { torus, cell: side, viewport, .. } = *self;
        let (first_cell, first) = self.cell_under(viewport.corner());
        (0..).zip((first.y..viewport.bottom()).step_by(side as usize)).flat_map(move |(row, y)| {
            let mut next = torus.shift(first_cell, (0, row));
            (first.x..viewport.right()).step_by(side as usize).map(move |x| {
                let cell = next;
                next = torus.step(cell, Heading::Right);
                (cell, Rect::new(x, y, side, side))
            })
        })
    }
}

//! Zooming and panning.

use crate::editor::Place;
use crate::gfx::{Camera, Point, Rect};
use crate::grid::{Cell, Torus};

/// Pixels a cell. From 8 up there are tiles.
const ZOOMS: [i32; 11] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
/// A level that would need less to fit opens in part instead.
const LEAST_FIRST_ZOOM: i32 = 4;
const CLOSE_ZOOM: i32 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    torus: Torus,
    area: Rect,
    cell: i32,
    /// The world position in the middle of the area, along a side where the world doesn't fit.
    focus: Point,
}

impl View {
    pub(super) fn new(torus: Torus, area: Rect) -> Self {
        let mut view = Self { torus, area, cell: 1, focus: Point::default() };
        view.fit();
        if view.cell < LEAST_FIRST_ZOOM {
            view.zoom_to(CLOSE_ZOOM, area.centre());
        }
        view
    }

    pub(super) fn is_of(&self, torus: Torus, area: Rect) -> bool {
        (self.torus, self.area) == (torus, area)
    }

    pub(super) fn area(&self) -> Rect {
        self.area
    }

    pub(super) fn camera(&self) -> Camera {
        Camera::following(self.torus, self.cell, self.area, self.focus)
    }

    /// Shows the whole world, or as much of it as the smallest zoom can.
    pub(super) fn fit(&mut self) {
        let (width, height) = (self.torus.width(), self.torus.height());
        let most = ((self.area.w - 4) / i32::from(width)).min((self.area.h - 4) / i32::from(height));
        self.cell = ZOOMS.into_iter().rfind(|&cell| cell <= most).unwrap_or(ZOOMS[0]);
        self.centre_on(Cell::new(width / 2, height / 2));
    }

    pub(super) fn centre_on(&mut self, cell: Cell) {
        self.focus = self.camera().square(cell).centre();
    }

    /// Zooms in by so many steps, or out, about a point of the screen.
    pub(super) fn zoom(&mut self, steps: i32, pivot: Point) {
        let now = ZOOMS.partition_point(|&cell| cell < self.cell);
        self.zoom_to(ZOOMS[now.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1)], pivot);
    }

    /// Slides the world across the screen.
    pub(super) fn drag(&mut self, by: Point) {
        self.focus = self.focus - by;
    }

    /// Pans no further than it takes to bring `cell` well into view.
    pub(super) fn reveal(&mut self, cell: Cell) {
        let (away, world) = (self.camera().square(cell).centre() - self.focus, self.camera().world());
        let excess = |away: i32, period: i32, seen: i32| {
            let (away, reach) = ((away + period / 2).rem_euclid(period) - period / 2, seen * 3 / 8);
            away - away.clamp(-reach, reach)
        };
        self.focus =
            self.focus.moved(excess(away.x, world.w, self.area.w), excess(away.y, world.h, self.area.h));
    }

    /// What lies under a point of the screen. Past an edge the numbers go on, so that a drag can cross it.
    pub(super) fn place_at(&self, screen: Point) -> Place {
        let world = self.world_at(screen);
        (world.x.div_euclid(self.cell), world.y.div_euclid(self.cell))
    }

    /// How many cells a long step of the cursor covers.
    pub(super) fn stride(&self) -> i32 {
        if self.camera().scrolls() { (self.area.h / self.cell / 2).max(5) } else { 5 }
    }

    fn world_at(&self, screen: Point) -> Point {
        let camera = self.camera();
        screen - camera.viewport().corner() + camera.origin()
    }

    fn zoom_to(&mut self, cell: i32, pivot: Point) {
        let (world, period) = (self.world_at(pivot), self.camera().world());
        let scaled = |at: i32, period: i32| at.rem_euclid(period) * cell / self.cell;
        self.focus =
            Point::new(scaled(world.x, period.w), scaled(world.y, period.h)) + self.area.centre() - pivot;
        self.cell = cell;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(40, 48, 488, 276);

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let (mut view, pointer) = (View::new(Torus::new(4096, 4096).unwrap(), AREA), Point::new(100, 290));
        let under = view.camera().cell_at(pointer);
        for steps in [1, 1, 3, -2, -4, 20] {
            view.zoom(steps, pointer);
            assert_eq!(view.camera().cell_at(pointer), under);
        }
    }

    #[test]
    fn a_revealed_cell_is_in_view_even_across_the_seam() {
        let mut view = View::new(Torus::new(300, 200).unwrap(), AREA);
        for cell in [Cell::new(0, 0), Cell::new(299, 199), Cell::new(150, 7)] {
            view.reveal(cell);
            assert!(view.camera().cells().any(|(seen, _)| seen == cell), "{cell}");
        }
    }
}

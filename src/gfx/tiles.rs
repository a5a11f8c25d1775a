//! Covering a viewport with opaque tiles. It goes by scanline, so that memory is written in order.

use arrayvec::ArrayVec;

use super::frame::Pixel;
use super::rows::widen;
use super::{Camera, Frame, Point, Rect, Sprite, fixed};
use crate::grid::{Cell, Heading};

/// How many tiles of a row are looked up at once.
const BATCH: i32 = fixed::STRIP_TILES as i32;

impl Frame<'_> {
    /// Draws the tile of every cell in view. A tile enlarged by `scale` must be the size of a cell.
    pub fn tiles<'t>(&mut self, camera: &Camera, scale: i32, mut tile_of: impl FnMut(Cell) -> &'t Sprite) {
        let (area, side) = (self.visible(camera.viewport()), camera.cell());
        if area.is_empty() {
            return;
        }
        let rightwards = camera.heading_in_rules(Heading::Right);
        let (first_cell, first) = camera.cell_under(area.corner());
        for (row, y) in (0..).zip((first.y..area.bottom()).step_by(side as usize)) {
            let mut cell = camera.cell_below(first_cell, row);
            for x in (first.x..area.right()).step_by((side * BATCH) as usize) {
                let strip = Rect::new(x, y, side * BATCH, side).intersect(area);
                let mut tiles = ArrayVec::<_, { fixed::STRIP_TILES }>::new();
                for _ in (x..strip.right()).step_by(side as usize) {
                    tiles.push(tile_of(cell));
                    cell = camera.torus().step(cell, rightwards);
                }
                self.tile_strip(strip, &tiles, strip.corner() - Point::new(x, y), scale);
            }
        }
    }

    fn tile_strip(&mut self, strip: Rect, tiles: &[&Sprite], skipped: Point, scale: i32) {
        if fixed::try_tiles(self, strip, tiles, skipped, scale) {
            return;
        }
        let mut above: Option<&[Pixel]> = None;
        for (y, line) in (skipped.y..).zip(self.rows(strip)) {
            match above {
                Some(above) if y % scale != 0 => line.copy_from_slice(above),
                _ => enlarge_line(line, tiles, skipped.x as usize, y / scale, scale as usize),
            }
            above = Some(line);
        }
    }
}

fn enlarge_line(mut line: &mut [Pixel], tiles: &[&Sprite], mut skipped: usize, y: i32, scale: usize) {
    for source in tiles.iter().map(|tile| tile.row(y)) {
        let (run, rest) = line.split_at_mut((source.len() * scale - skipped).min(line.len()));
        widen(run, source, skipped, scale);
        (line, skipped) = (rest, 0);
    }
}

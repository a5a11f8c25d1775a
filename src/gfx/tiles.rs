//! Covering a viewport with opaque tiles. It goes by scanline, so that memory is written in order.

use arrayvec::ArrayVec;

use super::frame::Pixel;
use super::rows::{copy_short, widen};
use super::{Camera, Frame, Point, Rect, Sprite, fixed};
use crate::grid::{Cell, Heading};

impl Frame<'_> {
    /// Draws the tile of every cell in view. A tile enlarged by `scale` must be the size of a cell.
    pub fn tiles<'t>(&mut self, camera: &Camera, scale: i32, mut tile_of: impl FnMut(Cell) -> &'t Sprite) {
        let (area, side) = (self.visible(camera.viewport()), camera.cell());
        if area.is_empty() {
            return;
        }
        let rightwards = camera.heading_in_rules(Heading::Right);
        let strip_width = side * fixed::STRIP_TILES as i32;
        let (first_cell, first) = camera.cell_under(area.corner());
        for (row, y) in (0..).zip((first.y..area.bottom()).step_by(side as usize)) {
            let mut cell = camera.cell_below(first_cell, row);
            for x in (first.x..area.right()).step_by(strip_width as usize) {
                let strip = Rect::new(x, y, strip_width, side).intersect(area);
                let mut tiles = ArrayVec::<_, { fixed::STRIP_TILES }>::new();
                for _ in (x..strip.right()).step_by(side as usize) {
                    tiles.push(tile_of(cell));
                    cell = camera.torus().step(cell, rightwards);
                }
                self.tile_strip(strip, &tiles, strip.corner() - Point::new(x, y), scale);
            }
        }
    }

    /// Draws part of one row of tiles, starting `skipped` pixels into the first.
    fn tile_strip(&mut self, strip: Rect, tiles: &[&Sprite], skipped: Point, scale: i32) {
        if fixed::try_tiles(self, strip, tiles, skipped, scale) {
            return;
        }
        let mut above: Option<&[Pixel]> = None;
        for (y, line) in (skipped.y..).zip(self.rows(strip)) {
            match above {
                Some(above) if y % scale != 0 => line.copy_from_slice(above),
                _ => draw_line(line, tiles, skipped.x as usize, y / scale, scale as usize),
            }
            above = Some(line);
        }
    }
}

/// Fills `line` with row `y` of each tile, leaving out the first `skipped` pixels.
fn draw_line(line: &mut [Pixel], tiles: &[&Sprite], skipped: usize, y: i32, scale: usize) {
    let side = tiles[0].size().w as usize;
    let (first, rest) = line.split_at_mut((side * scale - skipped).min(line.len()));
    widen(first, tiles[0].row(y), skipped, scale);
    let (whole, last) = rest.split_at_mut(rest.len() - rest.len() % (side * scale));
    widen(last, tiles[tiles.len() - 1].row(y), 0, scale);

    let row = y as usize * side..(y as usize + 1) * side;
    let sources = tiles[1..].iter().map(|tile| &tile.pixels()[row.clone()]);
    let runs = whole.chunks_exact_mut(side * scale).zip(sources);
    if scale == 1 {
        runs.for_each(|(run, source)| copy_short(run, source));
    } else {
        runs.for_each(|(run, source)| widen(run, source, 0, scale));
    }
}

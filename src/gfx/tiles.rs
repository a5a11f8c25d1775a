//! Covering a viewport with opaque tiles. It goes by scanline, so that memory is written in order.

use arrayvec::ArrayVec;

use super::blit::widen;
use super::frame::Pixel;
use super::{Camera, Frame, Rect, Sprite};
use crate::grid::{Cell, Heading};

/// How many tiles of a row are looked up at once.
const BATCH: i32 = 128;

impl Frame<'_> {
    /// Draws the tile of every cell in view. A tile enlarged by `scale` must be the size of a cell.
    pub fn tiles<'t>(&mut self, camera: &Camera, scale: i32, mut tile_of: impl FnMut(Cell) -> &'t Sprite) {
        let (area, side) = (self.visible(camera.viewport()), camera.cell());
        if area.is_empty() {
            return;
        }
        let (first_cell, first) = camera.cell_under(area.corner());
        for (row, y) in (0..).zip((first.y..area.bottom()).step_by(side as usize)) {
            let mut cell = camera.torus().shift(first_cell, (0, row));
            for x in (first.x..area.right()).step_by((side * BATCH) as usize) {
                let strip = Rect::new(x, y, side * BATCH, side).intersect(area);
                let mut tiles = ArrayVec::<_, { BATCH as usize }>::new();
                for _ in (x..strip.right()).step_by(side as usize) {
                    tiles.push(tile_of(cell));
                    cell = camera.torus().step(cell, Heading::Right);
                }
                self.tile_strip(strip, &tiles, ((strip.x - x) as usize, strip.y - y), scale);
            }
        }
    }

    fn tile_strip(&mut self, strip: Rect, tiles: &[&Sprite], skipped: (usize, i32), scale: i32) {
        let mut above: Option<&[Pixel]> = None;
        for (y, line) in (skipped.1..).zip(self.rows(strip)) {
            match (above, tiles[0].size().w, scale) {
                (_, 16, 1) => copy_line::<16>(line, tiles, skipped.0, y),
                (_, 12, 1) => copy_line::<12>(line, tiles, skipped.0, y),
                (_, 8, 1) => copy_line::<8>(line, tiles, skipped.0, y),
                (Some(above), ..) if y % scale != 0 => line.copy_from_slice(above),
                _ => enlarge_line(line, tiles, skipped.0, y / scale, scale as usize),
            }
            above = Some(line);
        }
    }
}

/// With the width known, each tile's row is a few vector moves.
#[inline]
fn copy_line<const SIDE: usize>(line: &mut [Pixel], tiles: &[&Sprite], skipped: usize, y: i32) {
    let (first, rest) = line.split_at_mut((SIDE - skipped).min(line.len()));
    first.copy_from_slice(&tiles[0].row(y)[skipped..][..first.len()]);
    let (whole, last) = rest.as_chunks_mut::<SIDE>();
    for (run, tile) in whole.iter_mut().zip(&tiles[1..]) {
        *run = tile.rows_of::<SIDE>()[y as usize];
    }
    last.copy_from_slice(&tiles[tiles.len() - 1].row(y)[..last.len()]);
}

fn enlarge_line(mut line: &mut [Pixel], tiles: &[&Sprite], mut skipped: usize, y: i32, scale: usize) {
    for source in tiles.iter().map(|tile| tile.row(y)) {
        let (run, rest) = line.split_at_mut((source.len() * scale - skipped).min(line.len()));
        widen(run, source, skipped, scale);
        (line, skipped) = (rest, 0);
    }
}

//! Tiles and sprites at the field's usual sizes. With the width known, a row is a few vector moves.
//!
//! `SIDE` is the width of the art, and `WIDE` its width on the frame. The two entry points are compiled for
//! each width of vector, and everything that they call must be inlined to gain by it.

use std::ops::Range;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::frame::Pixel;
use super::rows::{overlay, widened};
use super::{Frame, Point, Rect, Sprite};

/// The most tiles of a row that are looked up and drawn at once.
pub(super) const STRIP_TILES: usize = 128;

/// Calls `$draw` with the constants for a pair of side and scale and gives true, or returns false if there are none.
macro_rules! at_fixed_size {
    ($size:expr, $draw:ident $arguments:tt) => {{
        match $size {
            (8, 1) => $draw::<8, 8> $arguments,
            (12, 1) => $draw::<12, 12> $arguments,
            (16, 1) => $draw::<16, 16> $arguments,
            (16, 2) => $draw::<16, 32> $arguments,
            (16, 3) => $draw::<16, 48> $arguments,
            _ => return false,
        }
        true
    }};
}

/// Draws the part of an enlarged sprite that starts at `skipped` in `area`.
///
/// Returns false, and draws nothing, if the size is not one of the usual ones.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw", "x86_64+avx2"))]
pub(super) fn try_blit(frame: &mut Frame, area: Rect, sprite: &Sprite, skipped: Point, scale: i32) -> bool {
    at_fixed_size!((sprite.size().w, scale), blit(frame, area, sprite, skipped))
}

/// As [`try_blit`], for a row of opaque tiles.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw", "x86_64+avx2"))]
pub(super) fn try_tiles(
    frame: &mut Frame,
    strip: Rect,
    tiles: &[&Sprite],
    skipped: Point,
    scale: i32,
) -> bool {
    at_fixed_size!((tiles[0].size().w, scale), tile(frame, strip, tiles, skipped))
}

#[inline(always)]
fn blit<const SIDE: usize, const WIDE: usize>(
    frame: &mut Frame,
    area: Rect,
    sprite: &Sprite,
    skipped: Point,
) {
    let (opaque, scale) = (sprite.opaque_rows(), WIDE / SIDE);
    let (left, top, width) = (skipped.x as usize, skipped.y as usize, area.w as usize);
    let shown = top.max(opaque.start * scale)..(top + area.h as usize).min(opaque.end * scale);
    let (pixels, stride) = frame.pixels_from(area.corner());
    if width == WIDE {
        each_row::<SIDE, WIDE>(sprite, shown, |y, row| {
            overlay(&mut pixels[(y - top) * stride..][..WIDE], row)
        });
    } else {
        each_row::<SIDE, WIDE>(sprite, shown, |y, row| {
            overlay(&mut pixels[(y - top) * stride..][..width], &row[left..])
        });
    }
}

/// Widens each row of the art once, however many of the `shown` rows repeat it.
#[inline(always)]
fn each_row<const SIDE: usize, const WIDE: usize>(
    sprite: &Sprite,
    shown: Range<usize>,
    mut draw: impl FnMut(usize, &[Pixel; WIDE]),
) {
    let (source, scale) = (sprite.rows_of::<SIDE>(), WIDE / SIDE);
    let (first, end) = (shown.start / scale, shown.end.div_ceil(scale));
    for (source_y, art) in (first..).zip(source.get(first..end).unwrap_or_default()) {
        let row = widened(art);
        for y in source_y * scale..(source_y + 1) * scale {
            if scale == 1 || shown.contains(&y) {
                draw(y, &row);
            }
        }
    }
}

#[inline(always)]
fn tile<const SIDE: usize, const WIDE: usize>(
    frame: &mut Frame,
    strip: Rect,
    tiles: &[&Sprite],
    skipped: Point,
) {
    let mut squares = ArrayVec::<&[[Pixel; SIDE]; SIDE], STRIP_TILES>::new();
    squares.extend(tiles.iter().map(|tile| tile.rows_of().first_chunk().expect("a tile is square")));
    let left = skipped.x as usize;
    for (y, line) in (skipped.y as usize..).zip(frame.rows(strip)) {
        // The remainder changes nothing, but saves a bounds check for each tile.
        let y = y / (WIDE / SIDE) % SIDE;
        let (first, rest) = line.split_at_mut((WIDE - left).min(line.len()));
        first.copy_from_slice(&widened::<SIDE, WIDE>(&squares[0][y])[left..][..first.len()]);
        let (whole, last) = rest.as_chunks_mut::<WIDE>();
        for (run, square) in whole.iter_mut().zip(&squares[1..]) {
            *run = widened(&square[y]);
        }
        last.copy_from_slice(&widened::<SIDE, WIDE>(&squares[squares.len() - 1][y])[..last.len()]);
    }
}

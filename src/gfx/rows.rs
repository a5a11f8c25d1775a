//! Laying one row of pixels over another, and enlarging it.

use super::Color;
use super::frame::Pixel;

/// Copies the opaque pixels of `source` over `row`. It has no branch, so the compiler can vectorise it.
#[inline(always)]
pub(super) fn overlay(row: &mut [Pixel], source: &[Pixel]) {
    for (under, over) in row.iter_mut().zip(source) {
        let (old, new) = (u32::from_le_bytes(*under), u32::from_le_bytes(*over));
        let opaque = ((new as i32) >> 31) as u32;
        *under = (new & opaque | old & !opaque).to_le_bytes();
    }
}

/// Copies a row of a tile. Overlapping copies of a fixed length take a few instructions each, where a call to
/// `memcpy` for every row would make a whole frame about 50% slower.
#[inline(always)]
pub(super) fn copy_short(line: &mut [Pixel], source: &[Pixel]) {
    const CHUNK: usize = 8;
    let length = line.len();
    if !(CHUNK..=3 * CHUNK).contains(&length) {
        return line.copy_from_slice(source);
    }
    let mut copy_at = |start: usize| line[start..][..CHUNK].copy_from_slice(&source[start..][..CHUNK]);
    copy_at(0);
    if length > 2 * CHUNK {
        copy_at(CHUNK);
    }
    copy_at(length - CHUNK);
}

/// Fills `line` with `source` at `scale` times its width, leaving out the first `skipped` enlarged pixels.
#[inline]
pub(super) fn widen(line: &mut [Pixel], source: &[Pixel], skipped: usize, scale: usize) {
    match (scale, skipped, line.len() == source.len() * scale) {
        (1, ..) => line.copy_from_slice(&source[skipped..][..line.len()]),
        (2, 0, true) => widen_whole(line, source, 2),
        (3, 0, true) => widen_whole(line, source, 3),
        (4, 0, true) => widen_whole(line, source, 4),
        _ => {
            let (first, rest) = line.split_at_mut((scale - skipped % scale).min(line.len()));
            let runs = std::iter::once(first).chain(rest.chunks_mut(scale));
            runs.zip(&source[skipped / scale..]).for_each(|(run, &pixel)| run.fill(pixel));
        }
    }
}

/// As [`widen`], for lengths that are known when compiling.
#[inline(always)]
pub(super) fn widened<const FROM: usize, const TO: usize>(source: &[Pixel; FROM]) -> [Pixel; TO] {
    let mut line = [Color::CLEAR.0; TO];
    widen_whole(&mut line, source, TO / FROM);
    line
}

#[inline(always)]
fn widen_whole(line: &mut [Pixel], source: &[Pixel], scale: usize) {
    for (run, pixel) in line.chunks_exact_mut(scale).zip(source) {
        // Copied as a word, a row becomes vector shuffles; as four bytes, it does not.
        let word = u32::from_ne_bytes(*pixel);
        for copy in run {
            *copy = word.to_ne_bytes();
        }
    }
}

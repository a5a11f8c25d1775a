//! The irregularity of coasts, hills and woods, which is the same every time.

use crate::gfx::{Point, Size};
use crate::view::particles::fraction;

/// A number from 0 to 1 that changes smoothly from place to place, in patches of about this size.
pub(super) fn noise(at: Point, patch: Size, seed: u32) -> f32 {
    let split = |at: i32, length: i32| {
        let within = at.rem_euclid(length) as f32 / length as f32;
        (at.div_euclid(length), within * within * (3.0 - 2.0 * within))
    };
    let ((column, across), (row, down)) = (split(at.x, patch.w), split(at.y, patch.h));
    let corner = |dx, dy| fraction(((column + dx + (row + dy) * 517) as u32).wrapping_add(seed * 7919));
    let edge = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
    edge(0) * (1.0 - down) + edge(1) * down
}

/// A threshold from -0.5 to 0.5, by which two colours blend in an ordered pattern.
pub(super) fn dither(at: Point) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    f32::from(BAYER[at.y as usize % 4][at.x as usize % 4]) / 16.0 - 0.5
}

//! What effects are made of. Each is computed from its age alone, so none uses the game's random numbers.

use std::f32::consts::TAU;
use std::time::Duration;

use crate::gfx::{Camera, Color, Frame, Rect, Size};
use crate::grid::{Cell, Heading};

/// Draws particles flying out of a cell, or out of one of its sides.
pub(super) fn burst(
    frame: &mut Frame,
    camera: &Camera,
    cell: Cell,
    side: Option<Heading>,
    age: f32,
    colors: [Color; 2],
) {
    if !(0.0..1.0).contains(&age) {
        return;
    }
    let outwards = side.map_or((0, 0), |side| camera.heading_on_screen(side).offset());
    let centre = camera.square(cell).centre().along(outwards, camera.cell() / 2);
    let size = ((camera.cell() as f32 / 5.0 + 1.0) * (1.0 - age)).ceil() as i32;
    for bit in 0..12 {
        let jitter = fraction(u32::from(cell.x()) * 977 + u32::from(cell.y()) * 131 + bit);
        let (dy, dx) = ((bit as f32 + jitter) / 12.0 * TAU).sin_cos();
        let reach = (camera.cell() + 8) as f32 * (0.6 + jitter) * age.sqrt();
        let world =
            Rect::around(centre.moved((dx * reach) as i32, (dy * reach) as i32), Size::new(size, size));
        camera.places(world).for_each(|at| frame.fill(at, colors[bit as usize % 2]));
    }
}

/// How far an effect has got, from 0 to 1. It is `None` before the effect starts and after it ends.
pub(super) fn age(start: Duration, length: Duration, now: Duration) -> Option<f32> {
    Some(now.checked_sub(start)?.div_duration_f32(length)).filter(|&age| age < 1.0)
}

/// Hashes `key`, so that neighbouring keys give numbers that look unrelated.
#[inline]
pub(super) fn scatter(key: u32) -> u32 {
    let mixed = key.wrapping_add(0x51ed).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b9)
}

#[inline]
pub(super) fn scatter_cell(cell: Cell) -> u32 {
    scatter(u32::from(cell.x()) << 16 | u32::from(cell.y()))
}

/// A number from 0 to 1 that looks unrelated to those of neighbouring keys.
pub(super) fn fraction(key: u32) -> f32 {
    (scatter(key) >> 8) as f32 / (1 << 24) as f32
}

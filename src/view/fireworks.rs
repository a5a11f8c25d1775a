//! The fireworks of the ending.

use std::f32::consts::TAU;
use std::time::Duration;

use super::particles::{fraction, scatter};
use crate::gfx::{Color, Frame, Point, Rect, Size};

/// A rocket is launched this often, which keeps bursts below three a second.
const ROCKET_INTERVAL: f32 = 0.45;
const CLIMB_SECONDS: f32 = 0.6;
const BURST_SECONDS: f32 = 1.6;

pub(crate) fn draw(frame: &mut Frame, area: Rect, age: Duration) {
    let mut frame = frame.clipped(area);
    let point_at = |across: f32, down: f32| {
        area.corner().moved((across * area.w as f32) as i32, (down * area.h as f32) as i32)
    };
    let latest = (age.as_secs_f32() / ROCKET_INTERVAL) as u32;
    for rocket in latest.saturating_sub(5)..=latest {
        let key = scatter(rocket);
        let top = point_at(0.06 + 0.88 * fraction(key), 0.1 + 0.5 * fraction(key ^ 1));
        let seconds = age.as_secs_f32() - rocket as f32 * ROCKET_INTERVAL;
        if seconds < CLIMB_SECONDS {
            let remaining = (1.0 - seconds / CLIMB_SECONDS).powi(2);
            frame.fill(
                Rect::new(top.x, top.y + ((area.bottom() - top.y) as f32 * remaining) as i32, 2, 6),
                Color::SAND,
            );
        } else {
            let color = [Color::GOLD, Color::PINK, Color::TEAL, Color::LIME, Color::ORANGE, Color::SKY]
                [rocket as usize % 6];
            draw_burst(&mut frame, top, (seconds - CLIMB_SECONDS) / BURST_SECONDS, color);
        }
    }
}

/// Draws rays of sparks that slow down, fall and fade as `progress` goes from 0 to 1.
fn draw_burst(frame: &mut Frame, centre: Point, progress: f32, color: Color) {
    if progress >= 1.0 {
        return;
    }
    let color = color.dimmed((16.0 * (1.0 - progress)).clamp(3.0, 8.0) as u32);
    for ray in 0..24 {
        let (dy, dx) = (ray as f32 / 24.0 * TAU).sin_cos();
        for spark in 0..5 {
            let progress = (progress - spark as f32 * 0.035).max(0.0);
            let reach = if ray % 2 == 0 { 62.0 } else { 42.0 } * (1.0 - (1.0 - progress).powi(3));
            let at = centre.moved((dx * reach) as i32, (dy * reach + 22.0 * progress * progress) as i32);
            frame.fill(Rect::around(at, if spark == 0 { Size::new(3, 3) } else { Size::new(2, 2) }), color);
        }
    }
}

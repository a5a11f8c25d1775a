//! The pictures of the ending: a night sky with fireworks, a trophy, and a snake that circles the screen.

use std::f32::consts::TAU;
use std::sync::LazyLock;
use std::time::Duration;

use super::particles::{fraction, scatter};
use super::snake::{self, Pose};
use super::theme::{Art, Theme};
use crate::formats::options::Look;
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::Draft;
use crate::snake::Round;

/// A rocket is launched this often, which keeps bursts below three a second.
const ROCKET_INTERVAL: f32 = 0.45;
const CLIMB_SECONDS: f32 = 0.6;
const BURST_SECONDS: f32 = 1.6;
const CELL: i32 = 16;
const MOVES_PER_SECOND: f64 = 9.0;

pub(crate) fn draw_sky(frame: &mut Frame, area: Rect, age: Duration) {
    let mut frame = frame.clipped(area);
    frame.fill(area, Color::NIGHT);
    let point_at = |across: f32, down: f32| {
        area.corner().moved((across * area.w as f32) as i32, (down * area.h as f32) as i32)
    };
    for star in 0..140 {
        frame.dot(
            point_at(fraction(star * 2), fraction(star * 2 + 1)),
            if star % 4 == 0 { Color::MIST } else { Color::STEEL },
        );
    }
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

pub(crate) fn draw_trophy(frame: &mut Frame, area: Rect) {
    static TROPHY: LazyLock<Sprite> =
        LazyLock::new(|| Sprite::embedded(include_bytes!("../../sprites/trophy.png")));
    frame.blit_centred(&TROPHY, area, 2);
}

/// A long snake that goes clockwise round the edge of an area.
pub(crate) struct LapOfHonour {
    round: Round,
    camera: Camera,
    /// The heading of each move of one lap, from the top left corner.
    lap: Vec<Heading>,
    /// The number of those moves that the snake's body had made at the start.
    head_start: usize,
    pose: Pose,
}

impl LapOfHonour {
    pub(crate) fn new(area: Rect) -> Option<Self> {
        let torus = Torus::new(u16::try_from(area.w / CELL).ok()?, u16::try_from(area.h / CELL).ok()?)?;
        let (across, down) = (usize::from(torus.width()) - 1, usize::from(torus.height()) - 1);
        let sides =
            [(Heading::Right, across), (Heading::Down, down), (Heading::Left, across), (Heading::Up, down)];
        let lap: Vec<_> =
            sides.into_iter().flat_map(|(heading, moves)| std::iter::repeat_n(heading, moves)).collect();
        let head_start = lap.len() * 2 / 3;
        let level = Draft::new(Mask::new(torus)).with_eggs(1).check().ok()?;
        let round = Round::with_snake(&level, 0, Cell::new(0, 0), &lap[..head_start])?;
        let camera = Camera::following(torus, CELL, area, Point::default());
        Some(Self { pose: Pose::at_rest(&round), round, camera, lap, head_start })
    }

    /// Makes the moves that are due by `age`. After a long gap it makes at most a lap for each frame.
    pub(crate) fn advance_to(&mut self, age: Duration) {
        let position = age.as_secs_f64() * MOVES_PER_SECOND;
        for tick in (self.round.tick()..position.ceil() as u64).take(self.lap.len()) {
            self.round.step(&[self.lap[(self.head_start + tick as usize) % self.lap.len()]]);
        }
        self.pose = Pose::at(position, &self.round, age);
    }

    pub(crate) fn draw(&self, frame: &mut Frame, look: Look) {
        if let Some(art) = Art::for_cell(CELL) {
            // The sky is dark, so the snake takes the colours that it has in a dark world.
            snake::draw(
                frame,
                &self.camera,
                Theme::of(Some("neon"), look).skin(art),
                &self.round,
                0,
                self.pose,
            );
        }
    }
}

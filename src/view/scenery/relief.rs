//! The shape of an island, which lies round its road and its landmark.

use super::noise::noise;
use super::palette::PALETTES;
use super::trail::{Trail, sky_height};
use crate::gfx::{Point, Size};

/// Heights are worked out this far apart and blended in between, which is many times quicker.
const STEP: i32 = 4;

pub(super) struct Relief {
    columns: usize,
    heights: Vec<f32>,
    /// Where the landmark stands.
    pub(super) landmark: Point,
}

impl Relief {
    pub(super) fn new(world: usize, size: Size, trail: &Trail) -> Self {
        let (sky, landmark) = (sky_height(size), landmark_place(size, trail));
        let reach = (size.w.min(size.h) / 4).max(62) * PALETTES[world].reach / 100;
        let height_at = |at: Point| {
            let inland = distance(at, trail.inland()).min(distance(at, &[landmark]) + reach as f32 - 50.0);
            let from_edge =
                (at.x.min(size.w - at.x) - 22).min((at.y - sky - 2).min(size.h - 14 - at.y) * 3 / 2);
            // The coast is ragged only far from the road, which must stay on land.
            let bays = (noise(at, Size::new(44, 30), world as u32) - 0.5) * inland.clamp(10.0, 40.0);
            let coves = (noise(at, Size::new(12, 9), world as u32 + 9) - 0.5) * 8.0;
            (reach as f32 - inland).min(from_edge as f32 * 0.9) + bays + coves - 4.0
        };
        let (columns, rows) = (size.w / STEP + 2, size.h / STEP + 2);
        let points = (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x * STEP, y * STEP)));
        Self { columns: columns as usize, heights: points.map(height_at).collect(), landmark }
    }

    /// About how many pixels a point of the picture lies inside the coast. It is negative at sea.
    pub(super) fn height(&self, at: Point) -> f32 {
        let Point { x, y } = Point::new(at.x, at.y.max(0));
        let index = (y / STEP) as usize * self.columns + (x / STEP) as usize;
        let [across, down] = [x, y].map(|at| (at % STEP) as f32 / STEP as f32);
        let edge = |index: usize| self.heights[index] * (1.0 - across) + self.heights[index + 1] * across;
        edge(index) * (1.0 - down) + edge(index + self.columns) * down
    }
}

/// The distance to the nearest of `points`.
pub(super) fn distance(from: Point, points: &[Point]) -> f32 {
    let squared = |&point: &Point| (point.x - from.x).pow(2) + (point.y - from.y).pow(2);
    (points.iter().map(squared).min().unwrap_or(0) as f32).sqrt()
}

/// A place clear of the road, as far back and as near the middle as can be.
fn landmark_place(size: Size, trail: &Trail) -> Point {
    let rows = (sky_height(size) + 28..size.h - 40).step_by(8);
    let places = rows.flat_map(|y| (72..size.w - 72).step_by(8).map(move |x| Point::new(x, y)));
    let merit = |place: &Point| {
        let room = [8, 32].map(|up| distance(place.moved(0, -up), &trail.cells).min(48.0) as i32);
        room[0].min(room[1]) * 80 - place.y * 5 - (place.x - size.w / 2).abs()
    };
    places.max_by_key(merit).unwrap_or_default()
}

//! Draws the picture that is being imported, and its crop.

use crate::formats::image::bitmap::{Area, Bitmap, paint_over};
use crate::gfx::{Color, Point, Rect, Size, Sprite};
use crate::ui::Ui;

/// Each pixel on screen is the average of this many samples a side, so that thin lines still show.
const SAMPLES: usize = 3;
const CHEQUER: [[u8; 4]; 2] = [[150, 150, 160, 255], [190, 190, 200, 255]];

/// The part of a picture, drawn at `place`, that lies between two points of the frame.
pub(super) fn area_between(a: Point, b: Point, place: Rect, whole: Area) -> Area {
    let span = |a: i32, b: i32, length: i32, pixels: usize| {
        let [first, last] =
            [a.min(b), a.max(b) + 1].map(|at| at.clamp(0, length) as usize * pixels / length as usize);
        (first, last - first)
    };
    let (x, width) = span(a.x - place.x, b.x - place.x, place.w, whole.width);
    let (y, height) = span(a.y - place.y, b.y - place.y, place.h, whole.height);
    Area { x, y, width, height }
}

/// The picture at the largest size that fits. It is enlarged only by a whole number.
pub(super) fn thumbnail(bitmap: &Bitmap, most: Size) -> Sprite {
    let Area { width, height, .. } = bitmap.area();
    let ratio = (f64::from(most.w) / width as f64).min(f64::from(most.h) / height as f64);
    let ratio = if ratio >= 1.0 { ratio.floor() } else { ratio };
    let [columns, rows] = [width, height].map(|pixels| ((pixels as f64 * ratio) as usize).max(1));
    let samples = if ratio >= 1.0 { 1 } else { SAMPLES };
    Sprite::from_fn(Size::new(columns as i32, rows as i32), |at| {
        let mut sum = [0; 4];
        for index in 0..samples * samples {
            let (x, y) =
                (at.x as usize * samples + index % samples, at.y as usize * samples + index / samples);
            let mut shown = CHEQUER[(at.x / 4 + at.y / 4) as usize % 2];
            paint_over(
                &mut shown,
                bitmap.pixel(x * width / (columns * samples), y * height / (rows * samples)),
                255,
            );
            for (total, channel) in sum.iter_mut().zip(shown) {
                *total += usize::from(channel);
            }
        }
        Color(sum.map(|total| (total / (samples * samples)) as u8))
    })
}

/// Darkens what the crop leaves out of a picture that was drawn at `place`, and outlines the rest.
pub(super) fn draw_crop(ui: &mut Ui, place: Rect, kept: Area, whole: Area) {
    if kept == whole {
        return;
    }
    let across = |x: usize| place.x + (x * place.w as usize / whole.width) as i32;
    let down = |y: usize| place.y + (y * place.h as usize / whole.height) as i32;
    let (left, top) = (across(kept.x), down(kept.y));
    let window = Rect::new(left, top, across(kept.columns().end) - left + 1, down(kept.rows().end) - top + 1);
    for part in place.without(window.intersect(place)) {
        ui.dim(part, 3);
    }
    ui.outline(window.intersect(place).inset(-1, -1), Color::GOLD);
}

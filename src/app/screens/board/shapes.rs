//! The ellipses and dotted lines that the board is drawn with.

use crate::gfx::{Color, Frame, Point, Rect, Size};

/// Fills the ellipse that fits in `area`, one row at a time, with `fill`.
pub(super) fn ellipse(area: Rect, mut fill: impl FnMut(Rect)) {
    for row in 0..area.h {
        let height = f64::from(2 * row + 1) / f64::from(area.h) - 1.0;
        let gap = (f64::from(area.w) / 2.0 * (1.0 - (1.0 - height * height).sqrt())).round() as i32;
        fill(Rect::new(area.x + gap, area.y + row, area.w - 2 * gap, 1));
    }
}

pub(super) fn oval(frame: &mut Frame, centre: Point, size: Size, color: Color) {
    ellipse(Rect::around(centre, size), |row| frame.fill(row, color));
}

/// Returns points on the way from one place to another, about `gap` apart.
pub(super) fn along(from: Point, to: Point, gap: i32) -> impl Iterator<Item = Point> {
    let span = to - from;
    let steps = (span.x.abs().max(span.y.abs()) / gap).max(1);
    (0..=steps).map(move |step| from.moved(span.x * step / steps, span.y * step / steps))
}

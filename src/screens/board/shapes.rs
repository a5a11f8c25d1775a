//! The ellipses, dotted lines and arrows that the board is drawn with.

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

/// Draws an outlined arrow that points at `to`. It starts a little way from `from`, to leave a piece in sight.
pub(super) fn arrow(frame: &mut Frame, from: Point, to: Point, half_width: i32, color: Color) {
    let (way, width) = (to - from, f64::from(half_width));
    let length = f64::from(way.x).hypot(f64::from(way.y));
    if length == 0.0 {
        return;
    }
    let (head_length, head_width) = (3.0 * width, 2.4 * width);
    let is_inside = |at: Point| {
        let offset = at - to;
        let behind_tip = -f64::from(offset.x * way.x + offset.y * way.y) / length;
        let aside = f64::from(offset.x * way.y - offset.y * way.x).abs() / length;
        let reach =
            if behind_tip < head_length { head_width * behind_tip / head_length } else { width - 0.5 };
        (0.0..length * 0.72).contains(&behind_tip) && aside <= reach
    };
    let margin = 3 * half_width;
    let area =
        Rect::new(from.x.min(to.x), from.y.min(to.y), way.x.abs(), way.y.abs()).inset(-margin, -margin);
    frame.paint(area, |at| {
        let is_outline =
            || [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(dx, dy)| is_inside(at.moved(dx, dy)));
        if is_inside(at) { Some(color) } else { is_outline().then_some(Color::INK) }
    });
}

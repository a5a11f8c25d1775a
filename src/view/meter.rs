//! A bar that fills up.

use crate::gfx::{Color, Frame, Rect};

/// Draws a bar that is filled to `done` parts of `whole`.
pub(crate) fn draw(frame: &mut Frame, area: Rect, done: u64, whole: u64, color: Color) {
    frame.fill_rounded(area, Color::SLATE);
    let inside = area.inset(1, 1);
    let full = (u128::from(done.min(whole)) * inside.w.max(0) as u128).checked_div(whole.into());
    frame.fill(Rect { w: full.map_or(inside.w, |full| full as i32), ..inside }, color);
}

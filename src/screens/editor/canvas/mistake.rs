//! Points out what keeps the level from being played, and says how to mend it.

use crate::gfx::{Camera, Color, Frame, Rect, Size, Style};
use crate::grid::Cell;
use crate::ui::Ui;

const STYLE: Style = Style::plain(Color::WHITE);
const SIGN: Size = Size::new(7, 11);
/// The end of the status line stays in view, since a remedy often names a cell.
const COORDINATES_WIDTH: i32 = 56;

/// Frames a cell, and hangs on its corner the sign that the remedy begins with.
pub(super) fn mark(frame: &mut Frame, camera: &Camera, cell: Cell) {
    for square in camera.places(camera.square(cell)) {
        for (gap, color) in [(3, Color::INK), (2, Color::RED), (1, Color::WHITE)] {
            frame.outline(square.inset(-gap, -gap), color);
        }
        draw_sign(frame, Rect::new(square.right(), square.y - SIGN.h, SIGN.w, SIGN.h));
    }
}

/// Draws the remedy over the status line, from which it reaches a little into the canvas. It goes to the top of the
/// canvas if it would hide any of `kept_clear` there.
pub(super) fn draw_remedy(
    ui: &mut Ui,
    canvas: Rect,
    status: Rect,
    mut kept_clear: impl Iterator<Item = Rect>,
    text: &str,
) {
    let (margin, width) = (SIGN.w + 12, status.w - COORDINATES_WIDTH);
    let height = (STYLE.wrapped_height(text, width - margin - 4) + 6).max(status.h - 1);
    let bottom = Rect::new(status.x + 2, status.bottom() - 1 - height, width, height);
    let is_in_the_way = kept_clear.any(|square| !square.intersect(canvas).intersect(bottom).is_empty());
    let mut strip = if is_in_the_way { Rect { y: canvas.y + 3, ..bottom } } else { bottom };
    ui.cover(strip);
    ui.fill_rounded(strip.inset(-1, -1), Color::INK);
    ui.fill_rounded(strip, Color::WINE);
    draw_sign(ui, strip.cut_left(margin).centred(SIGN));
    ui.paragraph(Rect { w: strip.w - 4, ..strip.inset(0, 3) }, STYLE, text);
}

fn draw_sign(frame: &mut Frame, area: Rect) {
    frame.fill_rounded(area.inset(-1, -1), Color::INK);
    frame.fill_rounded(area, Color::RED);
    let stroke = Rect::new(area.centre().x - 1, area.y + 1, 3, 6);
    frame.fill(stroke, Color::WHITE);
    frame.fill(Rect { y: stroke.bottom() + 1, h: 2, ..stroke }, Color::WHITE);
}

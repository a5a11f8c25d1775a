//! Draws the notice that is up.

use super::notices::{LINES, PADDING, STYLE};
use super::{BAR_HEIGHT, Ui};
use crate::gfx::{Rect, wrap};

/// The footer has room for two lines if they are this close together.
const LINE_HEIGHT: i32 = 9;

/// Draws at the left of the footer, and covers only as many of its hints as the text needs.
pub(crate) fn draw(ui: &mut Ui) {
    let Some(page) = ui.cx.notices.page() else { return };
    let fits = |room: &Rect| room.w > 100 && wrap(page, STYLE, room.w - 2 * PADDING).count() <= LINES;
    let whole = ui.bounds().cut_bottom(BAR_HEIGHT);
    let room = ui.footer_spaces().find(fits).unwrap_or(whole);
    ui.notice_bar(room);
    let lines = || wrap(page, STYLE, room.w - 2 * PADDING).take(LINES);
    let mut rest = room.inset(PADDING, (room.h - lines().count() as i32 * LINE_HEIGHT) / 2);
    for line in lines() {
        ui.label(rest.cut_top(LINE_HEIGHT), STYLE, line);
    }
}

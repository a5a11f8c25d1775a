//! Draws the notice that is up.

use super::notices::{LINES, PADDING, STYLE};
use super::{BAR_HEIGHT, Ui};
use crate::gfx::{Rect, TIGHT_LINE_HEIGHT, wrap};

/// Draws at the left of the footer, and covers only as many of its hints as the text needs.
pub(crate) fn draw(ui: &mut Ui) {
    let Some(page) = ui.cx.notices.page() else { return };
    let fits = |room: &Rect| room.w > 100 && wrap(page, STYLE, room.w - 2 * PADDING).count() <= LINES;
    let whole = ui.bounds().cut_bottom(BAR_HEIGHT);
    let room = ui.footer_spaces().find(fits).unwrap_or(whole);
    let lines = || wrap(page, STYLE, room.w - 2 * PADDING);
    let height = lines().count() as i32 * TIGHT_LINE_HEIGHT;
    // A page that was made for a wider frame needs more lines, and so reaches above the footer.
    let bar = Rect { y: room.y.min(room.bottom() - height), h: room.h.max(height), ..room };
    ui.notice_bar(bar);
    let mut rest = bar.inset(PADDING, (bar.h - height) / 2);
    for line in lines() {
        ui.label(rest.cut_top(TIGHT_LINE_HEIGHT), STYLE, line);
    }
}

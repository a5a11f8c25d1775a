//! Where the parts of the editor lie. The canvas takes whatever a larger frame adds.

use super::commands::Command;
use crate::gfx::{Rect, Size};
use crate::ui;
use crate::ui::layout::widest;

pub(super) const MINIMAP: Size = Size::new(96, 56);
const LEAST_SIDE_WIDTH: i32 = 112;
/// The width that a key cap and the margins take beside an action in the sidebar.
const AROUND_ACTION: i32 = 37;

pub(super) struct EditorLayout {
    pub(super) toolbar: Rect,
    /// The column of tools.
    pub(super) tools: Rect,
    /// The bar with the palette and the options of the current tool.
    pub(super) options: Rect,
    pub(super) canvas: Rect,
    pub(super) status: Rect,
    pub(super) side: Rect,
}

/// The sidebar is as wide as the hints in it need. Their keys are single letters.
fn side_width() -> i32 {
    let actions =
        [Command::FillPockets, Command::FillDeadEnds, Command::NextProblem].map(|it| it.hint().action);
    (widest(0, ui::TEXT, actions) + AROUND_ACTION).max(LEAST_SIDE_WIDTH)
}

impl EditorLayout {
    pub(super) fn of(bounds: Rect) -> Self {
        let mut canvas = ui::body(bounds);
        let toolbar = canvas.cut_top(26);
        let tools = canvas.cut_left(40);
        let side = canvas.cut_right(side_width());
        let options = canvas.cut_top(24);
        let status = canvas.cut_bottom(16);
        Self { toolbar, tools, options, canvas, status, side }
    }

    /// Where a minimap of this size goes.
    pub(super) fn minimap(&self, size: Size) -> Rect {
        Rect { h: MINIMAP.h + 12, ..self.side }.centred(size)
    }
}

//! Where the parts of the editor lie. The canvas takes whatever a larger frame adds.

use crate::gfx::{Rect, Size};
use crate::ui;

pub(super) const MINIMAP: Size = Size::new(96, 56);

pub(super) struct EditorLayout {
    pub(super) toolbar: Rect,
    /// The column of tools.
    pub(super) tools: Rect,
    /// The bar of brush options and selection commands.
    pub(super) options: Rect,
    pub(super) canvas: Rect,
    pub(super) status: Rect,
    pub(super) side: Rect,
}

impl EditorLayout {
    pub(super) fn of(bounds: Rect) -> Self {
        let mut canvas = ui::body(bounds);
        let toolbar = canvas.cut_top(26);
        let tools = canvas.cut_left(40);
        let side = canvas.cut_right(112);
        let options = canvas.cut_top(24);
        let status = canvas.cut_bottom(16);
        Self { toolbar, tools, options, canvas, status, side }
    }

    /// Where a minimap of this size goes.
    pub(super) fn minimap(&self, size: Size) -> Rect {
        Rect { h: MINIMAP.h + 12, ..self.side }.centred(size)
    }
}

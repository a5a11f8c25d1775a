//! The panel that lists every key. Pressing or clicking one does what it says.

use super::commands::{self, Binding};
use crate::gfx::{Rect, Size};
use crate::ui::hint::Hint;
use crate::ui::input::Key;
use crate::ui::{self, ACCENT, HEADLINE, Ui};

const ROW_HEIGHT: i32 = 15;
const CURSOR: [Hint; 5] = [
    Hint::arrows("Move the cursor"),
    Hint::caption("Ctrl+→", "Move far"),
    Hint::caption("Shift+→", "Leave a trail"),
    Hint::space("Use the tool"),
    Hint::key(Key::Delete, "Use it to erase"),
];
const MOUSE: [Hint; 5] = [
    Hint::caption("Left button", "Use the tool"),
    Hint::caption("Right button", "Use it to erase"),
    Hint::caption("Shift+click", "Draw a line"),
    Hint::caption("Middle button", "Pan"),
    Hint::caption("Wheel", "Zoom"),
];

pub(super) fn draw(ui: &mut Ui) {
    ui.dim_for_dialog();
    ui.footer(&[Hint::BACK]);
    let mut room = ui.panel(ui::body(ui.bounds()).centred(Size::new(600, 310)));
    ui.label(room.cut_top(20), HEADLINE, "Editor keys");
    let hints = |bindings: &'static [Binding]| bindings.iter().map(|&(_, hint)| hint);

    draw_section(ui, &mut room.cut_left(122), "Tools", hints(commands::TOOLS));
    let mut column = room.cut_left(174);
    draw_section(ui, &mut column, "Brush", hints(commands::BRUSH));
    draw_section(ui, &mut column, "Cursor", CURSOR);
    draw_section(ui, &mut column, "Mouse", MOUSE);
    let mut column = room.cut_left(146);
    draw_section(ui, &mut column, "Selection", hints(commands::SELECTION));
    draw_section(ui, &mut column, "Check", hints(commands::CHECKS));
    draw_section(ui, &mut room, "Undo and zoom", hints(commands::UNDO_AND_ZOOM));
    draw_section(ui, &mut room, "Level and pack", hints(commands::LEVELS));
    draw_section(ui, &mut room, "File", hints(commands::FILES));
}

fn draw_section(ui: &mut Ui, column: &mut Rect, heading: &str, hints: impl IntoIterator<Item = Hint>) {
    column.cut_top(5);
    ui.label(column.cut_top(ROW_HEIGHT), ACCENT, heading);
    for hint in hints {
        ui.hint(column.cut_top(ROW_HEIGHT), hint);
    }
}

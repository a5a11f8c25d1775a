//! The sheet of every key. Pressing or clicking one does what it says.

use super::commands::{COMMANDS, Command};
use crate::app::hint::Hint;
use crate::app::input::Key;
use crate::app::ui::{self, ACCENT, HEADLINE, Ui};
use crate::gfx::Size;

const ROW: i32 = 15;
const BY_KEYS: [Hint; 5] = [
    Hint::arrows("Move the cursor"),
    Hint::caption("Ctrl+→", "Move far"),
    Hint::caption("Shift+→", "Leave a trail"),
    Hint::space("Use the tool"),
    Hint::key(Key::Delete, "Use it to erase"),
];
const BY_MOUSE: [Hint; 4] = [
    Hint::caption("Left button", "Use the tool"),
    Hint::caption("Right button", "Use it to erase"),
    Hint::caption("Middle button", "Pan"),
    Hint::caption("Wheel", "Zoom"),
];

pub(super) fn draw(ui: &mut Ui) {
    ui.veil();
    ui.footer(&[Hint::BACK]);
    let mut room = ui.panel(ui::body(ui.bounds()).centred(Size::new(590, 272)));
    ui.label(room.cut_top(20), HEADLINE, "Editor keys");
    let between = |first: Command, next: Command| -> Vec<Hint> {
        let from_first = COMMANDS.iter().skip_while(|&&(command, _)| command != first);
        from_first.take_while(|&&(command, _)| command != next).map(|&(_, hint)| hint).collect()
    };
    let columns: [&[(&str, &[Hint])]; 4] = [
        &[("Tools", &between(COMMANDS[0].0, Command::Undo))],
        &[("Cursor", &BY_KEYS), ("Mouse", &BY_MOUSE)],
        &[
            ("Undo and zoom", &between(Command::Undo, Command::FillPockets)),
            ("Check", &between(Command::FillPockets, Command::Settings)),
        ],
        &[
            ("Level and pack", &between(Command::Settings, Command::New)),
            ("File", &between(Command::New, Command::Keys)),
        ],
    ];
    for (sections, width) in columns.into_iter().zip([136, 172, 122, 136]) {
        let mut column = room.cut_left(width);
        for &(heading, hints) in sections {
            column.cut_top(8);
            ui.label(column.cut_top(ROW + 2), ACCENT, heading);
            hints.iter().for_each(|&hint| ui.hint(column.cut_top(ROW + 3), hint));
        }
    }
}

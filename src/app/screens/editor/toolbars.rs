//! What surrounds the canvas: the header, the buttons, the status line and the footer.

use std::path::Path;

use super::commands::Command;
use super::layout::EditorLayout;
use super::tools::{Hold, Tool};
use super::{Editor, canvas, sidebar};
use crate::app::hint::Hint;
use crate::app::input::Key;
use crate::app::ui::{ACCENT, FAINT, STRONG, TEXT, Ui, keycap_width};
use crate::editor::Mirror;
use crate::gfx::{Color, Rect, Style};

const BUTTON_HEIGHT: i32 = 22;
const LEFT_GROUPS: [&[Command]; 4] = [
    &[Command::New, Command::Open, Command::Save],
    &[Command::Undo, Command::Redo],
    &[Command::ZoomOut, Command::ZoomIn],
    &[Command::Settings, Command::Levels, Command::Keys],
];

impl Editor {
    pub(super) fn draw_canvas_page(&self, ui: &mut Ui) {
        let (layout, draft) = (EditorLayout::of(ui.bounds()), self.session.draft());
        let theme = self.theme(ui.cx);
        canvas::draw(ui, &self.tools, draft, self.validation.findings(), theme);
        self.draw_header(ui);
        let in_toolbar = self.draw_toolbar(ui, layout.toolbar);
        let in_rail = self.draw_rail(ui, layout.rail);
        sidebar::draw(ui, &layout, self);
        self.draw_status(ui, layout.status, in_toolbar.or(in_rail));
        self.draw_footer(ui);
    }

    pub(super) fn draw_header(&self, ui: &mut Ui) {
        let mut room = ui.header();
        let (state, color) = match self.files.activity() {
            Some(activity) => (activity, Color::CLOUD),
            _ if self.files.has_unsaved_changes(&self.session) => ("Not saved", Color::ORANGE),
            _ if self.files.is_on_disk() => ("✓ Saved", Color::LIME),
            _ => ("", Color::CLOUD),
        };
        ui.label(room.cut_right(62), Style::plain(color).right(), state);
        if let Some(name) = self.files.path().and_then(Path::file_name) {
            ui.label(room.cut_right(170), FAINT.right(), name.display());
        }
        ui.label(room.cut_left(ACCENT.width("Level editor") + 12), ACCENT, "Level editor");
        let (name, count) = (&self.session.draft().name, self.session.document().drafts().len());
        match count {
            1 => ui.label(room, STRONG, name),
            _ => ui.label(room, STRONG, format_args!("{}/{count}  {name}", self.session.current() + 1)),
        };
    }

    /// Returns the button under the pointer.
    fn draw_toolbar(&self, ui: &mut Ui, mut area: Rect) -> Option<Command> {
        ui.fill(area.cut_bottom(1), Color::INK);
        ui.fill(area, Color::DUSK);
        let mut room = Rect::new(area.x + 3, area.y + 3, area.w - 6, BUTTON_HEIGHT);
        let mut pointed = self.draw_button(ui, room.cut_right(62), Command::Test, "Test");
        for group in LEFT_GROUPS {
            for &command in group {
                let is_zoom = matches!(command, Command::ZoomIn | Command::ZoomOut);
                let label = if is_zoom { "" } else { command.hint().action };
                let width = if is_zoom { 26 } else { TEXT.width(label) + 30 };
                pointed = pointed.or(self.draw_button(ui, room.cut_left(width), command, label));
                room.cut_left(2);
            }
            room.cut_left(6);
        }
        pointed
    }

    fn draw_rail(&self, ui: &mut Ui, mut area: Rect) -> Option<Command> {
        ui.fill(area.cut_right(1), Color::INK);
        ui.fill(area, Color::DUSK);
        let (mut room, mut pointed) = (area.inset(3, 5), None);
        for command in Tool::ALL.map(Command::Pick).into_iter().chain([Command::Mirror]) {
            room.cut_top(if matches!(command, Command::Pick(Tool::Start) | Command::Mirror) {
                10
            } else {
                0
            });
            let key = ui.key_name(command.hint()).to_string();
            pointed = pointed.or(self.draw_button(ui, room.cut_top(BUTTON_HEIGHT + 4), command, &key));
            room.cut_top(3);
        }
        pointed
    }

    fn draw_button(&self, ui: &mut Ui, area: Rect, command: Command, label: &str) -> Option<Command> {
        let is_idle = match command {
            Command::Undo => !self.session.can_undo(),
            Command::Redo => !self.session.can_redo(),
            _ => false,
        };
        let is_pointed_at = ui.is_pointed_at(area);
        let (face, edge, ink) = match command {
            Command::Pick(tool) if tool == self.tools.tool => (Color::GOLD, Color::CLAY, Color::INK),
            Command::Mirror if self.tools.mirror != Mirror::Off => (Color::OCEAN, Color::NAVY, Color::WHITE),
            _ if is_idle => (Color::NIGHT, Color::NIGHT, Color::MIST),
            _ if is_pointed_at => (Color::STEEL, Color::INK, Color::WHITE),
            Command::Test => (Color::FERN, Color::PINE, Color::WHITE),
            _ => (Color::SLATE, Color::INK, Color::WHITE),
        };
        let mut top = Rect { h: area.h - 2, ..area };
        ui.fill_rounded(area, edge);
        ui.fill_rounded(top, face);
        ui.key_widget(area, command.hint());
        let picture = if label.is_empty() { top } else { top.cut_left(22).moved(1, 0) };
        match command.icon(self.tools.mirror) {
            Some(icon) if is_idle => {
                let place = picture.centred(icon.size());
                let is_lit = |pixel: Color| !pixel.is_clear() && pixel != Color::INK;
                ui.paint(place, |at| is_lit(icon.pixel(at - place.corner())).then_some(Color::STEEL));
            }
            Some(icon) => ui.blit_centred(icon, picture, 1),
            None => {}
        }
        ui.label(Rect { w: top.w - 2, ..top }, Style::plain(ink).centred(), label);
        is_pointed_at.then_some(command)
    }

    fn draw_status(&self, ui: &mut Ui, mut area: Rect, pointed: Option<Command>) {
        ui.fill(area.cut_top(1), Color::INK);
        ui.fill(area, Color::NIGHT);
        let (mut room, (x, y)) = (area.inset(6, 0), self.tools.cursor);
        ui.label(room.cut_right(64), TEXT.right(), self.tools.cell());
        if let Some(stroke) = self.tools.stroke.filter(|_| self.tools.tool.takes_two_presses()) {
            let (dx, dy, span) = (x - stroke.anchor.0, y - stroke.anchor.1, room.cut_right(70));
            match self.tools.tool {
                Tool::Shift => ui.label(span, ACCENT.right(), format_args!("{dx:+}, {dy:+}")),
                _ => ui.label(span, ACCENT.right(), format_args!("{} × {}", dx.abs() + 1, dy.abs() + 1)),
            };
        }
        let command = pointed.unwrap_or(Command::Pick(self.tools.tool));
        let (key, name) = (ui.key_name(command.hint()), command.hint().action);
        ui.keycap(room.cut_left(keycap_width(key)), key, false);
        ui.label(room.cut_left(STRONG.width(name) + 13).moved(5, 0), STRONG, name);
        ui.label(room, FAINT, advice(command, self.tools.mirror));
    }

    fn draw_footer(&self, ui: &mut Ui) {
        let (test, keys, back) = (Command::Test.hint(), Hint::key(Key::Function(1), "All keys"), Hint::BACK);
        let hints: &[Hint] = match (self.tools.stroke.map(|stroke| stroke.hold), self.tools.tool) {
            (Some(Hold::UntilNextPress), _) => {
                &[Hint::arrows("Move"), Hint::space("Finish"), Hint::escape("Cancel")]
            }
            (_, Tool::Start) => &[
                Hint::arrows("Move"),
                Hint::space("Place or turn"),
                Hint::key(Key::Delete, "Automatic"),
                test,
                keys,
                back,
            ],
            (_, Tool::Shift) => &[Hint::arrows("Move"), Hint::space("Take hold"), test, keys, back],
            (_, Tool::Eraser) => &[
                Hint::arrows("Move"),
                Hint::space("Erase"),
                Hint::caption("Shift+→", "Trail"),
                test,
                keys,
                back,
            ],
            _ => &[
                Hint::arrows("Move"),
                Hint::space("Draw"),
                Hint::key(Key::Delete, "Erase"),
                Hint::caption("Shift+→", "Trail"),
                test,
                keys,
                back,
            ],
        };
        ui.footer(hints);
    }
}

fn advice(command: Command, mirror: Mirror) -> &'static str {
    match command {
        Command::Pick(Tool::Pencil) => "Drag to draw walls. The right button erases.",
        Command::Pick(Tool::Eraser) => "Drag to erase walls. The right button draws.",
        Command::Pick(Tool::Line) => "Drag from end to end, past an edge if you like.",
        Command::Pick(Tool::Rectangle | Tool::Block) => "Drag from corner to corner.",
        Command::Pick(Tool::Fill) => "Click floor to wall it up; right-click a wall to clear it.",
        Command::Pick(Tool::Start) => "Click to place the head; drag to aim it.",
        Command::Pick(Tool::Shift) => "Drag the whole level round its edges.",
        Command::Mirror => match mirror {
            Mirror::Off => "Off.",
            Mirror::LeftRight => "Left and right.",
            Mirror::TopBottom => "Top and bottom.",
            Mirror::FourWays => "All four quarters.",
            Mirror::HalfTurn => "Half a turn about the middle.",
        },
        Command::ZoomIn | Command::ZoomOut => "The wheel zooms too, and the middle button pans.",
        Command::Settings => "Name, size, eggs, speed, theme and target.",
        Command::Levels => "Add levels to make a pack, and put them in order.",
        Command::Test => "Play it now. The same key comes back.",
        Command::Save => "Ctrl+Shift+S saves under another name.",
        Command::Open => "A level, a pack or a folder.",
        Command::New => "Start afresh. Levels adds one to this pack instead.",
        _ => "",
    }
}

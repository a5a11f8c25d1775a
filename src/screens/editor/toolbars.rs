//! The three bars of buttons round the canvas: the toolbar, the options bar and the column of tools.

use super::commands::{self, Command};
use super::layout::EditorLayout;
use super::state::Editor;
use super::tools::Tool;
use crate::editor::Mirror;
use crate::editor::transform::Transform;
use crate::gfx::{Color, Rect, Style};
use crate::ui::{TEXT, Ui, capitalised};

const ICON_WIDTH: i32 = 22;
const TOOLBAR_GROUPS: [&[Command]; 4] = [
    &[Command::New, Command::Open, Command::Save],
    &[Command::Undo, Command::Redo],
    &[Command::ZoomOut, Command::ZoomIn],
    &[Command::Settings, Command::Levels, Command::Keys],
];
const SELECTION_GROUPS: [&[Command]; 2] = [
    &[Command::Cut, Command::Copy, Command::Paste, Command::Pick(Tool::Stamp)],
    &[
        Command::Transform(Transform::FlipLeftRight),
        Command::Transform(Transform::FlipTopBottom),
        Command::Transform(Transform::RotateClockwise),
    ],
];

/// Draws the bars, and returns the command of the button under the pointer.
pub(super) fn draw(ui: &mut Ui, layout: &EditorLayout, editor: &Editor) -> Option<Command> {
    let mut buttons = Buttons { ui, editor, pointed_at: None };
    buttons.draw_toolbar(layout.toolbar);
    buttons.draw_tools(layout.tools);
    buttons.draw_options(layout.options);
    buttons.pointed_at
}

struct Buttons<'a, 'ui> {
    ui: &'a mut Ui<'ui>,
    editor: &'a Editor,
    pointed_at: Option<Command>,
}

impl Buttons<'_, '_> {
    fn draw_toolbar(&mut self, area: Rect) {
        let mut room = self.draw_bar(area).inset(3, 2);
        self.draw_button(
            room.cut_right((ICON_WIDTH + TEXT.width("Test") + 4).max(58)),
            Command::Test,
            "Test",
        );
        room.cut_right(2);
        let mode = capitalised(self.editor.test_mode().name());
        self.draw_button(room.cut_right((TEXT.width(&mode) + 4).max(48)), Command::TestMode, &mode);
        self.draw_groups(&mut room, &TOOLBAR_GROUPS);
    }

    fn draw_options(&mut self, area: Rect) {
        let mut room = self.draw_bar(area).inset(3, 1);
        self.draw_groups(&mut room, &[&[Command::Mirror]]);
        let amount = match (self.editor.tools.tool, self.editor.session.draft().moves_or_default()) {
            (Tool::Egg, moves) => format!("Moves {moves}"),
            _ => format!("Brush {}", self.editor.tools.brush_size),
        };
        self.draw_button(room.cut_left(16), Command::Decrease, "-");
        self.ui.label(room.cut_left(60).moved(0, -1), TEXT.centred(), amount);
        self.draw_button(room.cut_left(16), Command::Increase, "+");
        room.cut_left(8);
        let generate = room.cut_right((ICON_WIDTH + TEXT.width("Generate") + 4).max(78));
        self.draw_groups(&mut room, &SELECTION_GROUPS);
        self.draw_button(generate, Command::Generate, "Generate");
    }

    fn draw_tools(&mut self, mut area: Rect) {
        self.ui.fill(area.cut_right(1), Color::INK);
        self.ui.fill(area, Color::DUSK);
        let mut room = area.inset(3, 1);
        for &(command, hint) in commands::TOOLS {
            if matches!(command, Command::Pick(Tool::Select | Tool::Start)) {
                room.cut_top(3);
            }
            let key = self.ui.key_name(hint).to_string();
            self.draw_button(room.cut_top(21), command, &key);
            room.cut_top(1);
        }
    }

    /// Fills a bar, and returns the room above its lower border.
    fn draw_bar(&mut self, mut area: Rect) -> Rect {
        self.ui.fill(area.cut_bottom(1), Color::INK);
        self.ui.fill(area, Color::DUSK);
        area
    }

    fn draw_groups(&mut self, room: &mut Rect, groups: &[&[Command]]) {
        // Where the names do not fit, a button with an icon does without. The status line still names it.
        let named =
            groups.iter().flat_map(|group| group.iter()).map(|&command| label_and_width(command, true).1 + 2);
        let has_room = named.sum::<i32>() + 6 * (groups.len() as i32 - 1) - 2 <= room.w;
        for &group in groups {
            for &command in group {
                let (label, width) = label_and_width(command, has_room);
                self.draw_button(room.cut_left(width), command, label);
                room.cut_left(2);
            }
            room.cut_left(6);
        }
    }

    fn draw_button(&mut self, area: Rect, command: Command, label: &str) {
        let (ui, tools) = (&mut *self.ui, &self.editor.tools);
        let is_enabled = self.editor.can_run(command);
        let is_pointed_at = ui.is_pointed_at(area);
        if is_pointed_at {
            self.pointed_at = Some(command);
        }
        let (face, edge, ink) = match command {
            Command::Pick(tool) if tool == tools.tool => (Color::GOLD, Color::CLAY, Color::INK),
            Command::Mirror if tools.mirror != Mirror::Off => (Color::OCEAN, Color::NAVY, Color::WHITE),
            _ if !is_enabled => (Color::NIGHT, Color::NIGHT, Color::MIST),
            _ if is_pointed_at => (Color::STEEL, Color::INK, Color::WHITE),
            Command::Test => (Color::FERN, Color::PINE, Color::WHITE),
            _ => (Color::SLATE, Color::INK, Color::WHITE),
        };
        let mut top = Rect { h: area.h - 2, ..area };
        ui.fill_rounded(area, edge);
        ui.fill_rounded(top, face);
        ui.key_widget(area, command.hint());
        if let Some(icon) = command.icon(tools.mirror) {
            let room = if label.is_empty() { top } else { top.cut_left(ICON_WIDTH).moved(1, 0) };
            let place = room.centred(icon.size());
            if is_enabled {
                ui.blit(icon, place.corner(), 1);
            } else {
                let is_lit = |pixel: Color| !pixel.is_clear() && pixel != Color::INK;
                ui.paint(place, |at| is_lit(icon.pixel(at - place.corner())).then_some(Color::STEEL));
            }
            top.cut_right((top.w - TEXT.width(label)).clamp(0, 2));
        }
        ui.label(top, Style::plain(ink).centred(), label);
    }
}

fn label_and_width(command: Command, has_room: bool) -> (&'static str, i32) {
    use Command::{Keys, Transform, ZoomIn, ZoomOut};

    let name = command.hint().action;
    match command.icon(Mirror::Off) {
        None => (name, TEXT.width(name) + if has_room { 10 } else { 4 }),
        Some(_)
            if !has_room || matches!(command, ZoomIn | ZoomOut | Keys | Command::Mirror | Transform(_)) =>
        {
            ("", ICON_WIDTH + 4)
        }
        Some(_) => (name, ICON_WIDTH + TEXT.width(name) + 8),
    }
}

//! Everything that a key does in the editor. Buttons and the list of keys are drawn from this table.

use std::sync::LazyLock;

use super::tools::Tool;
use crate::app::hint::Hint;
use crate::app::input::{Key, Press};
use crate::editor::Mirror;
use crate::gfx::Sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Pick(Tool),
    Mirror,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    Fit,
    FillPockets,
    FillDeadEnds,
    NextProblem,
    Invert,
    Test,
    Settings,
    Levels,
    PreviousLevel,
    NextLevel,
    New,
    Open,
    Save,
    SaveAs,
    Keys,
}

pub(super) const COMMANDS: [(Command, Hint); 28] = [
    (Command::Pick(Tool::Pencil), Hint::key(Key::Char('p'), "Pencil")),
    (Command::Pick(Tool::Eraser), Hint::key(Key::Char('e'), "Eraser")),
    (Command::Pick(Tool::Line), Hint::key(Key::Char('l'), "Line")),
    (Command::Pick(Tool::Rectangle), Hint::key(Key::Char('r'), "Rectangle")),
    (Command::Pick(Tool::Block), Hint::key(Key::Char('b'), "Solid block")),
    (Command::Pick(Tool::Fill), Hint::key(Key::Char('f'), "Flood fill")),
    (Command::Pick(Tool::Start), Hint::key(Key::Char('h'), "Snake's start")),
    (Command::Pick(Tool::Shift), Hint::key(Key::Char('w'), "Shift the world")),
    (Command::Mirror, Hint::key(Key::Char('m'), "Mirror")),
    (Command::Invert, Hint::key(Key::Char('i'), "Swap wall and floor")),
    (Command::Undo, Hint::press(Press::letter('z').with_ctrl(), "Undo")),
    (Command::Redo, Hint::press(Press::letter('y').with_ctrl(), "Redo")),
    (Command::ZoomIn, Hint::key(Key::Char('+'), "Zoom in")),
    (Command::ZoomOut, Hint::key(Key::Char('-'), "Zoom out")),
    (Command::Fit, Hint::key(Key::Char('0'), "Zoom to fit")),
    (Command::FillPockets, Hint::key(Key::Char('k'), "Fill pockets")),
    (Command::FillDeadEnds, Hint::key(Key::Char('d'), "Fill dead ends")),
    (Command::NextProblem, Hint::key(Key::Char('n'), "Next problem")),
    (Command::Test, Hint::key(Key::Char('t'), "Test")),
    (Command::Settings, Hint::key(Key::Char('s'), "Settings")),
    (Command::Levels, Hint::key(Key::Tab, "Levels")),
    (Command::PreviousLevel, Hint::key(Key::PageUp, "Previous level")),
    (Command::NextLevel, Hint::key(Key::PageDown, "Next level")),
    (Command::New, Hint::press(Press::letter('n').with_ctrl(), "New")),
    (Command::Open, Hint::press(Press::letter('o').with_ctrl(), "Open")),
    (Command::Save, Hint::press(Press::letter('s').with_ctrl(), "Save")),
    (Command::SaveAs, Hint::press(Press::letter('s').with_ctrl().with_shift(), "Save as")),
    (Command::Keys, Hint::key(Key::Function(1), "Keys")),
];

/// Second keys for some commands, which people know from other programs.
const ALIASES: [(Command, Hint); 3] = [
    (Command::Redo, Hint::press(Press::letter('z').with_ctrl().with_shift(), "")),
    (Command::ZoomIn, Hint::key(Key::Char('='), "")),
    (Command::Test, Hint::key(Key::Function(5), "")),
];

/// The tools, the mirrors, and then the buttons of [`Command::icon`].
static ICONS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let sheet = Sprite::embedded(include_bytes!("../../../../sprites/editor.png"));
    let side = sheet.size().h;
    (0..sheet.size().w / side).map(|column| sheet.square(side, column, 0)).collect()
});

impl Command {
    pub(super) fn of(press: Press) -> Option<Self> {
        let &(command, _) = COMMANDS.iter().chain(&ALIASES).find(|(_, hint)| hint.matches(press))?;
        (!press.repeat || command.repeats()).then_some(command)
    }

    pub(super) fn hint(self) -> Hint {
        COMMANDS
            .iter()
            .find(|&&(command, _)| command == self)
            .map_or(Hint::caption("", ""), |&(_, hint)| hint)
    }

    pub(super) fn icon(self, mirror: Mirror) -> Option<&'static Sprite> {
        use Command::{Keys, Levels, New, Open, Redo, Save, Settings, Test, Undo, ZoomIn, ZoomOut};

        let buttons = [Undo, Redo, ZoomIn, ZoomOut, Test, Save, Open, Settings, Levels, Keys, New];
        ICONS.get(match self {
            Self::Pick(tool) => tool as usize,
            Self::Mirror => Tool::ALL.len() + mirror as usize,
            _ => Tool::ALL.len() + Mirror::ALL.len() + buttons.iter().position(|&button| button == self)?,
        })
    }

    fn repeats(self) -> bool {
        use Command::{NextLevel, NextProblem, PreviousLevel, Redo, Undo, ZoomIn, ZoomOut};

        matches!(self, Undo | Redo | ZoomIn | ZoomOut | NextProblem | PreviousLevel | NextLevel)
    }
}

//! Everything that a key does in the editor. Buttons and the list of keys are drawn from this table.

use std::sync::LazyLock;

use super::tools::Tool;
use crate::app::input::Press;
use crate::app::ui::Hint;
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
    (Command::Pick(Tool::Pencil), ("P", "Pencil")),
    (Command::Pick(Tool::Eraser), ("E", "Eraser")),
    (Command::Pick(Tool::Line), ("L", "Line")),
    (Command::Pick(Tool::Rectangle), ("R", "Rectangle")),
    (Command::Pick(Tool::Block), ("B", "Solid block")),
    (Command::Pick(Tool::Fill), ("F", "Flood fill")),
    (Command::Pick(Tool::Start), ("H", "Snake's start")),
    (Command::Pick(Tool::Shift), ("W", "Shift the world")),
    (Command::Mirror, ("M", "Mirror")),
    (Command::Invert, ("I", "Swap wall and floor")),
    (Command::Undo, ("Ctrl+Z", "Undo")),
    (Command::Redo, ("Ctrl+Y", "Redo")),
    (Command::ZoomIn, ("+", "Zoom in")),
    (Command::ZoomOut, ("-", "Zoom out")),
    (Command::Fit, ("0", "Zoom to fit")),
    (Command::FillPockets, ("K", "Fill pockets")),
    (Command::FillDeadEnds, ("D", "Fill dead ends")),
    (Command::NextProblem, ("N", "Next problem")),
    (Command::Test, ("T", "Test")),
    (Command::Settings, ("S", "Settings")),
    (Command::Levels, ("Tab", "Levels")),
    (Command::PreviousLevel, ("PgUp", "Previous level")),
    (Command::NextLevel, ("PgDn", "Next level")),
    (Command::New, ("Ctrl+N", "New")),
    (Command::Open, ("Ctrl+O", "Open")),
    (Command::Save, ("Ctrl+S", "Save")),
    (Command::SaveAs, ("Ctrl+Shift+S", "Save as")),
    (Command::Keys, ("F1", "Keys")),
];

/// Keys that other programs have taught.
const ALIASES: [(Command, Hint); 3] =
    [(Command::Redo, ("Ctrl+Shift+Z", "")), (Command::ZoomIn, ("=", "")), (Command::Test, ("F5", ""))];

/// The tools, the mirrors, and then the buttons of [`Command::icon`].
static ICONS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
    let sheet = Sprite::embedded(include_bytes!("../../../../sprites/editor.png"));
    let side = sheet.size().h;
    (0..sheet.size().w / side).map(|column| sheet.square(side, column, 0)).collect()
});

impl Command {
    pub(super) fn of(press: Press) -> Option<Self> {
        // Without Ctrl, Shift may be what it takes to type the mark.
        let is_same = |named: Press| {
            (named.key, named.ctrl) == (press.key, press.ctrl) && (!press.ctrl || named.shift == press.shift)
        };
        let mut known = COMMANDS.iter().chain(&ALIASES).filter(|_| !press.alt);
        let &(command, _) = known.find(|(_, (name, _))| Press::named(name).is_some_and(is_same))?;
        (!press.repeat || command.repeats()).then_some(command)
    }

    pub(super) fn hint(self) -> Hint {
        COMMANDS.iter().find(|&&(command, _)| command == self).map_or(("", ""), |&(_, hint)| hint)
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

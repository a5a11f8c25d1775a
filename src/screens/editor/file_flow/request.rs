//! What the editor asks of the state machine, and what it gets back.

use std::path::PathBuf;

use crate::grid::Cell;
use crate::level::Draft;
use crate::storage::autosave::UnsavedDrawing;

/// An action that closes the document, and so waits until unsaved changes have been dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PendingAction {
    Leave,
    Quit,
    New,
    Open,
    OpenDropped,
}

/// What the editor can ask of the state machine.
pub(crate) enum Request {
    Save,
    SaveAs,
    /// Asks for a file, and adds its levels to the document.
    Import,
    /// Opens a file at one of its levels, without asking about the present document.
    OpenFile {
        path: PathBuf,
        level: usize,
    },
    /// Goes on with an autosave, without asking about the present document.
    Resume(UnsavedDrawing),
    /// Takes one or more files that were dropped or chosen. They answer the question of what to open, if that is
    /// being asked. Otherwise they are imported or opened, as `imports` says.
    Drop {
        paths: Vec<PathBuf>,
        imports: bool,
    },
    Close(PendingAction),
}

/// What the editor has to do after a transition.
pub(crate) enum FlowEffect {
    /// The session now holds another document.
    DocumentReplaced,
    AddLevels(Vec<Draft>),
    AskForNewDocument,
    /// Shows the current level, with the cursor on its problem if that has a place.
    ShowProblem(Option<Cell>),
}

//! Opening, saving and closing a document, as one state machine.
//!
//! ```text
//!            ┌─────────── unsaved changes, which format, a refused save, an autosave to restore
//!            ▼
//! Idle ─▶ Asking ─▶ Browsing ─▶ Opening ─▶ Idle
//!            │          └─────▶ Saving ──▶ Idle, or Asking if the save was refused
//!            └────────────────▶ Autosaving ─▶ the editor closes
//! ```
//!
//! A browser has no folders to browse, so there `Listing` chooses what to open and `Naming` says what to save as.
//! A step that isn't needed is skipped: Ctrl+S on a file that is already open goes straight to `Saving`.
//! The editor takes no input unless the state is `Idle`, so the document can't change during a save.

mod autosaver;
mod name_prompt;
mod questions;
mod saving;
mod transitions;

use std::path::{Path, PathBuf};

use self::autosaver::Autosaver;
use self::name_prompt::NamePrompt;
use self::questions::Question;
use self::transitions::Transition;
use crate::editor::{Document, EditSession};
use crate::formats::autosave::Autosave;
use crate::grid::Cell;
use crate::level::Draft;
use crate::source::Error;
use crate::storage::autosave::{AutosaveSlot, UnsavedDrawing};
use crate::storage::document::{Container, LoadedDocument, Origin, SaveError, SavedDocument};
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::input::Event;
use crate::ui::jobs::JobHandle;
use crate::ui::widgets::{FileBrowser, LibraryList};

/// An action that closes the document, and so waits until unsaved changes have been dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PendingAction {
    Leave,
    Quit,
    New,
    Open,
    OpenDropped,
}

/// What the editor can ask of the state machine.
pub(super) enum Request {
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
pub(super) enum FlowEffect {
    /// The session now holds another document.
    DocumentReplaced,
    AddLevels(Vec<Draft>),
    AskForNewDocument,
    /// Shows the current level, with the cursor on its problem if that has a place.
    ShowProblem(Option<Cell>),
}

/// `then` is the action that goes ahead once the work has been saved or given up. A list with no `mode` is only
/// for making room.
enum State {
    Idle,
    Asking { question: Question, then: Option<PendingAction> },
    Browsing { browser: FileBrowser, purpose: BrowsePurpose, then: Option<PendingAction> },
    Listing { list: Box<LibraryList>, mode: Option<OpenMode> },
    Naming { prompt: NamePrompt, container: Container, then: Option<PendingAction> },
    Resuming { job: JobHandle<Result<(AutosaveSlot, Autosave), Error>> },
    Opening { job: JobHandle<Result<LoadedDocument, Error>>, mode: OpenMode },
    Saving { job: JobHandle<Result<SavedDocument, SaveError>>, path: PathBuf, then: Option<PendingAction> },
    Autosaving { job: JobHandle<Result<(), Error>>, then: PendingAction },
}

#[derive(Clone, Copy)]
enum BrowsePurpose {
    Open(OpenMode),
    Save(Container),
}

#[derive(Clone, Copy)]
enum OpenMode {
    /// The file replaces the document, and this level of it is shown.
    Edit(usize),
    Import,
}

pub(super) struct FileFlow {
    state: State,
    /// The document as it was last opened or saved. It is `None` if no file has ever held it.
    saved: Option<Document>,
    origin: Option<Origin>,
    autosaver: Autosaver,
    /// The search for autosaves that earlier editors left behind.
    abandoned: JobHandle<Vec<UnsavedDrawing>>,
    /// The files that [`PendingAction::OpenDropped`] opens.
    dropped: Vec<PathBuf>,
    /// Gives the path of the document's file if that has been deleted.
    missing_origin: JobHandle<Option<PathBuf>>,
}

impl FileFlow {
    pub(super) fn new(saved: Option<Document>, origin: Option<Origin>) -> Self {
        Self {
            state: State::Idle,
            saved,
            origin,
            autosaver: Autosaver::default(),
            abandoned: JobHandle::default(),
            dropped: Vec::new(),
            missing_origin: JobHandle::default(),
        }
    }

    /// Looks for an abandoned autosave, which [`update`](Self::update) will offer to restore.
    pub(super) fn look_for_autosave(&mut self, cx: &mut Context) {
        cx.store(AutosaveSlot::set_aside_damaged);
        let is_browser = cx.is_browser;
        self.abandoned = cx.on_disk(move |store| UnsavedDrawing::all(store, is_browser));
    }

    /// Looks whether the document's file is still there. If it is not, the document counts as unsaved.
    pub(super) fn check_origin(&mut self, cx: &mut Context) {
        if let Some(path) = self.path().filter(|_| self.is_on_disk()).map(Path::to_owned) {
            self.missing_origin = cx.on_disk(move |store| (!store.exists(&path)).then_some(path));
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        matches!(self.state, State::Idle)
    }

    /// Whether a question or a list of files is on the screen.
    pub(super) fn is_asking(&self) -> bool {
        matches!(
            self.state,
            State::Asking { .. } | State::Browsing { .. } | State::Listing { .. } | State::Naming { .. }
        )
    }

    pub(super) fn has_unsaved_changes(&self, session: &EditSession) -> bool {
        self.saved.as_ref() != Some(session.document())
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.origin.as_ref().and_then(|origin| origin.stamp).is_some_and(|stamp| stamp.exists())
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| origin.path.as_path())
    }

    /// What the editor is waiting for, in a word for the header.
    pub(super) fn activity(&self) -> Option<&'static str> {
        match self.state {
            State::Opening { .. } | State::Resuming { .. } => Some("Opening…"),
            State::Saving { .. } | State::Autosaving { .. } => Some("Saving…"),
            _ => None,
        }
    }

    pub(super) fn request(
        &mut self,
        request: Request,
        session: &mut EditSession,
        cx: &mut Context,
    ) -> Option<FlowEffect> {
        self.advance(session, cx, |transition, state| transition.on_request(state, request))
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        session: &mut EditSession,
        cx: &mut Context,
    ) -> Option<FlowEffect> {
        self.advance(session, cx, |transition, state| transition.on_event(state, event))
    }

    /// Collects the results of disk jobs, and autosaves when that is due. An abandoned autosave is offered
    /// only if `may_interrupt`.
    pub(super) fn update(
        &mut self,
        may_interrupt: bool,
        session: &mut EditSession,
        cx: &mut Context,
    ) -> Option<FlowEffect> {
        if let (Some(Some(missing)), Some(origin)) = (self.missing_origin.take(), &mut self.origin)
            && origin.path == missing
        {
            origin.stamp = None;
            self.saved = None;
            self.autosave(session, cx);
        }
        let effect = self.advance(session, cx, |transition, state| match transition.on_update(state) {
            State::Idle if may_interrupt => transition.offer_autosave(),
            state => state,
        });
        if self.autosaver.is_due(session.revision(), cx) {
            self.autosave(session, cx);
        }
        effect
    }

    /// Writes the autosave now, or removes it if there are no unsaved changes.
    pub(super) fn autosave(&mut self, session: &EditSession, cx: &mut Context) {
        let autosave = self.has_unsaved_changes(session).then(|| self.snapshot(session));
        self.autosaver.replace(session.revision(), autosave, cx);
    }

    /// Puts another document in the session, and removes the autosave of the old one.
    pub(super) fn replace_document(
        &mut self,
        document: Document,
        origin: Option<Origin>,
        session: &mut EditSession,
        cx: &mut Context,
    ) {
        self.autosaver.replace(session.revision(), None, cx);
        self.autosaver = Autosaver::default();
        self.saved = Some(document.clone());
        self.origin = origin;
        *session = EditSession::new(document);
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        match &self.state {
            State::Asking { question, .. } => question.draw(ui),
            State::Browsing { browser, .. } => {
                ui.dim_for_dialog();
                browser.draw(ui);
            }
            State::Listing { list, .. } => {
                ui.dim_for_dialog();
                list.draw(ui);
            }
            State::Naming { prompt, .. } => prompt.draw(ui),
            _ => {}
        }
    }

    fn snapshot(&self, session: &EditSession) -> Autosave {
        let file = self.path().map(Path::to_owned);
        Autosave { document: session.document().clone(), current: session.current(), file }
    }

    /// Makes one transition. This is the only place where the state changes.
    fn advance(
        &mut self,
        session: &mut EditSession,
        cx: &mut Context,
        next: impl FnOnce(&mut Transition, State) -> State,
    ) -> Option<FlowEffect> {
        let state = std::mem::replace(&mut self.state, State::Idle);
        let mut transition = Transition { flow: self, session, cx, effect: None };
        let state = next(&mut transition, state);
        let effect = transition.effect;
        self.state = state;
        effect
    }
}

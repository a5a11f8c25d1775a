//! The transitions of the open, save and close state machine. Each function returns the next state.

use std::path::{Path, PathBuf};

use super::autosaver::Autosaver;
use super::questions::{self, DialogChoice};
use super::{BrowsePurpose, FileFlow, FlowEffect, OpenMode, PendingAction, Request, State};
use crate::app::Context;
use crate::app::input::Event;
use crate::app::screens::editor::validation::announce_warnings;
use crate::app::sound::Sound;
use crate::app::widgets::{FileBrowser, Picked};
use crate::editor::EditSession;
use crate::formats::autosave::Autosave;
use crate::level::Draft;
use crate::source::Error;
use crate::storage::document::{
    BACKUP_FOLDER, Container, FolderChanges, LoadedDocument, Origin, Overwrite, Save, SaveError,
    SavedDocument,
};
use crate::storage::{FileKind, stem_for};

const OPENABLE: &[FileKind] = &[FileKind::Folder, FileKind::Level, FileKind::Pack];

/// Everything that a transition may read or change.
pub(super) struct Transition<'a> {
    pub(super) flow: &'a mut FileFlow,
    pub(super) session: &'a mut EditSession,
    pub(super) cx: &'a mut Context,
    pub(super) effect: Option<FlowEffect>,
}

impl Transition<'_> {
    pub(super) fn on_request(&mut self, state: State, request: Request) -> State {
        match (state, request) {
            // The window can be closed in any state. A write that is under way is waited for.
            (State::Saving { job, path, .. }, Request::Close(action)) => {
                State::Saving { job, path, then: Some(action) }
            }
            (State::Autosaving { job, .. }, Request::Close(then)) => State::Autosaving { job, then },
            (_, Request::Close(action)) => self.close(action),
            (State::Idle, Request::Save) => self.save(None),
            (State::Idle, Request::SaveAs) => self.ask_for_format(None),
            (State::Idle, Request::Import) => self.browse_to_open(OpenMode::Import),
            (State::Idle, Request::OpenFile { path, level }) => self.open(path, OpenMode::Edit(level)),
            (busy, _) => busy,
        }
    }

    pub(super) fn on_event(&mut self, state: State, event: Event) -> State {
        match state {
            State::Asking { mut question, then } => match question.event(event, self.cx) {
                Some(choice) => self.on_choice(choice, then),
                None => State::Asking { question, then },
            },
            State::Browsing { mut browser, purpose, then } => {
                match (browser.event(event, self.cx), purpose) {
                    (Some(Picked::Path(path)), BrowsePurpose::Open(mode)) => self.open(path, mode),
                    (Some(Picked::Path(mut path)), BrowsePurpose::Save(container)) => {
                        if Container::of(&path).is_none() {
                            path.add_extension(container.extension());
                        }
                        self.write(path, Overwrite::None, then)
                    }
                    (Some(Picked::Nothing), _) => State::Idle,
                    (None, _) => State::Browsing { browser, purpose, then },
                }
            }
            state => state,
        }
    }

    /// A job that is over without a result has panicked. The app reports that, and editing goes on.
    pub(super) fn on_update(&mut self, state: State) -> State {
        match state {
            State::Browsing { mut browser, purpose, then } => {
                browser.update();
                State::Browsing { browser, purpose, then }
            }
            State::Opening { mut job, mode } => match job.take() {
                Some(Ok(loaded)) => self.opened(loaded, mode),
                Some(Err(error)) => State::Asking { question: questions::not_opened(&error), then: None },
                None if job.is_pending() => State::Opening { job, mode },
                None => State::Idle,
            },
            State::Saving { mut job, path, then } => match job.take() {
                Some(Ok(saved)) => self.saved(saved, then),
                Some(Err(SaveError::NeedsAnotherFormat)) => self.ask_for_format(then),
                Some(Err(error)) => {
                    self.cx.sound(Sound::Refuse);
                    State::Asking {
                        question: questions::refused(error, &path, self.session.document()),
                        then,
                    }
                }
                None if job.is_pending() => State::Saving { job, path, then },
                None => State::Idle,
            },
            State::Autosaving { mut job, then } => match job.take() {
                Some(Ok(())) => self.carry_out(then),
                Some(Err(error)) => State::Asking { question: questions::not_saved(&error), then: None },
                None if job.is_pending() => State::Autosaving { job, then },
                None => State::Idle,
            },
            State::Idle | State::Asking { .. } => state,
        }
    }

    pub(super) fn offer_autosave(&mut self) -> State {
        match self.flow.abandoned.take() {
            // If new work has begun, restoring would lose it. The autosave is then offered next time.
            Some(Ok(Some((slot, autosave)))) if !self.flow.has_unsaved_changes(self.session) => {
                return State::Asking { question: questions::restore(slot, autosave), then: None };
            }
            Some(Err(error)) => {
                self.cx.notify(format!("An autosave was left that can't be opened.\n{error}"))
            }
            _ => {}
        }
        State::Idle
    }

    fn on_choice(&mut self, choice: DialogChoice, then: Option<PendingAction>) -> State {
        match choice {
            DialogChoice::Cancel => State::Idle,
            DialogChoice::Save => self.save(then),
            DialogChoice::SaveAs => self.ask_for_format(then),
            DialogChoice::SaveIn(container) => self.browse_to_save(container, then),
            DialogChoice::Write(path, overwrite) => self.write(path, overwrite, then),
            DialogChoice::ShowProblem { level, at } => {
                self.session.select(level);
                self.finish_with(FlowEffect::ShowProblem(at))
            }
            DialogChoice::Export { level } => {
                self.session.select(level);
                self.browse_to_save(Container::Image, then)
            }
            DialogChoice::KeepAutosave(then) => {
                let job = self.flow.autosaver.write(Some(self.flow.snapshot(self.session)), self.cx);
                State::Autosaving { job, then }
            }
            DialogChoice::Discard(action) => self.discard(action),
            DialogChoice::Restore(slot, Autosave { document, current, file }) => {
                let origin = file.map(|path| Origin { path, stamp: None });
                self.flow.replace_document(document, origin, self.session, self.cx);
                self.flow.saved = None;
                self.flow.autosaver = Autosaver::resuming(slot);
                self.session.select(current);
                self.finish_with(FlowEffect::DocumentReplaced)
            }
            DialogChoice::DeleteAutosave(slot) => {
                self.cx
                    .store(move |store| slot.keep(store, None).err().iter().map(Error::to_string).collect());
                State::Idle
            }
        }
    }

    /// Asks about unsaved changes, then runs an action that closes the document.
    fn close(&mut self, action: PendingAction) -> State {
        if !self.flow.has_unsaved_changes(self.session) {
            return self.discard(action);
        }
        self.flow.autosave(self.session, self.cx);
        State::Asking { question: questions::unsaved(action), then: Some(action) }
    }

    /// New and Open can still be cancelled, so they keep the autosave until the document is really replaced.
    fn discard(&mut self, action: PendingAction) -> State {
        if matches!(action, PendingAction::Leave | PendingAction::Quit) {
            self.flow.autosaver.replace(self.session.revision(), None, self.cx);
        }
        self.carry_out(action)
    }

    fn carry_out(&mut self, action: PendingAction) -> State {
        match action {
            PendingAction::Leave => self.cx.back(),
            PendingAction::Quit => self.cx.quit(),
            PendingAction::New => return self.finish_with(FlowEffect::AskForNewDocument),
            PendingAction::Open => return self.browse_to_open(OpenMode::Edit(0)),
        }
        State::Idle
    }

    fn browse_to_open(&mut self, mode: OpenMode) -> State {
        let title = match mode {
            OpenMode::Edit(_) => "Open a level or a pack",
            OpenMode::Import => "Import levels",
        };
        let browser = FileBrowser::to_open(title, OPENABLE, Some(self.browser_folder()), self.cx);
        State::Browsing { browser, purpose: BrowsePurpose::Open(mode), then: None }
    }

    fn open(&mut self, path: PathBuf, mode: OpenMode) -> State {
        State::Opening { job: self.cx.on_disk(move |store| store.open_document(&path)), mode }
    }

    fn opened(&mut self, loaded: LoadedDocument, mode: OpenMode) -> State {
        let OpenMode::Edit(level) = mode else {
            let drafts = loaded.document.drafts().iter().map(|draft| Draft::clone(draft));
            return self.finish_with(FlowEffect::AddLevels(drafts.collect()));
        };
        self.flow.replace_document(loaded.document, Some(loaded.origin), self.session, self.cx);
        self.session.select(level);
        announce_warnings(&loaded.warnings, self.cx);
        self.finish_with(FlowEffect::DocumentReplaced)
    }

    /// Saves to the document's own file if that can hold all of it, and otherwise asks where to save.
    fn save(&mut self, then: Option<PendingAction>) -> State {
        // Saving to a PNG is allowed, as an export, but would leave the other levels out.
        let has_one_level = self.session.document().drafts().len() == 1;
        match self.flow.path().filter(|path| has_one_level || Container::of(path) != Some(Container::Image)) {
            Some(path) => self.write(path.to_owned(), Overwrite::None, then),
            None => self.ask_for_format(then),
        }
    }

    fn ask_for_format(&self, then: Option<PendingAction>) -> State {
        State::Asking { question: questions::format(self.session.document()), then }
    }

    fn browse_to_save(&mut self, container: Container, then: Option<PendingAction>) -> State {
        let (level_name, pack_title) = (self.session.draft().name.as_str(), self.session.document().title());
        let (title, kinds, name): (_, &[_], _) = match container {
            Container::Image => ("Save the level as a PNG", &[FileKind::Level], level_name),
            Container::Pack if pack_title.is_empty() => ("Save as a pack", &[FileKind::Pack], level_name),
            Container::Pack => ("Save as a pack", &[FileKind::Pack], pack_title),
        };
        let suggested = self.browser_folder().join(format!("{}.{}", stem_for(name), container.extension()));
        let browser = FileBrowser::to_save(title, kinds, &suggested, self.cx);
        State::Browsing { browser, purpose: BrowsePurpose::Save(container), then }
    }

    fn write(&mut self, path: PathBuf, overwrite: Overwrite, then: Option<PendingAction>) -> State {
        let save = Save {
            document: self.session.document().clone(),
            current: self.session.current(),
            origin: self.flow.origin.clone(),
            path: path.clone(),
            overwrite,
        };
        State::Saving { job: self.cx.on_disk(move |store| save.run(store)), path, then }
    }

    /// The file may hold fewer levels than the document, after one was exported, or more, after appending.
    fn saved(
        &mut self,
        SavedDocument { document, origin, folder_changes }: SavedDocument,
        then: Option<PendingAction>,
    ) -> State {
        self.cx.sound(Sound::Select);
        if self.cx.is_browser {
            super::download::start(origin.path.clone(), self.cx);
        }
        let name = origin.path.file_name().unwrap_or_default().display().to_string();
        let (in_editor, in_file) = (self.session.document().drafts().len(), document.drafts().len());
        if in_file < in_editor {
            self.cx.reply(format!("Saved this level as {name}. The others are not in it."));
        } else if in_file > in_editor {
            let current = in_file - in_editor + self.session.current();
            self.flow.replace_document(document, Some(origin), self.session, self.cx);
            self.session.select(current);
            self.effect = Some(FlowEffect::DocumentReplaced);
            self.cx.reply(format!("Added to {name}, which now has {in_file} levels."));
        } else {
            let is_new_file = self.flow.path() != Some(&origin.path);
            if is_new_file && origin.path.parent() == Some(&self.cx.dirs.levels()) {
                self.cx.reply(format!("Saved {name}. You will find it in the level picker."));
            }
            if let Some(text) = describe(folder_changes) {
                self.cx.reply(text);
            }
            // An untitled level has just taken its file's name.
            if let [only] = document.drafts()
                && only.name != self.session.draft().name
            {
                self.session.edit(|draft| draft.name.clone_from(&only.name));
            }
            self.flow.saved = Some(document);
            self.flow.origin = Some(origin);
        }
        self.flow.autosave(self.session, self.cx);
        then.map_or(State::Idle, |action| self.close(action))
    }

    fn browser_folder(&self) -> PathBuf {
        self.flow.path().and_then(Path::parent).map_or_else(|| self.cx.dirs.levels(), Path::to_owned)
    }

    fn finish_with(&mut self, effect: FlowEffect) -> State {
        self.effect = Some(effect);
        State::Idle
    }
}

/// Says what saving a folder did to its files, if it did more than write levels.
fn describe(FolderChanges { backed_up, renamed }: FolderChanges) -> Option<String> {
    let moved = (backed_up > 0).then(|| format!("What was replaced is in the folder \"{BACKUP_FOLDER}\"."));
    let numbered = (renamed > 0).then(|| "Files were numbered to keep their order.".to_owned());
    let sentences: Vec<_> = numbered.into_iter().chain(moved).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

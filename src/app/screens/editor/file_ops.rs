//! Opening, saving and leaving.

use std::path::{Path, PathBuf};

use super::autosave::Autosaver;
use super::dialogs::{self, DialogChoice, PendingAction};
use super::form::Purpose;
use super::validation::explain;
use super::{Editor, Overlay};
use crate::app::Context;
use crate::app::jobs::JobHandle;
use crate::app::sound::Sound;
use crate::app::widgets::Browser;
use crate::editor::EditSession;
use crate::formats::autosave::Autosave;
use crate::level::{Code, Draft};
use crate::storage::document::{Container, LoadedDocument, Origin, Overwrite, Save, SaveError};
use crate::storage::{Error, FileKind};

const OPENABLE: &[FileKind] = &[FileKind::Folder, FileKind::Level, FileKind::Pack];

/// What a file is being picked for.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Open(LoadResult),
    Save(Container),
}

#[derive(Clone, Copy)]
pub(super) enum LoadResult {
    /// In place of the document in hand, at this level.
    Edit(usize),
    Import,
}

/// Disk work that the editor waits for, so that the document can't change under it.
pub(super) enum Task {
    Open { handle: JobHandle<Result<LoadedDocument, Error>>, opening: LoadResult },
    Save { handle: JobHandle<Result<LoadedDocument, SaveError>>, path: PathBuf },
    KeepDraft(JobHandle<Result<(), Error>>),
}

impl Task {
    pub(super) fn label(&self) -> &'static str {
        if matches!(self, Self::Open { .. }) { "Opening…" } else { "Saving…" }
    }
}

impl Editor {
    pub(super) fn is_dirty(&self) -> bool {
        self.saved.as_ref() != Some(self.session.document())
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.origin.as_ref().and_then(|origin| origin.stamp).is_some_and(|stamp| stamp.exists())
    }

    /// Brings the copy that survives a crash up to date.
    pub(super) fn keep_safe(&mut self, cx: &mut Context) {
        let work = self.is_dirty().then(|| self.recovery());
        self.autosave.keep(self.session.revision(), work, cx);
    }

    /// Runs an errand that drops the document, once nothing would be lost by it.
    pub(super) fn set_out(&mut self, action: PendingAction, cx: &mut Context) {
        if self.is_dirty() {
            self.action = Some(action);
            self.keep_safe(cx);
            self.overlays.push(Overlay::Question(dialogs::unsaved(action)));
        } else {
            self.give_up_for(action, cx);
        }
    }

    pub(super) fn answer(&mut self, answer: DialogChoice, cx: &mut Context) {
        match answer {
            DialogChoice::Cancel => self.action = None,
            DialogChoice::Save => self.save(cx),
            DialogChoice::SaveAs => self.save_as(),
            DialogChoice::SaveIn(container) => self.browse_to_save(container, cx),
            DialogChoice::Write(path, overwrite) => self.write(path, overwrite, cx),
            DialogChoice::Mend(index, place) => {
                (self.action, self.overlays) = (None, Vec::new());
                self.session.select(index);
                self.fit_tools(cx);
                place.into_iter().for_each(|cell| self.tools.go_to(cell));
            }
            DialogChoice::Export(index) => {
                self.session.select(index);
                self.browse_to_save(Container::Image, cx);
            }
            DialogChoice::KeepDraft => {
                let handle = self.autosave.write(Some(self.recovery()), cx);
                self.overlays.push(Overlay::Waiting(Task::KeepDraft(handle)));
            }
            DialogChoice::Discard => {
                self.action.take().into_iter().for_each(|action| self.give_up_for(action, cx))
            }
            DialogChoice::Restore(slot, Autosave { document, current, file }) => {
                self.take_up(EditSession::new(document), file.map(|path| Origin { path, stamp: None }), cx);
                self.session.select(current);
                (self.saved, self.autosave) = (None, Autosaver::resuming(slot));
            }
            DialogChoice::DeleteDraft(slot) => {
                cx.store(move |store| slot.keep(store, None).err().iter().map(Error::to_string).collect())
            }
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        match &self.origin {
            Some(Origin { path, .. }) if self.fits_in(path) => self.write(path.clone(), Overwrite::None, cx),
            _ => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        self.overlays.push(Overlay::Question(dialogs::container(self.session.document())));
    }

    pub(super) fn browse_to_open(&mut self, opening: LoadResult, cx: &mut Context) {
        let title =
            if matches!(opening, LoadResult::Import) { "Import levels" } else { "Open a level or a pack" };
        let browser = Browser::to_open(title, OPENABLE, Some(self.folder(cx)), cx);
        self.overlays.push(Overlay::Browser(browser, Use::Open(opening)));
    }

    pub(super) fn picked(&mut self, mut path: PathBuf, purpose: Use, cx: &mut Context) {
        let container = match purpose {
            Use::Save(container) => container,
            Use::Open(opening) => {
                let handle = cx.on_disk(move |store| store.open_document(&path));
                return self.overlays.push(Overlay::Waiting(Task::Open { handle, opening }));
            }
        };
        if Container::of(&path).is_none() {
            path.add_extension(container.extension());
        }
        self.write(path, Overwrite::None, cx);
    }

    /// Acts on a task's result. Returns the task if there is none yet.
    pub(super) fn attend_to(&mut self, mut task: Task, cx: &mut Context) -> Option<Task> {
        let is_done = match &mut task {
            Task::Open { handle, opening } => handle.take().map(|result| self.opened(result, *opening, cx)),
            Task::Save { handle, path } => handle.take().map(|result| self.written(result, path, cx)),
            Task::KeepDraft(handle) => handle.take().map(|result| match (result, self.action.take()) {
                (Ok(()), Some(action)) => self.go(action, cx),
                (Ok(()), None) => {}
                (Err(error), _) => self.overlays.push(Overlay::Question(dialogs::not_saved(&error))),
            }),
        };
        is_done.is_none().then_some(task)
    }

    pub(super) fn take_up_file(&mut self, filed: LoadedDocument, cx: &mut Context) {
        self.take_up(EditSession::new(filed.document), Some(filed.origin), cx);
        // The canvas marks dead ends itself.
        let unmarked = filed.warnings.iter().filter(|warning| warning.kind() != Code::DeadEnds);
        cx.notify_all(unmarked.map(explain).collect());
    }

    fn opened(&mut self, result: Result<LoadedDocument, Error>, opening: LoadResult, cx: &mut Context) {
        match (result, opening) {
            (Ok(filed), LoadResult::Import) => {
                self.add_levels(
                    filed.document.drafts().iter().map(|draft| Draft::clone(draft)).collect(),
                    cx,
                );
            }
            (Ok(filed), LoadResult::Edit(level)) => {
                self.take_up_file(filed, cx);
                self.session.select(level);
            }
            (Err(error), _) => {
                self.overlays.push(Overlay::Question(dialogs::report("That won't open", error.to_string())))
            }
        }
    }

    fn write(&mut self, path: PathBuf, overwrite: Overwrite, cx: &mut Context) {
        let (document, current) = (self.session.document().clone(), self.session.current());
        let save = Save { document, current, origin: self.origin.clone(), path: path.clone(), overwrite };
        let handle = cx.on_disk(move |store| save.run(store));
        self.overlays.push(Overlay::Waiting(Task::Save { handle, path }));
    }

    fn written(&mut self, result: Result<LoadedDocument, SaveError>, path: &Path, cx: &mut Context) {
        let LoadedDocument { document, origin, .. } = match result {
            Ok(filed) => filed,
            Err(refusal) => {
                cx.sound(Sound::Refuse);
                return self.overlays.push(Overlay::Question(dialogs::refused(
                    refusal,
                    path,
                    self.session.document(),
                )));
            }
        };
        cx.sound(Sound::Select);
        let name = path.file_name().unwrap_or_default().display();
        let (ours, theirs) = (self.session.document().drafts().len(), document.drafts().len());
        if theirs < ours {
            cx.reply(format!("Saved this level as {name}. The others are not in it."));
        } else if theirs > ours {
            let current = theirs - ours + self.session.current();
            self.take_up(EditSession::new(document), Some(origin), cx);
            self.session.select(current);
            cx.reply(format!("Added to {name}, which now has {theirs} levels."));
        } else {
            if self.origin.as_ref().is_none_or(|old| old.path != path)
                && path.parent() == Some(&cx.dirs.levels())
            {
                cx.reply(format!("Saved {name}. You will find it in the level picker."));
            }
            if let [only] = document.drafts() {
                self.session.edit(|draft| draft.name.clone_from(&only.name));
            }
            (self.saved, self.origin) = (Some(document), Some(origin));
        }
        self.keep_safe(cx);
        if let Some(action) = self.action.take() {
            self.set_out(action, cx);
        }
    }

    fn browse_to_save(&mut self, container: Container, cx: &mut Context) {
        let (title, kinds, name): (_, &[_], _) = match container {
            Container::Image => {
                ("Save the level as a PNG", &[FileKind::Level], self.session.draft().name.as_str())
            }
            Container::Pack => ("Save as a pack", &[FileKind::Pack], self.session.document().title()),
        };
        let name = if name.is_empty() { &self.session.draft().name } else { name };
        let suggested =
            self.folder(cx).join(format!("{}.{}", crate::storage::stem_for(name), container.extension()));
        self.overlays
            .push(Overlay::Browser(Browser::to_save(title, kinds, &suggested, cx), Use::Save(container)));
    }

    /// Whether saving to `path` would keep the whole document.
    fn fits_in(&self, path: &Path) -> bool {
        match Container::of(path) {
            Some(Container::Image) => self.session.document().drafts().len() == 1,
            container => container.is_some(),
        }
    }

    fn folder(&self, cx: &Context) -> PathBuf {
        self.origin
            .as_ref()
            .and_then(|origin| origin.path.parent())
            .map_or_else(|| cx.dirs.levels(), Path::to_owned)
    }

    fn recovery(&self) -> Autosave {
        let file = self.origin.as_ref().map(|origin| origin.path.clone());
        Autosave { document: self.session.document().clone(), current: self.session.current(), file }
    }

    /// The work stays, draft and all, until another document is really in its place.
    fn give_up_for(&mut self, action: PendingAction, cx: &mut Context) {
        if matches!(action, PendingAction::Leave | PendingAction::Quit) {
            self.autosave.keep(self.session.revision(), None, cx);
        }
        self.go(action, cx);
    }

    fn go(&mut self, action: PendingAction, cx: &mut Context) {
        match action {
            PendingAction::Leave => cx.back(),
            PendingAction::Quit => cx.quit(),
            PendingAction::New => self.show_form(Purpose::NewDocument),
            PendingAction::Open => self.browse_to_open(LoadResult::Edit(0), cx),
        }
    }
}

//! The level editor: a workbench, and the panels and questions that open over it.

mod autosave;
mod canvas;
mod commands;
mod dialogs;
mod fields;
mod file_ops;
mod form;
mod input;
mod keys;
mod layout;
mod levels;
mod playtest;
mod sidebar;
mod toolbars;
mod tools;
mod validation;
mod view;

use super::Screen;
use crate::app::input::{Event, Key};
use crate::app::jobs::JobHandle;
use crate::app::theme::Theme;
use crate::app::ui::Ui;
use crate::app::views::terrain;
use crate::app::widgets::{Browser, Picked};
use crate::app::{Context, LevelSet};
use crate::editor::{Document, EditSession};
use crate::formats::autosave::Autosave;
use crate::gfx::Sprite;
use crate::grid::{Mask, Torus};
use crate::level::Draft;
use crate::storage::Error;
use crate::storage::autosave::AutosaveSlot;
use crate::storage::document::{LoadedDocument, Origin};
use autosave::Autosaver;
use commands::Command;
use dialogs::{PendingAction, Question};
use file_ops::{LoadResult, Task, Use};
use form::{Form, FormResult};
use layout::{EditorLayout, MINIMAP};
use tools::Tools;
use validation::Validation;

/// What can lie over the workbench. The last has the input.
enum Overlay {
    Keys,
    Levels(levels::Scroll),
    Form(Box<Form>),
    Browser(Browser, Use),
    Question(Question),
    Waiting(Task),
}

pub(crate) struct Editor {
    session: EditSession,
    tools: Tools,
    validation: Validation,
    /// With the revision and the theme that it shows.
    minimap: Option<(u64, Theme, Sprite)>,
    is_dragging_minimap: bool,
    overlays: Vec<Overlay>,
    /// The document as it was when there was last nothing to lose.
    saved: Option<Document>,
    origin: Option<Origin>,
    action: Option<PendingAction>,
    autosave: Autosaver,
    abandoned: JobHandle<Result<Option<(AutosaveSlot, Autosave)>, Error>>,
}

impl Editor {
    /// A blank level. With no size given, the largest that plays with the largest tiles.
    pub(crate) fn blank_draft(size: Option<Torus>) -> Draft {
        Draft::new(Mask::new(size.or(Torus::new(40, 20)).expect("40 and 20 are sides")))
    }

    /// It offers any draft that an earlier editor left.
    pub(crate) fn new(draft: Draft, cx: &mut Context) -> Self {
        let abandoned = cx.on_disk(AutosaveSlot::abandoned);
        Self { abandoned, ..Self::of(EditSession::new(Document::of(draft)), None, cx) }
    }

    pub(crate) fn of_file(filed: LoadedDocument, cx: &mut Context) -> Self {
        let mut editor = Self::new(Self::blank_draft(None), cx);
        editor.take_up_file(filed, cx);
        editor
    }

    /// A level from the picker, in its file; or, from the campaign, a copy.
    pub(crate) fn of_level(LevelSet { source, path, .. }: &LevelSet, index: usize, cx: &mut Context) -> Self {
        if path.is_none()
            && let Ok(level) = source.level(index)
        {
            return Self::new(level.to_draft(), cx);
        }
        let file = source.file(index);
        let within = (0..index).filter(|&earlier| source.file(earlier) == file).count();
        let mut editor = Self::of(EditSession::new(Document::of(Self::blank_draft(None))), None, cx);
        editor.picked(file.to_owned(), Use::Open(LoadResult::Edit(within)), cx);
        Self { abandoned: cx.on_disk(AutosaveSlot::abandoned), ..editor }
    }

    /// Tells someone who has not opened the editor that a draft waits there.
    pub(crate) fn mention_autosave(cx: &mut Context) {
        cx.store(|dirs| match AutosaveSlot::abandoned(dirs) {
            Ok(Some(_)) => vec!["Your unsaved draft is waiting in the level editor.".to_owned()],
            _ => Vec::new(),
        });
    }

    fn of(session: EditSession, origin: Option<Origin>, cx: &Context) -> Self {
        Self {
            tools: Tools::new(session.draft().obstacles.torus(), EditorLayout::of(cx.bounds).canvas),
            validation: Validation::default(),
            minimap: None,
            is_dragging_minimap: false,
            overlays: Vec::new(),
            saved: Some(session.document().clone()),
            origin,
            action: None,
            autosave: Autosaver::default(),
            abandoned: JobHandle::default(),
            session,
        }
    }

    /// Drops the document in hand, and the draft kept of it, for another.
    fn take_up(&mut self, session: EditSession, origin: Option<Origin>, cx: &mut Context) {
        self.autosave.keep(self.session.revision(), None, cx);
        let (action, abandoned) = (self.action, std::mem::take(&mut self.abandoned));
        *self = Self { action, abandoned, ..Self::of(session, origin, cx) };
    }

    fn fit_tools(&mut self, cx: &Context) {
        self.tools.follow(&mut self.session, EditorLayout::of(cx.bounds).canvas);
    }

    fn theme(&self, cx: &Context) -> Theme {
        Theme::of(self.session.draft().theme.as_deref(), cx.options().look)
    }

    fn offer_abandoned_draft(&mut self, cx: &mut Context) {
        match self.abandoned.take() {
            // Work begun meanwhile is not put at risk. The draft will be offered next time.
            Some(Ok(Some((slot, work)))) if !self.is_dirty() => {
                self.overlays.push(Overlay::Question(dialogs::recovered(slot, work)));
            }
            Some(Err(error)) => cx.notify(format!("A draft was left that can't be opened.\n{error}")),
            _ => {}
        }
    }
}

impl Screen for Editor {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.fit_tools(cx);
        self.is_dragging_minimap &= matches!(event, Event::Pointer(_));
        if event == Event::FocusLost {
            self.tools.finish(&mut self.session);
            return self.keep_safe(cx);
        }
        match self.overlays.last_mut() {
            None => self.workbench_event(event, cx),
            Some(Overlay::Levels(_)) => self.levels_event(event, cx),
            Some(Overlay::Keys) => match event {
                Event::Key(press) if !press.repeat && press.key != Key::Other => {
                    self.overlays.pop();
                    Command::of(press)
                        .filter(|&command| command != Command::Keys)
                        .into_iter()
                        .for_each(|command| self.run(command, cx));
                }
                Event::Button { down: true, .. } => drop(self.overlays.pop()),
                _ => {}
            },
            Some(Overlay::Form(form)) => {
                let (purpose, Some(outcome)) = (form.purpose, form.event(event, cx)) else { return };
                self.overlays.pop();
                if let FormResult::Confirmed(values) = outcome {
                    self.confirmed(purpose, *values, cx);
                }
            }
            Some(Overlay::Browser(browser, purpose)) => {
                let (purpose, Some(picked)) = (*purpose, browser.event(event, cx)) else { return };
                self.overlays.pop();
                match picked {
                    Picked::Path(path) => self.picked(path, purpose, cx),
                    Picked::Nothing => self.action = None,
                }
            }
            Some(Overlay::Question(question)) => {
                let Some(answer) = question.event(event, cx) else { return };
                self.overlays.pop();
                self.answer(answer, cx);
            }
            Some(Overlay::Waiting(_)) => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match self.overlays.pop() {
            Some(Overlay::Waiting(task)) => {
                let unfinished = self.attend_to(task, cx);
                self.overlays.extend(unfinished.map(Overlay::Waiting));
            }
            other => self.overlays.extend(other),
        }
        if let Some(Overlay::Browser(browser, _)) = self.overlays.last_mut() {
            browser.update();
        }
        if self.overlays.is_empty() {
            self.offer_abandoned_draft(cx);
        }
        self.fit_tools(cx);
        self.validation.update(&self.session, cx);
        let (revision, theme) = (self.session.revision(), self.theme(cx));
        if self.minimap.as_ref().is_none_or(|&(shown, drawn_in, _)| (shown, drawn_in) != (revision, theme)) {
            self.minimap =
                Some((revision, theme, terrain::thumbnail(&self.session.draft().obstacles, theme, MINIMAP)));
        }
        if self.autosave.is_due(revision, cx) {
            self.keep_safe(cx);
        }
    }

    fn draw(&self, ui: &mut Ui) {
        match self.overlays.first() {
            Some(Overlay::Levels(scroll)) => self.draw_levels(ui, scroll),
            _ => self.draw_workbench(ui),
        }
        match self.overlays.last() {
            Some(Overlay::Keys) => keys::draw(ui),
            Some(Overlay::Form(form)) => form.draw(ui),
            Some(Overlay::Browser(browser, _)) => {
                ui.veil();
                browser.draw(ui);
            }
            Some(Overlay::Question(question)) => question.draw(ui),
            Some(Overlay::Levels(_) | Overlay::Waiting(_)) | None => {}
        }
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.tools.finish(&mut self.session);
        if !self.is_dirty() {
            self.keep_safe(cx);
            return true;
        }
        if matches!(self.overlays.last(), Some(Overlay::Waiting(Task::Save { .. } | Task::KeepDraft(_)))) {
            self.action = Some(PendingAction::Quit);
        } else {
            self.overlays.retain(|overlay| matches!(overlay, Overlay::Levels(_) | Overlay::Form(_)));
            self.set_out(PendingAction::Quit, cx);
        }
        false
    }
}

//! The level editor's screen. It sends input to the canvas, the list of levels, a panel or the file flow.

mod actions;
mod canvas;
mod commands;
mod fields;
mod file_flow;
mod form;
mod generator_panel;
mod keys;
mod layout;
mod levels;
mod playtest;
mod puzzle_best;
mod sidebar;
mod status;
#[cfg(test)]
mod tests;
mod toolbars;
mod tools;
mod validation;
mod view;

use std::path::PathBuf;

use super::Screen;
use crate::audio::music::Music;
use crate::editor::{Document, EditSession, Generator, replace_walls};
use crate::formats::detect::extension;
use crate::gfx::{LINE_HEIGHT, Size, Sprite};
use crate::grid::{Mask, Torus};
use crate::level::Draft;
use crate::play::LevelSet;
use crate::storage::autosave::UnsavedDrawing;
use crate::storage::document::LoadedDocument;
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};
use crate::ui::{TEXT, Ui};
use crate::view::terrain;
use crate::view::theme::Theme;
use commands::Command;
use file_flow::{FileFlow, FlowEffect, PendingAction, Request};
use form::{Form, FormResult, Purpose};
use generator_panel::{GeneratorPanel, GeneratorResult};
use layout::{EditorLayout, MINIMAP};
use levels::LevelList;
use puzzle_best::PuzzleBest;
use tools::Tools;
use validation::Validation;

/// A panel that lies over the canvas or the list of levels, and takes the input.
enum Panel {
    Keys,
    Form(Box<Form>),
    Generator(Box<GeneratorPanel>),
}

/// A small picture of the whole level, with the revision and the theme that it was drawn for.
struct Thumbnail {
    revision: u64,
    theme: Theme,
    sprite: Sprite,
}

pub(crate) struct Editor {
    session: EditSession,
    files: FileFlow,
    tools: Tools,
    validation: Validation,
    puzzle_best: PuzzleBest,
    minimap: Option<Thumbnail>,
    is_dragging_minimap: bool,
    /// While the list of levels is open, it is shown in place of the canvas.
    level_list: Option<LevelList>,
    panel: Option<Panel>,
    last_generator: Option<Generator>,
}

impl Editor {
    /// A blank level. The default size is the largest that plays with the largest tiles.
    pub(crate) fn blank_draft(size: Option<Torus>) -> Draft {
        Draft::new(Mask::new(size.or(Torus::new(40, 20)).expect("40 and 20 are valid sides")))
    }

    /// Edits a level that belongs to no file, and that may be dropped without a question until it is changed.
    pub(crate) fn new(draft: Draft, cx: &mut Context) -> Self {
        let document = Document::of(draft);
        Self::start(document.clone(), FileFlow::new(Some(document), None), cx)
    }

    /// Edits a level that was made elsewhere, such as from a picture. Saving it asks for a file name.
    pub(crate) fn with_draft(draft: Draft, cx: &mut Context) -> Self {
        Self::start(Document::of(draft), FileFlow::new(None, None), cx)
    }

    pub(crate) fn of_file(
        LoadedDocument { document, origin, warnings }: LoadedDocument,
        cx: &mut Context,
    ) -> Self {
        validation::announce_warnings(&warnings, cx);
        Self::start(document.clone(), FileFlow::new(Some(document), Some(origin)), cx)
    }

    /// Edits a level from the picker in its own file. A level of the campaign is edited as a copy.
    pub(crate) fn of_level(LevelSet { source, path, .. }: &LevelSet, index: usize, cx: &mut Context) -> Self {
        if path.is_none()
            && let Ok(level) = source.level(index)
        {
            return Self::new(level.to_draft(), cx);
        }
        let file = source.file(index);
        let level = (0..index).filter(|&earlier| source.file(earlier) == file).count();
        Self::opening(file.to_owned(), level, cx)
    }

    /// Edits a file at one of its levels, once it has been read.
    pub(crate) fn opening(path: PathBuf, level: usize, cx: &mut Context) -> Self {
        Self::blank_until(Request::OpenFile { path, level }, cx)
    }

    /// Goes on with an autosave.
    pub(crate) fn resuming(drawing: UnsavedDrawing, cx: &mut Context) -> Self {
        Self::blank_until(Request::Resume(drawing), cx)
    }

    fn blank_until(request: Request, cx: &mut Context) -> Self {
        let document = Document::of(Self::blank_draft(None));
        let mut editor = Self::with_flow(document.clone(), FileFlow::new(Some(document), None), cx);
        editor.request(request, cx);
        editor
    }

    fn start(document: Document, mut files: FileFlow, cx: &mut Context) -> Self {
        files.look_for_autosave(cx);
        Self::with_flow(document, files, cx)
    }

    fn with_flow(document: Document, files: FileFlow, cx: &Context) -> Self {
        let session = EditSession::new(document);
        Self {
            tools: Tools::new(session.draft().obstacles.torus(), EditorLayout::of(cx.bounds).canvas),
            session,
            files,
            validation: Validation::default(),
            puzzle_best: PuzzleBest::default(),
            minimap: None,
            is_dragging_minimap: false,
            level_list: None,
            panel: None,
            last_generator: None,
        }
    }

    fn request(&mut self, request: Request, cx: &mut Context) {
        let effect = self.files.request(request, &mut self.session, cx);
        self.apply(effect, cx);
    }

    fn apply(&mut self, effect: Option<FlowEffect>, cx: &mut Context) {
        match effect {
            Some(FlowEffect::DocumentReplaced) => self.show_new_document(cx),
            Some(FlowEffect::AddLevels(drafts)) => self.add_levels(drafts, cx),
            Some(FlowEffect::AskForNewDocument) => self.show_form(Purpose::NewDocument),
            Some(FlowEffect::ShowProblem(at)) => {
                self.level_list = None;
                self.panel = None;
                self.fit_tools(cx);
                if let Some(cell) = at {
                    self.tools.go_to(cell);
                }
            }
            None => {}
        }
    }

    /// Drops everything that was worked out for the previous document.
    fn show_new_document(&mut self, cx: &Context) {
        self.tools.reset_view(self.session.draft().obstacles.torus(), EditorLayout::of(cx.bounds).canvas);
        self.validation = Validation::default();
        self.puzzle_best = PuzzleBest::default();
        self.minimap = None;
        self.level_list = None;
        self.panel = None;
    }

    /// Brings the tools up to date with the level and the size of the frame.
    fn fit_tools(&mut self, cx: &Context) {
        self.tools.follow(&mut self.session, EditorLayout::of(cx.bounds).canvas);
    }

    fn theme(&self, cx: &Context) -> Theme {
        Theme::of_draft(self.session.draft(), cx.options().look)
    }

    /// Any key closes the list of keys, and then does what the list says.
    fn keys_event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Key(press) if !press.repeat && press.key != Key::Other => {
                self.panel = None;
                if let Some(command) = Command::of(press).filter(|&command| command != Command::Keys) {
                    self.run(command, cx);
                }
            }
            Event::Button { down: true, .. } => self.panel = None,
            _ => {}
        }
    }

    fn draw_canvas_page(&self, ui: &mut Ui) {
        let (layout, theme) = (EditorLayout::of(ui.bounds()), self.theme(ui.cx));
        let is_shift_held = ui.cx.is_shift_held;
        canvas::draw(ui, &self.tools, self.session.draft(), self.validation.findings(), theme, is_shift_held);
        status::draw_header(ui, self);
        let pointed_at = toolbars::draw(ui, &layout, self);
        sidebar::draw(ui, &layout, self);
        status::draw_status(ui, layout.status, &self.tools, pointed_at);
        status::draw_footer(ui, &self.tools);
    }

    fn update_minimap(&mut self, cx: &Context) {
        let (revision, theme) = (self.session.revision(), self.theme(cx));
        if self.minimap.as_ref().is_none_or(|old| old.revision != revision || old.theme != theme) {
            let sprite = terrain::thumbnail(&self.session.draft().obstacles, theme, MINIMAP);
            self.minimap = Some(Thumbnail { revision, theme, sprite });
        }
    }
}

/// Takes the place of the editor on an upright phone, where its toolbars would not fit.
fn draw_too_narrow(ui: &mut Ui) {
    let body = ui.page("Level editor", &[Hint::BACK]);
    let room = ui.panel(body.centred(Size::new(300, 20 + 2 * LINE_HEIGHT)));
    ui.paragraph(room, TEXT.centred(), "The editor needs a wider screen,\nand a mouse or a keyboard.");
}

impl Screen for Editor {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.fit_tools(cx);
        self.is_dragging_minimap &= matches!(event, Event::Pointer(_));
        if event == Event::FocusLost {
            self.tools.finish(&mut self.session);
            return self.files.autosave(&self.session, cx);
        }
        if event == Event::Shown {
            self.files.check_origin(cx);
        }
        if !self.files.is_idle() {
            let effect = self.files.event(event, &mut self.session, cx);
            return self.apply(effect, cx);
        }
        match &mut self.panel {
            _ if cx.is_narrow() => {
                if Hint::BACK.is_pressed(event, cx) {
                    self.request(Request::Close(PendingAction::Leave), cx);
                }
            }
            Some(Panel::Keys) => self.keys_event(event, cx),
            Some(Panel::Form(form)) => {
                let purpose = form.purpose;
                let Some(result) = form.event(event, cx) else { return };
                self.panel = None;
                if let FormResult::Confirmed(values) = result {
                    self.confirm_form(purpose, *values, cx);
                }
            }
            Some(Panel::Generator(panel)) => {
                let Some(result) = panel.event(event, cx) else { return };
                self.last_generator = Some(panel.generator);
                self.panel = None;
                if let GeneratorResult::Accepted(walls) = result {
                    self.session.edit(|draft| replace_walls(draft, walls));
                }
            }
            None if self.level_list.is_some() => self.levels_event(event, cx),
            None => self.canvas_event(event, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let may_interrupt = self.panel.is_none() && self.level_list.is_none();
        let effect = self.files.update(may_interrupt, &mut self.session, cx);
        self.apply(effect, cx);
        match &mut self.panel {
            Some(Panel::Form(form)) => form.update(),
            Some(Panel::Generator(panel)) => panel.update(),
            Some(Panel::Keys) | None => {}
        }
        self.fit_tools(cx);
        self.validation.update(&self.session, cx);
        self.puzzle_best.update(&self.session, cx);
        self.update_minimap(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        if ui.cx.is_narrow() {
            draw_too_narrow(ui);
            return self.files.draw(ui);
        }
        match &self.level_list {
            Some(list) => self.draw_levels(ui, list),
            None => self.draw_canvas_page(ui),
        }
        match &self.panel {
            _ if self.files.is_asking() => self.files.draw(ui),
            Some(Panel::Keys) => keys::draw(ui),
            Some(Panel::Form(form)) => form.draw(ui),
            Some(Panel::Generator(panel)) => panel.draw(ui),
            None => {}
        }
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.tools.finish(&mut self.session);
        if self.files.has_unsaved_changes(&self.session) {
            self.request(Request::Close(PendingAction::Quit), cx);
            return false;
        }
        self.files.autosave(&self.session, cx);
        true
    }

    fn save_for_shutdown(&mut self, cx: &mut Context) {
        self.files.autosave(&self.session, cx);
    }

    fn has_unsaved_work(&self) -> bool {
        self.files.has_unsaved_changes(&self.session)
    }

    /// Levels take the document's place, or join it while its list of levels is open.
    fn take_files(&mut self, paths: &[PathBuf], cx: &mut Context) -> bool {
        let are_levels = !paths.iter().any(|path| matches!(extension(path).as_str(), "replay" | "backup"));
        if are_levels {
            self.request(Request::Drop { paths: paths.to_vec(), imports: self.level_list.is_some() }, cx);
        }
        are_levels
    }

    fn music(&self) -> Option<Music> {
        Some(Music::SILENCE)
    }
}

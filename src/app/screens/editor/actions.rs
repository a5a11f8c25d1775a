//! Carries out the editor's commands, and the forms that they open.

use super::commands::Command;
use super::fields::Values;
use super::file_flow::{PendingAction, Request};
use super::form::{Form, Purpose};
use super::layout::EditorLayout;
use super::levels::LevelList;
use super::playtest::Playtest;
use super::tools::Hold;
use super::{Editor, Panel, validation};
use crate::app::Context;
use crate::app::input::{Button, Event, Key};
use crate::app::sound::Sound;
use crate::editor::Document;
use crate::gfx::Point;
use crate::grid::Mask;
use crate::level::{Draft, survey};

impl Editor {
    pub(super) fn canvas_event(&mut self, event: Event, cx: &mut Context) {
        match event {
            _ if event.fresh_key() == Some(Key::Escape) => {
                if !self.tools.cancel(&mut self.session) {
                    self.tools.finish(&mut self.session);
                    self.request(Request::Close(PendingAction::Leave), cx);
                }
            }
            Event::Key(press) if let Some(command) = Command::of(press) => self.run(command, cx),
            Event::Button { button: Button::Left, down, at } => {
                self.is_dragging_minimap = down && self.pan_by_minimap(at, cx);
                self.tools.event(event, &mut self.session);
            }
            Event::Pointer(at) if self.is_dragging_minimap => _ = self.pan_by_minimap(at, cx),
            _ => self.tools.event(event, &mut self.session),
        }
    }

    /// Returns whether `at` is on the minimap.
    fn pan_by_minimap(&mut self, at: Point, cx: &Context) -> bool {
        let area = self.minimap.as_ref().map(|map| EditorLayout::of(cx.bounds).minimap(map.sprite.size()));
        let Some(area) = area.filter(|area| area.contains(at) && self.tools.stroke.is_none()) else {
            return false;
        };
        let (torus, inside) = (self.session.draft().obstacles.torus(), at - area.corner());
        let (width, height) = (i32::from(torus.width()), i32::from(torus.height()));
        self.tools.go_to(torus.wrap(inside.x * width / area.w, inside.y * height / area.h));
        true
    }

    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        let is_zoom = matches!(command, Command::ZoomIn | Command::ZoomOut | Command::Fit);
        if !is_zoom || self.tools.stroke.is_some_and(|stroke| stroke.hold != Hold::UntilNextPress) {
            self.tools.finish(&mut self.session);
        }
        let (current, session) = (self.session.current(), &mut self.session);
        match command {
            Command::Pick(tool) => self.tools.tool = tool,
            Command::Mirror => self.tools.mirror = self.tools.mirror.next(),
            Command::Undo if session.undo() => {}
            Command::Redo if session.redo() => {}
            Command::Undo | Command::Redo => return cx.sound(Sound::Refuse),
            Command::ZoomIn => self.tools.zoom(1),
            Command::ZoomOut => self.tools.zoom(-1),
            Command::Fit => self.tools.view.fit(),
            Command::FillPockets => session.edit(|draft| survey::fill_pockets(&mut draft.obstacles)),
            Command::FillDeadEnds => session.edit(|draft| survey::fill_dead_ends(&mut draft.obstacles)),
            Command::Invert => session.edit(|draft| draft.obstacles = draft.obstacles.inverted()),
            Command::NextProblem => {
                match self.validation.findings().and_then(|found| found.problem_after(self.tools.cell())) {
                    Some(cell) => self.tools.go_to(cell),
                    None => return cx.sound(Sound::Refuse),
                }
            }
            Command::Test => return self.test(cx),
            Command::Settings => self.show_form(Purpose::Settings),
            Command::Levels => self.level_list = Some(LevelList::default()),
            Command::PreviousLevel => session.select(current.saturating_sub(1)),
            Command::NextLevel => session.select(current + 1),
            Command::New => self.request(Request::Close(PendingAction::New), cx),
            Command::Open => self.request(Request::Close(PendingAction::Open), cx),
            Command::Save => return self.request(Request::Save, cx),
            Command::SaveAs => self.request(Request::SaveAs, cx),
            Command::Keys => self.panel = Some(Panel::Keys),
        }
        cx.sound(Sound::Move);
    }

    fn test(&mut self, cx: &mut Context) {
        match Draft::clone(self.session.draft()).check() {
            Ok(level) => {
                self.files.autosave(&self.session, cx);
                cx.sound(Sound::Select);
                cx.push_with(|cx| Playtest::new(&level, cx));
            }
            Err(invalid) => {
                let problem = &invalid.problems()[0];
                if let Some(cell) = problem.at() {
                    self.tools.go_to(cell);
                }
                cx.sound(Sound::Refuse);
                cx.reply(validation::explain(problem));
            }
        }
    }

    pub(super) fn show_form(&mut self, purpose: Purpose) {
        let now = self.session.draft();
        let draft = match purpose {
            Purpose::NewDocument => Draft { author: now.author.clone(), ..Self::blank_draft(None) },
            // The levels of a pack tend to be alike.
            Purpose::NewLevel => Draft {
                obstacles: Mask::new(now.obstacles.torus()),
                name: format!("Level {}", self.session.document().drafts().len() + 1),
                start: None,
                heading: None,
                medals: None,
                hint: None,
                egg_places: Vec::new(),
                starts: Vec::new(),
                ..Draft::clone(now)
            },
            _ => Draft::clone(now),
        };
        let form = Form::new(purpose, Values::new(draft, self.session.document().title()));
        self.panel = Some(Panel::Form(Box::new(form)));
    }

    pub(super) fn confirm_form(
        &mut self,
        purpose: Purpose,
        Values { draft, title, .. }: Values,
        cx: &mut Context,
    ) {
        match purpose {
            Purpose::NewDocument => {
                self.files.replace_document(Document::of(draft), None, &mut self.session, cx);
                self.show_new_document(cx);
            }
            Purpose::NewLevel => self.add_levels(vec![draft], cx),
            Purpose::Retitle => self.session.retitle(title),
            Purpose::Settings | Purpose::Rename => {
                let [new, old] = [&draft, self.session.draft()].map(|draft| draft.obstacles.torus().area());
                if self.has_room_for(0, new.saturating_sub(old), cx) {
                    self.session.edit(|old| *old = draft);
                }
            }
        }
    }
}

//! One level of a shelf: loaded, checked, played, and loaded again whenever its files change.

use super::Screen;
use super::level_errors::{CheckedImport, ErrorChoice, LevelErrors};
use super::play::{Play, Setup};
use crate::app::input::{Event, Key};
use crate::app::jobs::JobHandle;
use crate::app::ui::{TEXT, Ui};
use crate::app::{Context, LevelSet};
use crate::level::Level;
use crate::source::{Error, Source};

enum State {
    Loading,
    LevelErrors(Box<LevelErrors>),
    Playing(Box<Play>),
}

pub(super) struct LevelLoader {
    level_set: LevelSet,
    index: usize,
    setup: Setup,
    state: State,
    reopening: JobHandle<Result<Source, Error>>,
    loading: JobHandle<Result<CheckedImport, Error>>,
    /// The codes of the warnings that the player has chosen to play in spite of.
    excused: Vec<String>,
}

impl LevelLoader {
    pub(super) fn new(level_set: LevelSet, index: usize, setup: Setup) -> Self {
        let (reopening, loading) = Default::default();
        Self { level_set, index, setup, state: State::Loading, reopening, loading, excused: Vec::new() }
    }

    fn load(&mut self, cx: &mut Context) {
        let (source, index) = (self.level_set.source.clone(), self.index);
        self.loading = cx.spawn(move || source.reading(index).map(CheckedImport::of));
        self.level_set.leave_off_at(index, cx);
    }

    fn adopt(&mut self, source: Source, cx: &mut Context) {
        let old = std::mem::replace(&mut self.level_set.source, source);
        self.index = self.level_set.place_of(&old, self.index);
        self.load(cx);
    }

    fn show(&mut self, checked: CheckedImport, cx: &mut Context) {
        match (checked.playable_despite(&self.excused), &self.state) {
            (Some(level), State::Playing(play)) if play.level() == level => {}
            (Some(level), _) => self.play(&level.clone(), cx),
            (None, _) => {
                self.enter(State::LevelErrors(Box::new(LevelErrors::new(Some(checked), None, cx))), cx)
            }
        }
    }

    /// A file that can't be read just now leaves the last map on show.
    fn show_error(&mut self, error: &Error, cx: &mut Context) {
        let last = self.level_set.source.reading(self.index).ok().map(CheckedImport::of);
        let last = match (last, &mut self.state) {
            (None, State::LevelErrors(errors)) => errors.take_checked(),
            (None, State::Playing(play)) => {
                Some(CheckedImport::of_level(self.level_set.source.file(self.index), play.level()))
            }
            (last, _) => last,
        };
        self.enter(State::LevelErrors(Box::new(LevelErrors::new(last, Some(error), cx))), cx);
    }

    fn play(&mut self, level: &Level, cx: &mut Context) {
        let play =
            Play::new(level, self.setup.clone(), cx).with_next(self.index + 1 < self.level_set.source.len());
        self.enter(State::Playing(Box::new(play)), cx);
    }

    fn enter(&mut self, state: State, cx: &mut Context) {
        if let State::Playing(mut play) = std::mem::replace(&mut self.state, state) {
            play.abandon(cx);
        }
    }
}

impl Screen for LevelLoader {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Shown {
            cx.watch(self.level_set.path.clone());
        }
        match (event, &mut self.state) {
            (Event::Shown, State::Loading) => self.load(cx),
            (Event::Shown | Event::FilesChanged, _) => self.reopening = self.level_set.reopen(cx),
            (_, State::Loading) if event.fresh_key() == Some(Key::Escape) => cx.back(),
            (_, State::Loading) => {}
            (_, State::Playing(play)) => {
                play.event(event, cx);
                if play.wants_next() {
                    self.index = (self.index + 1).min(self.level_set.source.len() - 1);
                    (self.state, self.excused) = (State::Loading, Vec::new());
                    self.load(cx);
                }
            }
            (_, State::LevelErrors(errors)) => match errors.event(event) {
                Some(ErrorChoice::Leave) => cx.back(),
                Some(ErrorChoice::Play(level, warnings)) => {
                    self.excused.extend(warnings);
                    self.play(&level, cx);
                }
                Some(ErrorChoice::Mend(remedy)) => {
                    let file = self.level_set.source.file(self.index).to_owned();
                    cx.store(move |store| {
                        store.apply_remedy(&file, remedy).err().iter().map(Error::to_string).collect()
                    });
                    self.reopening = self.level_set.reopen(cx);
                }
                None => {}
            },
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match self.reopening.take() {
            Some(Ok(source)) => self.adopt(source, cx),
            Some(Err(error)) => self.show_error(&error, cx),
            None => {}
        }
        match self.loading.take() {
            Some(Ok(checked)) => self.show(checked, cx),
            Some(Err(error)) => self.show_error(&error, cx),
            None => {}
        }
        if let State::Playing(play) = &mut self.state {
            play.update(cx);
            if play.is_cleared() && !play.hides_pointer() && self.index + 1 < self.level_set.source.len() {
                self.level_set.leave_off_at(self.index + 1, cx);
            }
        }
    }

    fn draw(&self, ui: &mut Ui) {
        match &self.state {
            State::Playing(play) => play.draw(ui),
            State::LevelErrors(errors) => errors.draw(ui),
            State::Loading => {
                let body = ui.page(self.level_set.source.summary(self.index).name(), &[("Esc", "Back")]);
                ui.label(body, TEXT.centred(), "Loading…");
            }
        }
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.enter(State::Loading, cx);
        true
    }

    fn hides_pointer(&self) -> bool {
        matches!(&self.state, State::Playing(play) if play.hides_pointer())
    }
}

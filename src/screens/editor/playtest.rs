//! Plays the level that is being edited. The key that began the test also ends it.

use super::commands::Command;
use crate::audio::music::Music;
use crate::level::{Draft, Level};
use crate::screens::snake::play::Play;
use crate::screens::snake::puzzle::PuzzleScreen;
use crate::screens::{Screen, Setup};
use crate::snake::Mode;
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::input::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TestMode {
    Classic,
    Sprint,
    Puzzle,
}

impl TestMode {
    /// The mode that the user chose, if the level can be played in it. With no choice, a puzzle is played as one.
    pub(super) fn for_level(chosen: Option<Self>, draft: &Draft) -> Self {
        match chosen {
            None | Some(Self::Puzzle) if draft.egg_places.is_empty() => Self::Classic,
            _ => chosen.unwrap_or(Self::Puzzle),
        }
    }

    pub(super) fn next(self, draft: &Draft) -> Self {
        match self {
            Self::Classic => Self::Sprint,
            Self::Sprint if !draft.egg_places.is_empty() => Self::Puzzle,
            Self::Sprint | Self::Puzzle => Self::Classic,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Sprint => "Sprint",
            Self::Puzzle => "Puzzle",
        }
    }
}

pub(super) struct Playtest(Box<dyn Screen>);

impl Playtest {
    pub(super) fn new(level: &Level, mode: TestMode, cx: &mut Context) -> Self {
        let setup = |mode| Setup { mode, is_playtest: true, ..Setup::default() };
        Self(match mode {
            TestMode::Classic => Box::new(Play::new(level, setup(Mode::Classic), cx)),
            TestMode::Sprint => Box::new(Play::new(level, setup(Mode::Sprint), cx)),
            TestMode::Puzzle => Box::new(PuzzleScreen::new(level, setup(Mode::Puzzle), cx)),
        })
    }
}

impl Screen for Playtest {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Key(press)
                if Command::of(press) == Some(Command::Test) && cx.steering(event).is_none() =>
            {
                cx.back()
            }
            _ => self.0.event(event, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        self.0.draw(ui);
    }

    fn music(&self) -> Option<Music> {
        self.0.music()
    }

    fn hides_pointer(&self) -> bool {
        self.0.hides_pointer()
    }
}

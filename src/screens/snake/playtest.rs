//! Plays the level that is being edited. The key that began the test also ends it.

use super::level_screen::LevelScreen;
use crate::audio::music::Music;
use crate::level::{Level, Problem};
use crate::play::hints;
use crate::route::Setup;
use crate::screens::Screen;
use crate::snake::{Mode, Round, Rules};
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::input::Event;

pub(crate) struct Playtest(LevelScreen);

impl Playtest {
    /// Fails for a duel on a level that has no room for its rivals.
    pub(crate) fn new(level: &Level, mode: Mode, cx: &mut Context) -> Result<Self, Problem> {
        let setup = Setup { mode: Some(mode), is_playtest: true, ..Setup::default() };
        if setup.mode_for(level) == Mode::Versus {
            Round::new(level, Rules::solo(mode, level, None), 0)?;
        }
        Ok(Self(LevelScreen::new(level, setup, cx)))
    }
}

impl Screen for Playtest {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if hints::EDIT.is_pressed(event, cx) || hints::TEST.is_pressed(event, cx) {
            return cx.back();
        }
        self.0.event(event, cx);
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

    fn is_playing(&self) -> bool {
        self.0.is_playing()
    }

    fn can_slow_time(&self) -> bool {
        self.0.can_slow_time()
    }
}

//! Plays the level that is being edited. The key that began the test also ends it.

use super::play::Play;
use super::puzzle::PuzzleScreen;
use crate::audio::music::Music;
use crate::level::Level;
use crate::play::hints;
use crate::route::Setup;
use crate::screens::Screen;
use crate::snake::Mode;
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::input::Event;

pub(crate) struct Playtest(Box<dyn Screen>);

impl Playtest {
    pub(crate) fn new(level: &Level, mode: Mode, cx: &mut Context) -> Self {
        let setup = Setup { mode, is_playtest: true, ..Setup::default() };
        Self(match mode {
            Mode::Puzzle => Box::new(PuzzleScreen::new(level, setup, cx)),
            _ => Box::new(Play::new(level, setup, cx)),
        })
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
}

//! Plays the level that is being edited. The key that began the test also ends it.

use super::commands::Command;
use crate::app::Context;
use crate::app::input::Event;
use crate::app::screens::play::Play;
use crate::app::screens::{Screen, Setup};
use crate::app::ui::Ui;
use crate::level::Level;

pub(super) struct Playtest(Play);

impl Playtest {
    pub(super) fn new(level: &Level, cx: &mut Context) -> Self {
        Self(Play::new(level, Setup { is_trial: true, ..Setup::default() }, cx))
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

    fn hides_pointer(&self) -> bool {
        self.0.hides_pointer()
    }
}

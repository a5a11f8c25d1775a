//! A question over a darkened screen.

use super::{Item, Menu};
use crate::audio::sound::Sound;
use crate::gfx::{Rect, Size};
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};
use crate::ui::{self, HEADLINE, TEXT, Ui};

const GAP: i32 = 8;
const LEAST_WIDTH: i32 = 224;
const LEAST_WIDTH_WITH_TEXT: i32 = 384;

pub(crate) struct Dialog<T> {
    title: String,
    text: String,
    menu: Menu<T>,
    on_escape: T,
}

impl<T: Clone> Dialog<T> {
    /// The first answer is selected; Esc gives `on_escape`.
    pub(crate) fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        answers: &[(T, &str)],
        on_escape: T,
    ) -> Self {
        Self::of_items(
            title,
            text,
            answers.iter().map(|(id, label)| Item::new(id.clone(), *label)),
            on_escape,
        )
    }

    pub(crate) fn of_items(
        title: impl Into<String>,
        text: impl Into<String>,
        items: impl IntoIterator<Item = Item<T>>,
        on_escape: T,
    ) -> Self {
        Self { title: title.into(), text: text.into(), menu: Menu::new(items), on_escape }
    }

    /// The answer, once there is one.
    pub(crate) fn event(&mut self, event: Event, cx: &mut Context) -> Option<T> {
        if event.fresh_key() == Some(Key::Escape) {
            cx.sound(Sound::Back);
            return Some(self.on_escape.clone());
        }
        self.menu.chosen(event, cx)
    }

    /// Darkens the screen, and replaces its footer.
    pub(crate) fn draw(&self, ui: &mut Ui) {
        ui.dim_for_dialog();
        ui.footer(&[Hint::MOVE, Hint::CHOOSE, Hint::BACK]);
        let least = Size::new(if self.text.is_empty() { LEAST_WIDTH } else { LEAST_WIDTH_WITH_TEXT }, 0);
        ui.fitted_panel(ui::body(ui.bounds()).inset(GAP, GAP), least, |ui, room| {
            ui.line(room, 20, HEADLINE, &self.title);
            room.cut_top(GAP);
            if !self.text.is_empty() {
                // However long the text is, the answers stay in view.
                let area = Rect { h: room.h - GAP - self.menu.height(ui.cx).min(room.h / 2), ..*room };
                room.cut_top(ui.paragraph(area, TEXT.centred(), &self.text) + GAP);
            }
            self.menu.draw_at_top(ui, room);
        });
    }
}

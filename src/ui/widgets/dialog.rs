//! A question over a darkened screen.

use super::{Item, Menu};
use crate::audio::sound::Sound;
use crate::gfx::{LINE_HEIGHT, Size, wrap};
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};
use crate::ui::{self, HEADLINE, TEXT, Ui};

const MOST_LINES: usize = 10;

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
        let body = ui::body(ui.bounds()).inset(8, 8);
        let least_width = if self.text.is_empty() { 200 } else { 360 };
        let width = HEADLINE.width(&self.title).max(least_width).min(body.w - 24);
        let title_style = HEADLINE.fitting(2, &self.title, width);
        let lines = wrap(&self.text, TEXT, width).take(MOST_LINES).count() as i32;
        let text_height = if lines == 0 { 0 } else { lines * LINE_HEIGHT + 8 };
        let size = Size::new(width + 24, (48 + text_height + self.menu.height(ui.cx)).min(body.h));
        let mut room = ui.panel(body.centred(size));
        ui.label(room.cut_top(20), title_style, &self.title);
        room.cut_top(8);
        ui.paragraph(room.cut_top(text_height), TEXT.centred(), &self.text);
        self.menu.draw(ui, room);
    }
}

//! A screen that says how something went, and waits to be dismissed.

use crate::screens::Screen;
use crate::source::Error;
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::input::Event;
use crate::ui::widgets::Dialog;
use crate::ui::{Ui, capitalised};

pub(super) struct Message(Dialog<()>);

impl Message {
    pub(super) fn new(title: &str, text: String) -> Self {
        Self(Dialog::new(title, text, &[((), "OK")], ()))
    }

    pub(super) fn about(title: &str, error: &Error) -> Self {
        let problem = &error.problems()[0];
        Self::new(title, format!("{}.\n{}", capitalised(problem.cause()), problem.remedy()))
    }
}

impl Screen for Message {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.0.event(event, cx).is_some() {
            cx.pop();
        }
    }

    fn draw(&self, ui: &mut Ui) {
        ui.page(super::TITLE, &[Hint::BACK]);
        self.0.draw(ui);
    }
}

//! Making a backup, and restoring one after asking.

use super::message::Message;
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::Event;
use crate::app::screens::Screen;
use crate::app::ui::Ui;
use crate::app::widgets::Dialog;
use crate::storage::backup::{self, Backup, Restored};

/// A browser downloads the backup. Anywhere else it goes into the home folder.
pub(super) fn back_up(cx: &mut Context) {
    const FAILED: &str = "No backup was made";
    if cx.is_browser {
        cx.on_disk_then(
            |store| store.back_up(),
            |result, cx| match result {
                Ok(bytes) => cx.download(backup::FILE_NAME.to_owned(), bytes),
                Err(error) => cx.push(Message::about(FAILED, &error)),
            },
        );
        return;
    }
    cx.on_disk_then(
        |store| store.back_up_to_home_folder(),
        |result, cx| match result {
            Ok(path) => {
                let text =
                    format!("It is {}\nOpen it in any copy of Glotona to restore it there.", path.display());
                cx.push(Message::new("The backup is made", text));
            }
            Err(error) => cx.push(Message::new(FAILED, error.to_string())),
        },
    );
}

/// Asks first, because scores that have been merged cannot be told apart again.
pub(crate) struct RestorePrompt {
    backup: Backup,
    question: Dialog<bool>,
}

impl RestorePrompt {
    pub(crate) fn new(backup: Backup) -> Self {
        let text = "Its scores, levels and replays are added to yours, and nothing of yours is replaced. Its \
                    options apply where you have not changed your own.";
        let answers = [(true, "Restore"), (false, "Cancel")];
        Self { backup, question: Dialog::new("Restore this backup?", text, &answers, false) }
    }
}

impl Screen for RestorePrompt {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Some(is_agreed) = self.question.event(event, cx) else { return };
        cx.pop();
        if is_agreed {
            let backup = std::mem::take(&mut self.backup);
            cx.on_disk_then(move |store| store.restore(&backup), adopt);
        }
    }

    fn draw(&self, ui: &mut Ui) {
        ui.page(super::TITLE, &[Hint::BACK]);
        self.question.draw(ui);
    }
}

fn adopt(restored: Restored, cx: &mut Context) {
    if let Some(scores) = &restored.scores {
        cx.scores.merge(scores);
    }
    if let Some(theirs) = &restored.options {
        cx.change_options(|options| *options = options.merged_with(theirs));
    }
    cx.push(match restored.notices.first() {
        None => Message::new("The backup is restored", restored.summary()),
        Some(first) => {
            Message::new("Not everything was restored", format!("{first}\n{}", restored.summary()))
        }
    });
}

//! Short messages that show over any screen, one after another.

use std::collections::VecDeque;
use std::time::Duration;

use super::ui::{BAR_HEIGHT, Ui};
use crate::gfx::{Color, LINE_HEIGHT, Rect, Style, wrap};

const MOST_WAITING: usize = 6;
const WIDEST: i32 = 560;

#[derive(Default)]
pub(super) struct Notices {
    waiting: VecDeque<String>,
    /// When the first has been up long enough to read.
    until: Option<Duration>,
    first_is_reply: bool,
}

impl Notices {
    pub(super) fn add(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.truncate(MOST_WAITING - 1);
            self.waiting.push_back(text);
        }
    }

    /// Jumps the queue. A notice that it interrupts comes back afterwards; an earlier reply does not.
    pub(super) fn reply(&mut self, text: String) {
        if std::mem::replace(&mut self.first_is_reply, true) {
            self.waiting.pop_front();
        }
        self.waiting.push_front(text);
        self.until = None;
    }

    /// Returns when the next change is due.
    pub(super) fn update(&mut self, now: Duration) -> Option<Duration> {
        if self.until.take_if(|until| now >= *until).is_some() {
            self.waiting.pop_front();
            self.first_is_reply = false;
        }
        let reading_time = Duration::from_millis(1200 + 45 * self.waiting.front()?.len().min(200) as u64);
        Some(*self.until.get_or_insert(now + reading_time))
    }

    /// Those that have not been on the screen yet.
    pub(super) fn unseen(&self) -> impl Iterator<Item = &String> {
        self.waiting.iter().skip(usize::from(self.until.is_some()))
    }

    pub(super) fn draw(&self, ui: &mut Ui) {
        let Some(text) = self.waiting.front() else { return };
        let style = Style::plain(Color::INK).centred();
        let lines = || wrap(text, style, WIDEST).take(5);
        let width = lines().map(|line| style.width(line)).max().unwrap_or(0);
        let height = lines().count() as i32 * LINE_HEIGHT;
        let area = Rect::new((ui.bounds().w - width) / 2, BAR_HEIGHT + 8, width, height);
        ui.fill_rounded(area.inset(-9, -4), Color::INK);
        ui.fill_rounded(area.inset(-8, -3), Color::CREAM);
        ui.paragraph(area, style, text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_shows_at_once_and_costs_no_warning() {
        let mut notices = Notices::default();
        notices.add("The disk is full".into());
        notices.update(Duration::ZERO);
        notices.reply("Sound off".into());
        notices.reply("Sound on".into());
        let (mut shown, mut now) = (Vec::new(), Duration::ZERO);
        while let Some(next) = notices.update(now) {
            shown.push(notices.waiting[0].clone());
            now = next;
        }
        assert_eq!(shown, ["Sound on", "The disk is full"]);
    }
}

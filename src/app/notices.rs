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
}

impl Notices {
    pub(super) fn add(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.truncate(MOST_WAITING - 1);
            self.waiting.push_back(text);
        }
    }

    /// Returns when the next change is due.
    pub(super) fn update(&mut self, now: Duration) -> Option<Duration> {
        if self.until.take_if(|until| now >= *until).is_some() {
            self.waiting.pop_front();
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

//! The clock of text that is too long for its place, and so shows a page at a time.
//!
//! The pages turn by themselves, because such text has no focus and the keys belong to the screen around it.

use std::cell::Cell;
use std::time::Duration;

const PAGE_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(crate) struct TextScroll {
    started: Cell<Option<Duration>>,
    /// This is `None` unless the last frame had such text.
    next_turn: Cell<Option<Duration>>,
}

impl TextScroll {
    pub(super) fn begin_frame(&self) {
        if self.next_turn.take().is_none() {
            self.restart();
        }
    }

    /// Goes back to the first page, as befits text that may have changed.
    pub(crate) fn restart(&self) {
        self.started.set(None);
    }

    /// Returns which of `count` pages to draw now.
    pub(super) fn page(&self, now: Duration, count: i32) -> i32 {
        let started = self.started.get().unwrap_or(now);
        let turns = now.saturating_sub(started).div_duration_f64(PAGE_TIME) as u32;
        self.started.set(Some(started));
        self.next_turn.set(Some(started + PAGE_TIME * (turns + 1)));
        turns as i32 % count
    }

    pub(crate) fn next_turn(&self) -> Option<Duration> {
        self.next_turn.get()
    }
}

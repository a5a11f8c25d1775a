//! The count of three before play starts or resumes.

use std::time::Duration;

const BEATS: u32 = 3;

pub(crate) struct Countdown {
    /// How long each number is shown.
    beat: Duration,
    ends: Duration,
    /// The number that `update` last returned.
    shown: Option<u32>,
}

impl Countdown {
    /// The short countdown after a pause.
    pub(crate) fn new(now: Duration) -> Self {
        Self::with_beat(now, Duration::from_millis(500))
    }

    pub(crate) fn with_beat(now: Duration, beat: Duration) -> Self {
        Self { beat, ends: now + beat * BEATS, shown: None }
    }

    /// Returns the number to show if it has changed. At 0 the countdown is over.
    pub(crate) fn update(&mut self, now: Duration) -> Option<u32> {
        let number = self.ends.saturating_sub(now).div_duration_f32(self.beat).ceil() as u32;
        (self.shown.replace(number) != Some(number)).then_some(number)
    }

    pub(crate) fn number(&self) -> u32 {
        self.shown.unwrap_or(BEATS)
    }

    /// When the number changes next. At 0, that is past.
    pub(crate) fn next_change(&self) -> Duration {
        self.ends - self.beat * self.number().saturating_sub(1)
    }
}

//! Decides when a tick is due. Ticks follow from the total time played, so no frame rate makes them drift.

use std::time::Duration;

use super::slow_time::SlowTime;
use crate::level::Speed;

/// A longer gap between two frames would hide moves from the player.
const STALL: Duration = Duration::from_millis(250);

/// A percentage of a speed, from 0 to 100, but no less than the slowest speed.
pub(crate) fn slowed(speed: Speed, percent: u8) -> Speed {
    Speed::from_thousandths(speed.thousandths() * u32::from(percent) / 100).unwrap_or(Speed::SLOWEST)
}

#[derive(Debug)]
pub(super) struct Clock {
    speed: Speed,
    /// The front end's time at the last call. That time goes on during a pause.
    last_seen: Duration,
    /// The time played since the first of `ticks` was due.
    elapsed: Duration,
    ticks: u64,
    pub(super) slow_time: Option<SlowTime>,
}

impl Clock {
    /// A clock whose first tick is due at once.
    pub(super) fn new(speed: Speed) -> Self {
        Self { speed, last_seen: Duration::ZERO, elapsed: Duration::ZERO, ticks: 0, slow_time: None }
    }

    /// Skips the time since the last call.
    pub(super) fn resume(&mut self, now: Duration) {
        self.last_seen = now;
    }

    /// Adds the time since the last call. If that was a stall, it adds nothing and returns false.
    pub(super) fn advance(&mut self, now: Duration) -> bool {
        let passed = now.saturating_sub(self.last_seen);
        if passed > STALL {
            return false;
        }
        self.last_seen = now;
        self.elapsed += self.slow_time.as_mut().map_or(passed, |slow_time| slow_time.spend(passed));
        true
    }

    /// How long the next tick has been due, if it is.
    pub(super) fn overdue(&self) -> Option<Duration> {
        self.elapsed.checked_sub(self.speed.time_of(self.ticks))
    }

    /// The time since the last tick was due.
    pub(super) fn since_tick(&self) -> Duration {
        self.elapsed.saturating_sub(self.speed.time_of(self.ticks.saturating_sub(1)))
    }

    pub(super) fn count_tick(&mut self) {
        self.ticks += 1;
    }

    /// Makes the next tick due exactly now, so that a delay is not made up afterwards.
    pub(super) fn restart(&mut self) {
        self.elapsed = Duration::ZERO;
        self.ticks = 0;
    }

    /// How much of the time from the last tick to the next has passed, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        let to_go = self.speed.time_of(self.ticks).saturating_sub(self.elapsed);
        1.0 - to_go.div_duration_f32(self.speed.time_of(1)).min(1.0)
    }
}

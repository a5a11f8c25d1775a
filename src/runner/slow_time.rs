//! The allowance from which a person can slow a sprint down.
//!
//! It is counted in moves, so it buys the same part of the course at any speed and frame rate. Only the clock
//! knows of it, so a replay is the same as any other.

use std::time::Duration;

use crate::level::Speed;

/// How many moves of a sprint can be slowed.
const MOVES: u64 = 24;
/// How many times as long a slowed move takes.
const SLOWDOWN: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SlowTime {
    /// The allowance and what remains of it, in the time that those moves take when they are not slowed.
    whole: Duration,
    left: Duration,
    is_held: bool,
}

impl SlowTime {
    pub(super) fn new(speed: Speed) -> Self {
        let whole = speed.time_of(MOVES);
        Self { whole, left: whole, is_held: false }
    }

    pub(super) fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    pub(crate) fn is_active(self) -> bool {
        self.is_held && !self.left.is_zero()
    }

    /// How many hundredths of the allowance remain, rounded up.
    pub(crate) fn percent_left(self) -> u64 {
        (self.left.as_nanos() * 100).div_ceil(self.whole.as_nanos()) as u64
    }

    /// Returns the time that goes by in the game while `passed` goes by for the player.
    pub(super) fn spend(&mut self, passed: Duration) -> Duration {
        let slowed = if self.is_held { self.left.min(passed / SLOWDOWN) } else { Duration::ZERO };
        self.left -= slowed;
        passed - slowed * (SLOWDOWN - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_allowance_buys_the_same_moves_at_any_speed_and_frame_rate() {
        for (per_second, frames_a_second) in [(3.5, 30), (7.0, 60), (7.0, 144), (20.0, 7)] {
            let speed = Speed::new(per_second).unwrap();
            let (mut slow_time, frame) = (SlowTime::new(speed), Duration::from_secs(1) / frames_a_second);
            assert_eq!((slow_time.spend(frame), slow_time.percent_left()), (frame, 100));
            slow_time.hold(true);
            let gained: Duration = (0..30 * frames_a_second).map(|_| frame - slow_time.spend(frame)).sum();
            assert_eq!(gained, speed.time_of(24) * 2);
            assert_eq!((slow_time.is_active(), slow_time.percent_left()), (false, 0));
        }
    }
}

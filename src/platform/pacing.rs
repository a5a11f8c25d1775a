//! Deciding when the next frame may be drawn. Times count from the start of the program.

use std::time::Duration;

const USUAL_FRAME_TIME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// No event says on every system that the window is on another monitor, so its rate is read this often.
const REREAD_RATE_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Pacer {
    next_frame: Duration,
    frame_time: Duration,
    reread_rate_at: Duration,
}

impl Pacer {
    /// No frame is drawn before this time.
    pub(super) fn next_frame(&self) -> Duration {
        self.next_frame
    }

    /// Notes that a frame is being drawn. `millihertz` reads the refresh rate of the window's monitor.
    pub(super) fn start_frame(&mut self, now: Duration, millihertz: impl FnOnce() -> Option<u32>) {
        if now >= self.reread_rate_at {
            let rate = millihertz().filter(|rate| (24_000..=500_000).contains(rate));
            self.frame_time = rate.map_or(USUAL_FRAME_TIME, |rate| Duration::from_secs(1000) / rate);
            self.reread_rate_at = now + REREAD_RATE_EVERY;
        }
        // Counting from the last deadline keeps the rate exact. A late frame is not made up for.
        let is_on_time = (self.next_frame..self.next_frame + self.frame_time).contains(&now);
        self.next_frame = if is_on_time { self.next_frame } else { now } + self.frame_time;
    }

    /// Lets a key be answered at once, unless an extra frame would queue for vsync and delay all that follow it.
    pub(super) fn key_pressed(&mut self, now: Duration, waits_for_vsync: bool) {
        if !waits_for_vsync {
            self.next_frame = self.next_frame.min(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the frames of one second in which every frame that may be drawn is, and a key comes every 25 ms.
    fn frames_in(pacer: &mut Pacer, second: u64, hertz: u32, waits_for_vsync: bool) -> usize {
        let is_drawn = |&millisecond: &u64| {
            let now = Duration::from_millis(second * 1000 + millisecond);
            if millisecond % 25 == 0 {
                pacer.key_pressed(now, waits_for_vsync);
            }
            let is_due = now >= pacer.next_frame();
            if is_due {
                pacer.start_frame(now, || Some(hertz * 1000));
            }
            is_due
        };
        (0..1000).filter(is_drawn).count()
    }

    #[test]
    fn keys_add_frames_only_where_frames_do_not_queue() {
        assert_eq!(frames_in(&mut Pacer::default(), 0, 50, true), 50);
        assert_eq!(frames_in(&mut Pacer::default(), 0, 50, false), 80);
    }

    #[test]
    fn the_rate_follows_the_window_to_another_monitor() {
        let mut pacer = Pacer::default();
        assert_eq!(
            [(0, 50), (1, 125)].map(|(second, hertz)| frames_in(&mut pacer, second, hertz, true)),
            [50, 125]
        );
    }
}

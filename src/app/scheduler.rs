//! When the snake moves, and which way. Moves follow from the total time passed, never from frames.

use std::time::Duration;

use arrayvec::ArrayVec;

use crate::grid::Heading;
use crate::level::Speed;

const GRACE: Duration = Duration::from_millis(80);
/// A longer gap between frames would hide moves from the player.
const STALL: Duration = Duration::from_millis(250);
const QUEUE_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    Nothing,
    Move(Heading),
    /// Too long has passed: the game should pause.
    Stalled,
}

/// All times are the app's, which go on during a pause.
#[derive(Debug)]
pub(crate) struct Scheduler {
    speed: Speed,
    /// When the first of `moves` was due.
    epoch: Duration,
    moves: u64,
    last_poll: Duration,
    /// The heading of the last move.
    heading: Heading,
    turns: ArrayVec<Heading, QUEUE_LENGTH>,
    /// While a fatal move waits for a saving turn: until when.
    grace: Option<Duration>,
}

impl Scheduler {
    pub(crate) fn new(speed: Speed, heading: Heading) -> Self {
        let (epoch, last_poll) = (Duration::ZERO, Duration::ZERO);
        Self { speed, epoch, moves: 0, last_poll, heading, turns: ArrayVec::new(), grace: None }
    }

    /// Starts, or goes on from the last poll as if no time had passed since.
    pub(crate) fn run(&mut self, now: Duration) {
        let idle = now.saturating_sub(self.last_poll);
        self.epoch += idle;
        self.grace = self.grace.map(|until| until + idle);
        self.last_poll = now;
    }

    /// Queues a turn. Returns whether it was taken.
    pub(crate) fn turn(&mut self, to: Heading, is_fatal: impl Fn(Heading) -> bool) -> bool {
        if self.grace.is_some() && is_fatal(self.facing()) {
            // Whatever is queued leads to death, so a way out replaces it.
            let saves = to != self.heading.opposite() && !is_fatal(to);
            if saves {
                self.turns = ArrayVec::from_iter([to]);
            }
            return saves;
        }
        let last = self.turns.last().copied().unwrap_or(self.heading);
        to != last && to != last.opposite() && self.turns.try_push(to).is_ok()
    }

    pub(crate) fn forget_turns(&mut self) {
        self.turns.clear();
    }

    /// The heading of the next move.
    pub(crate) fn facing(&self) -> Heading {
        self.turns.first().copied().unwrap_or(self.heading)
    }

    /// Call until it gives no move, making each one before the next call.
    pub(crate) fn poll(&mut self, now: Duration, is_fatal: impl Fn(Heading) -> bool) -> Due {
        if now.saturating_sub(self.last_poll) > STALL {
            return Due::Stalled;
        }
        self.last_poll = now;
        if now < self.next_move() {
            return Due::Nothing;
        }
        if is_fatal(self.facing()) {
            let until = self.next_move() + GRACE.min(self.speed.time_of(1));
            if now < *self.grace.get_or_insert(until) {
                return Due::Nothing;
            }
        }
        if self.grace.take().is_some() {
            (self.epoch, self.moves) = (now, 0);
        }
        self.moves += 1;
        self.heading = self.turns.pop_at(0).unwrap_or(self.heading);
        Due::Move(self.heading)
    }

    /// How much of the time from the last move to the next had passed at the last poll, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        let to_go = self.next_move().saturating_sub(self.last_poll);
        1.0 - to_go.div_duration_f32(self.speed.time_of(1)).min(1.0)
    }

    fn next_move(&self) -> Duration {
        self.epoch + self.speed.time_of(self.moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Heading::{Down, Left, Right, Up};

    fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// Heading right, with the first move made at time 0.
    fn running(per_second: f64) -> Scheduler {
        let mut scheduler = Scheduler::new(Speed::new(per_second).unwrap(), Right);
        assert_eq!(scheduler.poll(ms(0), |_| false), Due::Move(Right));
        scheduler
    }

    #[test]
    fn an_hour_has_no_drift_at_any_frame_rate() {
        for rate in [30.0, 59.94, 144.0] {
            let (mut scheduler, mut moves) = (running(7.3), 0);
            for frame in 1..=(3600.1 * rate) as u32 {
                let now = Duration::from_secs_f64(f64::from(frame) / rate);
                while scheduler.poll(now, |_| false) != Due::Nothing {
                    moves += 1;
                }
            }
            assert_eq!(moves, 26_280, "at {rate} frames a second");
        }
    }

    #[test]
    fn the_queue_drops_repeats_reversals_and_overflow() {
        let mut scheduler = running(10.0);
        let taken = [Right, Left, Up, Up, Down, Left, Down, Right].map(|to| scheduler.turn(to, |_| false));
        assert_eq!(taken, [false, false, true, false, false, true, true, false]);
        let moves = [100, 200, 300, 400].map(|time| scheduler.poll(ms(time), |_| false));
        assert_eq!(moves, [Up, Left, Down, Down].map(Due::Move));
    }

    #[test]
    fn a_fatal_move_waits_80_ms_or_one_move() {
        for (per_second, dies_at) in [(10.0, 180), (50.0, 40)] {
            let mut scheduler = running(per_second);
            let death = (1..).find(|&time| scheduler.poll(ms(time), |_| true) != Due::Nothing);
            assert_eq!(death, Some(dies_at));
        }
    }

    #[test]
    fn a_saving_turn_moves_at_once_and_the_wait_is_not_made_up() {
        let (mut scheduler, wall_ahead) = (running(10.0), |heading| heading == Right);
        assert_eq!(scheduler.poll(ms(150), wall_ahead), Due::Nothing);
        assert!(scheduler.turn(Up, wall_ahead));
        assert_eq!(scheduler.poll(ms(160), wall_ahead), Due::Move(Up));
        assert_eq!(scheduler.poll(ms(259), wall_ahead), Due::Nothing);
        assert_eq!(scheduler.poll(ms(260), wall_ahead), Due::Move(Up));
    }

    #[test]
    fn a_turn_into_a_wall_can_be_taken_back_in_the_grace() {
        let (mut scheduler, wall_above) = (running(10.0), |heading| heading == Up);
        scheduler.turn(Up, wall_above);
        assert_eq!(scheduler.poll(ms(110), wall_above), Due::Nothing);
        assert!(!scheduler.turn(Left, wall_above));
        assert!(scheduler.turn(Down, wall_above));
        assert_eq!(scheduler.poll(ms(120), wall_above), Due::Move(Down));
    }

    #[test]
    fn a_stall_is_never_caught_up() {
        let mut scheduler = running(10.0);
        assert_eq!(scheduler.poll(ms(30), |_| false), Due::Nothing);
        assert_eq!(scheduler.poll(ms(5000), |_| false), Due::Stalled);
        scheduler.run(ms(9000));
        assert_eq!(scheduler.poll(ms(9069), |_| false), Due::Nothing);
        assert_eq!(scheduler.poll(ms(9070), |_| false), Due::Move(Right));
    }
}

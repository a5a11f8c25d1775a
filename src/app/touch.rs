//! Turns the movements of fingers and pens into taps, swipes and holds, for the window and the page alike.

use std::collections::HashMap;

use super::input::Input;
use crate::gfx::Point;
use crate::grid::Heading;
use crate::ui::Button;

/// How far a finger moves, in logical pixels, before that is a swipe.
const SWIPE_DISTANCE: f64 = 22.0;

/// The fingers that are on the screen, by the numbers that the platform gives them.
///
/// Positions are in logical pixels, which a browser calls CSS pixels, so that a swipe is about as long on any screen.
#[derive(Default)]
pub(crate) struct Fingers {
    down: HashMap<u64, Finger>,
    hold: Option<Hold>,
}

/// A finger that came down beside another to slow time. It neither swipes nor taps, even after the other has lifted.
#[derive(Clone, Copy)]
struct Hold {
    finger: u64,
    /// The other finger, if that has only rested so far. Whichever of the two swipes first is the one that steers.
    resting: Option<u64>,
}

struct Finger {
    /// The pixel of the frame on which it came down.
    landed_on: Point,
    /// Where its next swipe is measured from.
    from: [f64; 2],
    last_swipe: Option<Heading>,
    may_tap: bool,
}

impl Fingers {
    /// Unless the game `can_slow_time`, a second finger is like the first.
    pub(crate) fn start(
        &mut self,
        id: u64,
        position: [f64; 2],
        pixel: Point,
        can_slow_time: bool,
    ) -> Vec<Input> {
        let mut inputs = vec![Input::Touch(true)];
        let first = self.down.iter_mut().find(|(other, _)| **other != id);
        let first = first.filter(|_| can_slow_time && self.hold.is_none());
        let may_tap = first.is_none();
        if let Some((&first_id, first)) = first {
            first.may_tap = false;
            self.hold = Some(Hold { finger: id, resting: first.last_swipe.is_none().then_some(first_id) });
            inputs.push(Input::SecondFinger(true));
        }
        self.down.insert(id, Finger { landed_on: pixel, from: position, last_swipe: None, may_tap });
        inputs
    }

    /// A swipe comes as soon as the finger has gone far enough, and again whenever it changes direction, so one
    /// finger can steer without lifting.
    pub(crate) fn move_to(&mut self, id: u64, position: [f64; 2]) -> Option<Input> {
        let finger = self.down.get_mut(&id)?;
        let (across, down) = (position[0] - finger.from[0], position[1] - finger.from[1]);
        if across.hypot(down) < SWIPE_DISTANCE {
            return None;
        }
        if let Some(hold) = &mut self.hold {
            match hold.resting.take() {
                Some(resting) if hold.finger == id => hold.finger = resting,
                _ if hold.finger == id => return None,
                _ => {}
            }
        }
        let heading = match across.abs() > down.abs() {
            true if across > 0.0 => Heading::Right,
            true => Heading::Left,
            false if down > 0.0 => Heading::Down,
            false => Heading::Up,
        };
        finger.from = position;
        (finger.last_swipe.replace(heading) != Some(heading)).then_some(Input::Swipe(heading))
    }

    /// A finger that lifts without having swiped is a click where it came down.
    pub(crate) fn end(&mut self, id: u64) -> Vec<Input> {
        let button = |down| Input::Button { button: Button::Left, down };
        match self.down.get(&id) {
            Some(&Finger { landed_on, last_swipe: None, may_tap: true, .. }) => {
                self.down.remove(&id);
                vec![Input::Pointer(landed_on), button(true), button(false)]
            }
            _ => self.cancel(id).into_iter().collect(),
        }
    }

    /// Forgets a finger without a tap, as when the system has taken it for a gesture of its own.
    pub(crate) fn cancel(&mut self, id: u64) -> Option<Input> {
        self.down.remove(&id);
        if let Some(hold) = &mut self.hold {
            hold.resting.take_if(|&mut resting| resting == id);
        }
        self.hold.take_if(|hold| hold.finger == id).map(|_| Input::SecondFinger(false))
    }
}

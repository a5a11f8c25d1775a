//! Turns the movements of fingers and pens into taps and swipes, for the window and the page alike.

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
pub(crate) struct Fingers(HashMap<u64, Finger>);

struct Finger {
    /// The pixel of the frame on which it came down.
    landed_on: Point,
    /// Where its next swipe is measured from.
    from: [f64; 2],
    last_swipe: Option<Heading>,
}

impl Fingers {
    pub(crate) fn start(&mut self, id: u64, position: [f64; 2], pixel: Point) -> Input {
        self.0.insert(id, Finger { landed_on: pixel, from: position, last_swipe: None });
        Input::Touch(true)
    }

    /// A swipe comes as soon as the finger has gone far enough, and again whenever it changes direction, so one
    /// finger can steer without lifting.
    pub(crate) fn move_to(&mut self, id: u64, position: [f64; 2]) -> Option<Input> {
        let finger = self.0.get_mut(&id)?;
        let (across, down) = (position[0] - finger.from[0], position[1] - finger.from[1]);
        if across.hypot(down) < SWIPE_DISTANCE {
            return None;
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
        match self.0.remove(&id) {
            Some(Finger { landed_on, last_swipe: None, .. }) => {
                vec![Input::Pointer(landed_on), button(true), button(false)]
            }
            _ => Vec::new(),
        }
    }

    /// Forgets a finger that the system has taken for a gesture of its own.
    pub(crate) fn cancel(&mut self, id: u64) {
        self.0.remove(&id);
    }
}

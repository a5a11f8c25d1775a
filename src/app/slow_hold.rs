//! Follows the key, the pad's button or the second finger that is held to slow time.

use super::input::Input;
use crate::keys::Key;
use crate::ui::Press;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Key,
    Pad(u32),
    Finger,
}

impl Holder {
    /// A pad's lowest face button comes as Enter.
    fn of(press: Press, slow_key: Key) -> Option<Self> {
        match press.pad {
            Some(pad) => (press.key == Key::Enter).then_some(Self::Pad(pad)),
            None => (press.position == slow_key).then_some(Self::Key),
        }
    }
}

#[derive(Default)]
pub(super) struct SlowHold(Option<Holder>);

impl SlowHold {
    pub(super) fn is_held(&self) -> bool {
        self.0.is_some()
    }

    /// Lets go, so that it takes a new press to slow time again.
    pub(super) fn release(&mut self) {
        self.0 = None;
    }

    /// Takes the inputs of a screen that can slow time. Returns whether this one was for that, and so for nothing else.
    pub(super) fn take(&mut self, input: &Input, slow_key: Key) -> bool {
        let (holder, is_down) = match *input {
            Input::Key(press) if press.repeat => return Holder::of(press, slow_key).is_some(),
            Input::Key(press) if !press.ctrl && !press.alt => (Holder::of(press, slow_key), true),
            Input::Release(press) => (Holder::of(press, slow_key), false),
            Input::SecondFinger(is_down) => (Some(Holder::Finger), is_down),
            _ => (None, false),
        };
        match holder {
            Some(_) if is_down => self.0 = holder,
            Some(_) if self.0 == holder => self.release(),
            _ => {}
        }
        holder.is_some()
    }
}

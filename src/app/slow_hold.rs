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

    /// Lets go of a pad's button or a finger, which have other uses outside a run. The key counts for as long as it
    /// is down, so that it can be held from before the start.
    pub(super) fn release_unless_key(&mut self) {
        self.0 = self.0.filter(|&holder| holder == Holder::Key);
    }

    /// Follows an input. Returns whether it is one that slows time.
    pub(super) fn follow(&mut self, input: &Input, slow_key: Key) -> bool {
        let (holder, is_down) = match *input {
            Input::Key(press) if press.repeat => return Holder::of(press, slow_key).is_some(),
            Input::Key(press) if !press.ctrl && !press.alt => (Holder::of(press, slow_key), true),
            Input::Release(press) => (Holder::of(press, slow_key), false),
            Input::SecondFinger(is_down) => (Some(Holder::Finger), is_down),
            // The release will go to another window.
            Input::Focus(false) => {
                self.0 = None;
                return false;
            }
            _ => (None, false),
        };
        match holder {
            Some(_) if is_down => self.0 = holder,
            Some(_) if self.0 == holder => self.0 = None,
            _ => {}
        }
        holder.is_some()
    }
}

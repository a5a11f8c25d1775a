//! How a player leaves the screen for a world or a pack that they have won.

use crate::ui::hint::Hint;
use crate::ui::input::{Event, Key};

pub(super) const CONTINUE: Hint = Hint::enter("Continue");

pub(super) fn is_dismissal(event: Event) -> bool {
    matches!(event.fresh_key(), Some(Key::Enter | Key::Space | Key::Escape))
}

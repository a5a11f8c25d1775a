//! Which hints are shown from the start, and which wait to be asked for.

use super::{Level, Mode};

/// A puzzle's hint that starts with this teaches something, and so is no secret.
const LESSON: &str = "Lesson:";

impl Level {
    /// The hint, if it is shown from the start.
    pub(crate) fn open_hint(&self) -> Option<&str> {
        let hint = self.hint()?;
        hint.strip_prefix(LESSON).map(str::trim_start).or((self.mode() != Mode::Puzzle).then_some(hint))
    }

    /// The hint, if it may give a puzzle's solution away, and so is shown only to a player who asks.
    pub(crate) fn secret_hint(&self) -> Option<&str> {
        self.hint().filter(|_| self.open_hint().is_none())
    }
}

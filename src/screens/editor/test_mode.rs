//! The mode in which the Test button plays a level.

use crate::level::Draft;
use crate::snake::Mode;

/// The mode that the user chose, if the level can be played in it. With no choice, a puzzle is played as one.
pub(super) fn for_level(chosen: Option<Mode>, draft: &Draft) -> Mode {
    match chosen {
        None | Some(Mode::Puzzle) if draft.egg_places.is_empty() => Mode::Classic,
        _ => chosen.unwrap_or(Mode::Puzzle),
    }
}

pub(super) fn after(mode: Mode, draft: &Draft) -> Mode {
    match mode {
        Mode::Classic => Mode::Sprint,
        Mode::Sprint if !draft.egg_places.is_empty() => Mode::Puzzle,
        _ => Mode::Classic,
    }
}

//! The mode in which the Test button plays a level.

use crate::level::{Draft, Mode};

/// A mode that the user chose for testing. It holds for as long as the level's own mode stays the same.
#[derive(Clone, Copy, Default)]
pub(super) struct TestMode(Option<Choice>);

#[derive(Clone, Copy)]
struct Choice {
    chosen: Mode,
    in_place_of: Mode,
}

impl TestMode {
    pub(super) fn for_level(self, draft: &Draft) -> Mode {
        let own = draft.mode_or_default();
        let choice = self.0.filter(|choice| choice.in_place_of == own && is_offered(choice.chosen, draft));
        choice.map_or(own, |choice| choice.chosen)
    }

    pub(super) fn choose_next(&mut self, draft: &Draft) {
        let now = self.for_level(draft);
        let mut later = Mode::ALL.iter().copied().filter(|&mode| mode > now && is_offered(mode, draft));
        let chosen = later.next().unwrap_or(Mode::Classic);
        self.0 = Some(Choice { chosen, in_place_of: draft.mode_or_default() });
    }
}

fn is_offered(mode: Mode, draft: &Draft) -> bool {
    mode != Mode::Puzzle || !draft.egg_places.is_empty()
}

//! An imported level, with its faults marked on its map.

use std::path::Path;

use crate::formats::import::{Import, is_misreading};
use crate::gfx::Rect;
use crate::level::{Level, Problem, ProblemKind};
use crate::ui::Ui;
use crate::ui::widgets::CachedPicture;
use crate::view::marks::Marks;
use crate::view::theme::Theme;

const KEY_HEIGHT: i32 = 18;

pub(crate) struct CheckedImport {
    import: Import,
    marks: Marks,
}

impl CheckedImport {
    pub(crate) fn of(import: Import) -> Self {
        Self { marks: Marks::of(&import), import }
    }

    pub(crate) fn of_level(file: &Path, level: &Level) -> Self {
        Self::of(Import::of_packed(file, level.to_draft()))
    }

    pub(crate) fn import(&self) -> &Import {
        &self.import
    }

    /// The level, if it is valid and every warning of a misreading has one of the `excused` codes.
    pub(crate) fn playable_despite(&self, excused: &[ProblemKind]) -> Option<&Level> {
        let is_excused =
            |warning: &Problem| !is_misreading(warning.kind()) || excused.contains(&warning.kind());
        self.import.verdict.as_ref().ok().filter(|_| self.import.warnings.iter().all(is_excused))
    }

    /// Draws the marked map through `cache`, and returns where it went.
    pub(crate) fn draw_map(&self, ui: &mut Ui, area: Rect, cache: &CachedPicture) -> Rect {
        let draft = &self.import.draft;
        let theme = Theme::of_draft(draft, ui.cx.options().look);
        cache.draw(ui, area, |most| self.marks.picture(draft.terrain(), theme, most))
    }

    /// Explains the marks, if there are any, in a strip that is cut from the bottom of `area`.
    pub(crate) fn draw_key(&self, ui: &mut Ui, area: &mut Rect) {
        if !self.marks.is_empty() {
            self.marks.draw_key(ui, area.cut_bottom(KEY_HEIGHT));
        }
    }
}

//! Small pictures for the title's items and the levels on the map.

use std::sync::LazyLock;

use crate::gfx::{Frame, Rect, Sprite};

pub(crate) const SIDE: i32 = 14;

/// The variants are in the order of the sheet.
#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Puzzle,
    Stopwatch,
    Swords,
    Padlock,
    Calendar,
    Snake,
    Pencil,
    Hare,
    Fox,
}

impl Icon {
    /// Draws it in the middle of `area`.
    pub(crate) fn draw(self, frame: &mut Frame, area: Rect) {
        static ICONS: LazyLock<Vec<Sprite>> = LazyLock::new(|| {
            let sheet = Sprite::embedded(include_bytes!("../../sprites/icons.png"));
            (0..sheet.size().w / SIDE).map(|column| sheet.square(SIDE, column, 0)).collect()
        });
        frame.blit_centred(&ICONS[self as usize], area, 1);
    }
}

//! What stands in a landscape. A row of the sheet has one large picture, and four small ones beside it.

use std::sync::LazyLock;

use crate::gfx::{Frame, Point, Rect, Sprite};
use crate::level::THEMES;

const LARGE: i32 = 64;
const SMALL: i32 = LARGE / 2;
/// The row of what belongs to no one world.
const COMMON: usize = THEMES.len();

/// A row and a place in it, where 0 is the large picture.
#[derive(Clone, Copy)]
pub(crate) struct Prop(usize, usize);

impl Prop {
    pub(crate) const GREAT_EGG: Self = Self(COMMON, 0);
    pub(super) const CLOUD: Self = Self(COMMON, 1);
    pub(super) const BOAT: Self = Self(COMMON, 2);
    pub(crate) const SHUT_GATE: Self = Self(COMMON, 3);
    pub(crate) const OPEN_GATE: Self = Self(COMMON, 4);

    pub(super) fn landmark(world: usize) -> Self {
        Self(world, 0)
    }

    /// One of a world's small props. The earlier ones on the sheet are the more common.
    pub(super) fn small(world: usize, choice: u32) -> Self {
        Self(world, [1, 1, 1, 1, 2, 2, 2, 3, 3, 4][choice as usize % 10])
    }

    /// Draws it with the middle of its lower edge at `foot`.
    pub(crate) fn draw(self, frame: &mut Frame, foot: Point) {
        static ROWS: LazyLock<[[Sprite; 5]; COMMON + 1]> = LazyLock::new(|| {
            let sheet = Sprite::embedded(include_bytes!("../../../sprites/scenery.png"));
            std::array::from_fn(|row| {
                [(0, 0, LARGE), (2, 0, SMALL), (3, 0, SMALL), (2, 1, SMALL), (3, 1, SMALL)].map(
                    |(x, y, side)| {
                        sheet.part(Rect::new(x * SMALL, row as i32 * LARGE + y * SMALL, side, side))
                    },
                )
            })
        });
        let sprite = &ROWS[self.0][self.1];
        frame.blit(sprite, foot.moved(-sprite.size().w / 2, -sprite.size().h), 1);
    }
}

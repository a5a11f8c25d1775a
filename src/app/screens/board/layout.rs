//! Where a board's points lie in the frame, and how large its pieces are.

use crate::board::{self, About};
use crate::gfx::{Point, Rect, Size};

/// The side of a piece's sprite before it is scaled.
pub(super) const SPRITE: i32 = 32;
/// The width of the margin round the board, which holds its coordinates.
pub(super) const RIM: i32 = 14;

#[derive(Clone, Copy)]
pub(super) struct BoardLayout {
    /// The part of the frame that the board is in the middle of.
    pub(super) field: Rect,
    /// The squares that the points are in the middle of, all together.
    pub(super) squares: Rect,
    /// The side of one square.
    pub(super) stride: i32,
    /// How much the sprites are enlarged.
    pub(super) scale: i32,
    /// How many of the board's units one square spans.
    pub(super) unit: u8,
    pub(super) chequered: bool,
}

impl BoardLayout {
    pub(super) fn new(about: &About, field: Rect) -> Self {
        let (unit, corner) = (about.unit(), about.far_corner());
        let count = Size::new(i32::from(corner.x() / unit) + 1, i32::from(corner.y() / unit) + 1);
        let room = field.inset(RIM + 2, RIM + 2);
        let stride = ((room.w / count.w).min(room.h / count.h) & !1).max(2);
        // Pieces may fill a square, but must leave the lines between points in sight.
        let scale = (stride / (SPRITE + if about.chequered { 2 } else { 8 })).max(1);
        Self {
            field,
            squares: field.centred(count.times(stride)),
            stride,
            scale,
            unit,
            chequered: about.chequered,
        }
    }

    pub(super) fn square(self, at: board::Point) -> Rect {
        let [x, y] = [at.x(), at.y()].map(|coordinate| i32::from(coordinate / self.unit) * self.stride);
        Rect::at(self.squares.corner().moved(x, y), Size::new(self.stride, self.stride))
    }

    /// Where the feet of a piece on `at` touch the ground: low in its square, so that it stands inside it.
    pub(super) fn ground(self, at: board::Point) -> Point {
        self.square(at).centre().moved(0, 11 * self.scale)
    }

    /// The top of the stone that marks a point between paths.
    pub(super) fn stone(self) -> Size {
        Size::new(16 + 20 * self.scale, 8 + 8 * self.scale)
    }

    /// The middle of a point as it is drawn: of its square, or of its stone.
    pub(super) fn middle(self, at: board::Point) -> Point {
        if self.chequered { self.square(at).centre() } else { self.ground(at) }
    }
}

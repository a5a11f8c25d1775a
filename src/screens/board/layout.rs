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
    /// The side of a sprite before it is enlarged. It is less than [`SPRITE`] only where squares are small.
    piece: i32,
    /// How many of the board's units one square spans.
    pub(super) unit: u8,
    pub(super) chequered: bool,
}

/// Divides a screen's body into the field for the board and the room for a panel. The panel goes beside the
/// board, or below it when the screen is upright.
pub(super) fn split(mut body: Rect, panel: Size) -> (Rect, Rect) {
    if body.w >= body.h {
        let column = body.cut_right(panel.w);
        return (body, column);
    }
    let field_height = (body.h - panel.h).min(body.w.max(body.h / 2));
    (body.cut_top(field_height), body)
}

impl BoardLayout {
    pub(super) fn new(about: &About, field: Rect) -> Self {
        let (columns, rows) = about.columns_and_rows();
        let room = field.inset(RIM + 2, RIM + 2);
        let stride = ((room.w / columns).min(room.h / rows) & !1).max(2);
        // Pieces may fill a square, but must leave the lines between points in sight.
        let full_size = SPRITE + if about.chequered { 2 } else { 8 };
        Self {
            field,
            squares: field.centred(Size::new(columns, rows).times(stride)),
            stride,
            scale: (stride / full_size).max(1),
            piece: (SPRITE * stride / full_size).clamp(2, SPRITE) & !1,
            unit: about.unit(),
            chequered: about.chequered,
        }
    }

    /// Reduces a length in proportion to the pieces, on a board whose squares are too small for whole sprites.
    pub(super) fn fit(self, length: i32) -> i32 {
        length * self.piece / SPRITE
    }

    pub(super) fn fit_size(self, width: i32, height: i32) -> Size {
        Size::new(self.fit(width), self.fit(height))
    }

    pub(super) fn square(self, at: board::Point) -> Rect {
        let [x, y] = [at.x(), at.y()].map(|coordinate| i32::from(coordinate / self.unit) * self.stride);
        Rect::at(self.squares.corner().moved(x, y), Size::new(self.stride, self.stride))
    }

    /// Where the feet of a piece on `at` touch the ground: low in its square, so that it stands inside it.
    pub(super) fn ground(self, at: board::Point) -> Point {
        self.square(at).centre().moved(0, self.fit(11) * self.scale)
    }

    /// The room that a piece on `at` takes up.
    pub(super) fn piece_area(self, at: board::Point) -> Rect {
        self.square(at).centred(Size::new(self.piece, self.piece).times(self.scale))
    }

    /// The top of the stone that marks a point between paths.
    pub(super) fn stone(self) -> Size {
        self.fit_size(16 + 20 * self.scale, 8 + 8 * self.scale)
    }

    /// The middle of a point as it is drawn: of its square, or of its stone.
    pub(super) fn middle(self, at: board::Point) -> Point {
        if self.chequered { self.square(at).centre() } else { self.ground(at) }
    }
}

//! Changes to every cell of a draft: shifting, resizing, flipping, rotating and inverting.

use super::place::{clockwise, moved_within};
use super::{Piece, Place, starts};
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::Draft;

/// A flip or a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
}

impl Transform {
    /// Flips or rotates the whole level, with everything on it.
    pub(crate) fn apply(self, draft: &mut Draft) {
        starts::pin_if_eggs_are_placed(draft);
        if draft.start.is_none() {
            draft.heading = draft.heading.map(|heading| self.heading(heading));
        }
        self.piece(&Piece::of(draft)).put_in(draft);
    }

    pub(crate) fn piece(self, piece: &Piece) -> Piece {
        let size = piece.size();
        let mut obstacles = Mask::new(self.size(size));
        for cell in piece.obstacles().cells() {
            obstacles.set(self.cell(size, cell), true);
        }
        // A marker outside the level, which a settings file may state, has no image.
        let image = |cell| size.contains(cell).then(|| self.cell(size, cell));
        piece.rearranged(obstacles, &image, &|heading| self.heading(heading))
    }

    /// The size that a rectangle has afterwards.
    pub(super) fn size(self, size: Torus) -> Torus {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => size,
            Self::RotateClockwise => Torus::new(size.height(), size.width()).expect("both sides were valid"),
        }
    }

    /// Where a cell of a rectangle of this size goes.
    pub(super) fn cell(self, size: Torus, cell: Cell) -> Cell {
        let (from_right, from_bottom) = (size.width() - 1 - cell.x(), size.height() - 1 - cell.y());
        match self {
            Self::FlipLeftRight => Cell::new(from_right, cell.y()),
            Self::FlipTopBottom => Cell::new(cell.x(), from_bottom),
            Self::RotateClockwise => Cell::new(from_bottom, cell.x()),
        }
    }

    pub(super) fn heading(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::FlipLeftRight, Heading::Left | Heading::Right)
            | (Self::FlipTopBottom, Heading::Up | Heading::Down) => heading.opposite(),
            (Self::RotateClockwise, _) => clockwise(heading),
            _ => heading,
        }
    }
}

/// The corner, edge or middle of a level that stays in place when it is resized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Anchor {
    #[default]
    TopLeft,
    Top,
    TopRight,
    Left,
    Middle,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Anchor {
    /// The nine anchors, in row order.
    pub(crate) const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Middle,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// How far the cells move when a level changes from one size to another.
    fn offset(self, old: Torus, new: Torus) -> Place {
        let share = |halves: i32, old: u16, new: u16| (i32::from(new) - i32::from(old)) * halves / 2;
        (share(self as i32 % 3, old.width(), new.width()), share(self as i32 / 3, old.height(), new.height()))
    }
}

/// Swaps obstacles and floor. Warps, currents and gates stay.
pub(crate) fn invert(draft: &mut Draft) {
    let mut piece = Piece::of(draft);
    piece.invert();
    piece.put_in(draft);
}

/// Moves everything by an offset, wrapping at the edges.
pub(crate) fn shift(draft: &mut Draft, by: Place) {
    if by != (0, 0) {
        starts::pin_if_eggs_are_placed(draft);
        Piece::of(draft).shifted(by).put_in(draft);
    }
}

/// Removes cells, or adds floor, on the sides away from the anchor. What is cut off is removed: a batch goes with
/// any of its eggs, a long snake ends where it is cut, and a start that is cut off becomes automatic.
pub(crate) fn resize(draft: &mut Draft, size: Torus, anchor: Anchor) {
    let offset = anchor.offset(draft.obstacles.torus(), size);
    let tail = draft.tail.clone();
    Piece::of(draft).placed(size, offset).put_in(draft);
    let moved = tail.into_iter().map(|cell| moved_within(size, cell, offset));
    let uncut = moved.zip(&draft.tail).take_while(|&(moved, &cell)| moved == Some(cell)).count();
    draft.tail.truncate(uncut);
}

//! Changes that move every cell of a draft: shifting, resizing, flipping and rotating.

use super::Place;
use super::markers::{self, Marker};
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
    /// Flips or rotates the whole level, with its starts and eggs.
    pub(crate) fn apply(self, draft: &mut Draft) {
        let size = draft.obstacles.torus();
        draft.obstacles = self.mask(&draft.obstacles);
        if draft.start.is_none() {
            draft.heading = draft.heading.map(|heading| self.heading(heading));
        }
        // A marker outside the level, which a settings file may state, has no image.
        markers::update(draft, |marker| size.contains(marker.cell).then(|| self.marker(size, marker)));
    }

    pub(crate) fn mask(self, mask: &Mask) -> Mask {
        let mut result = Mask::new(self.size(mask.torus()));
        for cell in mask.cells() {
            result.set(self.cell(mask.torus(), cell), true);
        }
        result
    }

    /// The size that a rectangle has afterwards.
    pub(super) fn size(self, size: Torus) -> Torus {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => size,
            Self::RotateClockwise => Torus::new(size.height(), size.width()).expect("both sides were valid"),
        }
    }

    /// Where a marker in a rectangle of this size goes.
    pub(super) fn marker(self, size: Torus, Marker { cell, heading }: Marker) -> Marker {
        Marker { cell: self.cell(size, cell), heading: heading.map(|heading| self.heading(heading)) }
    }

    fn cell(self, size: Torus, cell: Cell) -> Cell {
        let (from_right, from_bottom) = (size.width() - 1 - cell.x(), size.height() - 1 - cell.y());
        match self {
            Self::FlipLeftRight => Cell::new(from_right, cell.y()),
            Self::FlipTopBottom => Cell::new(cell.x(), from_bottom),
            Self::RotateClockwise => Cell::new(from_bottom, cell.x()),
        }
    }

    fn heading(self, heading: Heading) -> Heading {
        match (self, heading) {
            (Self::FlipLeftRight, Heading::Left | Heading::Right)
            | (Self::FlipTopBottom, Heading::Up | Heading::Down) => heading.opposite(),
            (Self::RotateClockwise, _) => markers::clockwise(heading),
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

/// Moves the walls, starts and eggs by an offset, wrapping at the edges.
pub(crate) fn shift(draft: &mut Draft, by: Place) {
    let torus = draft.obstacles.torus();
    draft.obstacles = shifted(&draft.obstacles, by);
    markers::update(draft, |marker| Some(Marker { cell: torus.shift(marker.cell, by), ..marker }));
}

/// Removes cells, or adds floor, on the sides away from the anchor. Eggs and versus starts that are cut
/// off are removed, and a start that is cut off becomes automatic.
pub(crate) fn resize(draft: &mut Draft, size: Torus, anchor: Anchor) {
    let (dx, dy) = anchor.offset(draft.obstacles.torus(), size);
    draft.obstacles = placed(&draft.obstacles, size, (dx, dy));
    markers::update(draft, |marker| {
        let x = u16::try_from(i32::from(marker.cell.x()) + dx).ok()?;
        let y = u16::try_from(i32::from(marker.cell.y()) + dy).ok()?;
        Some(Marker { cell: Cell::new(x, y), ..marker }).filter(|moved| size.contains(moved.cell))
    });
}

/// A mask moved by an offset, wrapping at the edges.
pub(super) fn shifted(mask: &Mask, (dx, dy): Place) -> Mask {
    let torus = mask.torus();
    Mask::from_words(torus, |y, word| {
        let from = torus.shift(Cell::new(word as u16 * 64, y), (-dx, -dy));
        let (row, x) = (mask.row(from.y()), i32::from(from.x()));
        word_from(row, x) | word_from(row, x - i32::from(torus.width()))
    })
}

/// A mask of another size that holds `mask` at an offset. Nothing wraps: what doesn't fit is lost.
pub(super) fn placed(mask: &Mask, size: Torus, (dx, dy): Place) -> Mask {
    Mask::from_words(size, |y, word| match u16::try_from(i32::from(y) - dy) {
        Ok(from) if from < mask.torus().height() => word_from(mask.row(from), word as i32 * 64 - dx),
        _ => 0,
    })
}

/// The 64 cells of a row from column `x` on, with floor beyond either end.
fn word_from(row: &[u64], x: i32) -> u64 {
    let word =
        |index: i32| usize::try_from(index).ok().and_then(|index| row.get(index)).copied().unwrap_or(0);
    let (index, bit) = (x.div_euclid(64), x.rem_euclid(64));
    ((u128::from(word(index + 1)) << 64 | u128::from(word(index))) >> bit) as u64
}

//! The sizes at which a field can be drawn, and which sheet of sprites each is cut from.

use std::sync::OnceLock;

use crate::gfx::Sprite;
use crate::grid::Heading;

/// The PNG files of one kind of sprite, for each of [`SHEET_SIDES`].
pub(crate) type Sheets = [&'static [u8]; 3];

/// The sides of the tiles on the sheets.
const SHEET_SIDES: [i32; 3] = [16, 12, 8];
/// A tile is stretched from its sheet to any side up to this one. A larger cell is an enlarged tile.
const LARGEST_SIDE: usize = 23;

/// Which sheets draw a cell of some size, and how much they are enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Art {
    sheet: usize,
    side: i32,
    pub(crate) scale: i32,
}

impl Art {
    pub(crate) const SMALLEST: Self = Self { sheet: 2, side: SHEET_SIDES[2], scale: 1 };

    /// Prefers a sheet that divides the cell exactly, and otherwise stretches the largest sheet that fits. The
    /// smallest sheet has too little detail to be enlarged.
    pub(crate) fn for_cell(cell: i32) -> Option<Self> {
        if let Some(sheet) = SHEET_SIDES[..2].iter().position(|side| cell > 0 && cell % side == 0) {
            return Some(Self { sheet, side: SHEET_SIDES[sheet], scale: cell / SHEET_SIDES[sheet] });
        }
        let scale = cell.max(0) / (LARGEST_SIDE as i32 + 1) + 1;
        let side = cell / scale;
        let sheet = SHEET_SIDES.iter().position(|&sheet_side| sheet_side <= side)?;
        (side * scale == cell).then_some(Self { sheet, side, scale })
    }

    /// The side of a tile before it is enlarged, from 8 to 23.
    pub(crate) fn side(self) -> i32 {
        self.side
    }

    /// Returns whether some of the sheet's rows and columns are repeated to make the tiles.
    pub(crate) fn is_stretched(self) -> bool {
        self.side != self.sheet_side()
    }

    pub(crate) fn sheet_side(self) -> i32 {
        SHEET_SIDES[self.sheet]
    }

    /// Decodes the one of these sheets that this art is cut from.
    pub(crate) fn load(self, sheets: Sheets) -> Sprite {
        Sprite::embedded(sheets[self.sheet])
    }
}

/// A cache of sprites for each side of tile, which are cut when they are first needed.
pub(crate) struct BySide<T>([OnceLock<T>; LARGEST_SIDE + 1]);

impl<T> BySide<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; LARGEST_SIDE + 1])
    }

    pub(crate) fn get(&self, art: Art, cut: impl FnOnce() -> T) -> &T {
        self.0[art.side as usize].get_or_init(cut)
    }
}

/// Turns a sprite that travels rightwards, as all those on the sheets do.
pub(super) fn turned(rightwards: Sprite, heading: Heading) -> Sprite {
    match heading {
        Heading::Right => rightwards,
        Heading::Left => rightwards.mirrored(),
        Heading::Down => rightwards.transposed(),
        Heading::Up => rightwards.transposed().flipped(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn art_fills_its_cell_and_the_smallest_sheet_is_only_for_small_cells() {
        for (cell, art) in (0..=96).filter_map(|cell| Some((cell, Art::for_cell(cell)?))) {
            assert_eq!((art.side() * art.scale, art.sheet_side() == 8), (cell, cell < 12));
        }
        assert!((8..=24).all(|cell| Art::for_cell(cell).is_some()));
    }
}

//! The tiles of plants, water and wood.

use super::{Art, Sheets};
use crate::gfx::{Color, Sprite};
use crate::grid::Feature;

const SCENERY_SHEETS: Sheets = [
    include_bytes!("../../../sprites/scenery-16.png"),
    include_bytes!("../../../sprites/scenery-12.png"),
    include_bytes!("../../../sprites/scenery-8.png"),
];
/// The colours of each row of a scenery sheet, for cells too small for tiles.
const FLAT_COLORS: [[Color; 3]; 8] = [
    [Color::FERN, Color::OCEAN, Color::CLAY],
    [Color::FERN, Color::OCEAN, Color::CLAY],
    [Color::FERN, Color::NAVY, Color::RUST],
    [Color::FERN, Color::NAVY, Color::CLAY],
    [Color::FERN, Color::WINE, Color::RUST],
    [Color::FERN, Color::OCEAN, Color::RUST],
    [Color::CLOUD, Color::ICE, Color::CREAM],
    [Color::TEAL, Color::ICE, Color::MIST],
];

/// The variants are in the order of a scenery sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Plants,
    Water,
    Wood,
}

impl Material {
    pub(crate) fn of(feature: Feature) -> Option<Self> {
        match feature {
            Feature::Plants => Some(Self::Plants),
            Feature::Water => Some(Self::Water),
            Feature::Wood => Some(Self::Wood),
            Feature::Warp(_) | Feature::Current(_) | Feature::Gate(_) => None,
        }
    }

    pub(super) fn flat_color(self, row: usize) -> Color {
        FLAT_COLORS[row][self as usize]
    }
}

/// Each material has the five tiles that a wall has, and then a detail such as a fruit.
pub(crate) struct Scenery([[Sprite; 6]; 3]);

impl Scenery {
    /// `column` is one that [`joined_column`](super::joined_column) gave.
    #[inline]
    pub(crate) fn tile(&self, material: Material, column: usize) -> &Sprite {
        &self.0[material as usize][column]
    }

    pub(crate) fn detail(&self, material: Material) -> &Sprite {
        &self.0[material as usize][5]
    }

    pub(super) fn cut(art: Art, row: usize) -> Self {
        let sheet = art.load(SCENERY_SHEETS);
        let tile = |column| sheet.square(art.sheet_side(), column, row as i32).stretched(art.side());
        Self([0, 6, 12].map(|first| std::array::from_fn(|column| tile(first + column as i32))))
    }
}

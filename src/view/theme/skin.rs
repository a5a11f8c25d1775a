//! The sprites of a snake, for every heading, bend and moment of a move.

use super::art::{Art, Sheets, turned};
use crate::gfx::{Color, Rect, Sprite};
use crate::grid::Heading;

const SNAKE_SHEETS: Sheets = [
    include_bytes!("../../../sprites/snake-16.png"),
    include_bytes!("../../../sprites/snake-12.png"),
    include_bytes!("../../../sprites/snake-8.png"),
];
/// The sheets of the other patterns, one below the other.
const RIVAL_SHEETS: Sheets = [
    include_bytes!("../../../sprites/rivals-16.png"),
    include_bytes!("../../../sprites/rivals-12.png"),
    include_bytes!("../../../sprites/rivals-8.png"),
];
/// A sheet has a row of faces, three of straight parts and three of bent ones.
const SHEET_ROWS: i32 = 7;

/// A dark, a middle and a light shade.
pub(crate) type Shades = [Color; 3];

/// The shades that the sheets are drawn in.
pub(crate) const GREEN: Shades = [Color::FERN, Color::GRASS, Color::LIME];
pub(crate) const ORANGE: Shades = [Color::RUST, Color::ORANGE, Color::CREAM];
pub(crate) const YELLOW: Shades = [Color::CLAY, Color::GOLD, Color::CREAM];

/// The markings on a snake's back, in the order of the sheets.
#[derive(Clone, Copy)]
pub(crate) enum Pattern {
    Diamonds,
    Bands,
    Stripe,
    Checks,
    Chevrons,
    Dots,
}

impl Pattern {
    pub(crate) const ALL: [Self; 6] =
        [Self::Diamonds, Self::Bands, Self::Stripe, Self::Checks, Self::Chevrons, Self::Dots];

    pub(crate) fn sheet(self, art: Art, shades: Shades) -> Sprite {
        let (side, index) = (art.sheet_side(), self as i32);
        let (sheets, place) = if index == 0 { (SNAKE_SHEETS, 0) } else { (RIVAL_SHEETS, index - 1) };
        let area = Rect::new(0, place * SHEET_ROWS * side, side * side, SHEET_ROWS * side);
        art.load(sheets).part(area).recoloured(&[0, 1, 2].map(|shade| (GREEN[shade], shades[shade])))
    }
}

/// The variants are in the order of the top row of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Awake,
    Blinking,
    Gaping,
    Dead,
    Tongue,
}

/// The variants are in the order of the rows of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Body,
    /// The cell that the tip is sliding into.
    Tail,
    /// The cell that the tip is leaving.
    Tip,
}

pub(crate) struct Skin {
    art: Art,
    faces: Vec<[Sprite; 4]>,
    /// Indexed by phase and part, then by heading, and then by whether the body goes straight, bends towards a
    /// greater coordinate, or bends towards a smaller one.
    tubes: Vec<[[Sprite; 3]; 4]>,
}

impl Skin {
    pub(crate) fn face(&self, face: Face, heading: Heading) -> &Sprite {
        &self.faces[face as usize][heading as usize]
    }

    /// `phase` is how many pixels of a move the snake has slid, less one.
    #[inline]
    pub(crate) fn tube(&self, part: Part, entered: Heading, left: Heading, phase: i32) -> &Sprite {
        let bend = match left {
            _ if left == entered => 0,
            Heading::Down | Heading::Right => 1,
            Heading::Up | Heading::Left => 2,
        };
        let column = ((phase + 1) * self.art.sheet_side() - 1) / self.art.side();
        &self.tubes[column as usize * 3 + part as usize][entered as usize][bend]
    }

    /// The usual snake's skin, with the first colour of each pair replaced by the second.
    pub(crate) fn cut(art: Art, colors: &[(Color, Color)]) -> Self {
        Self::from_sheet(art, &art.load(SNAKE_SHEETS).recoloured(colors))
    }

    /// On the sheet everything travels rightwards, and bends leave downwards.
    pub(crate) fn from_sheet(art: Art, sheet: &Sprite) -> Self {
        let side = art.sheet_side();
        let square = |column, row| sheet.square(side, column, row).stretched(art.side());
        let face = |column| Heading::ALL.map(|heading| turned(square(column, 0), heading));
        let tube = |index: i32| {
            let [straight, bend] = [1, 4].map(|row| square(index / 3, row + index % 3));
            Heading::ALL.map(|heading| {
                [straight.clone(), bend.clone(), bend.flipped()].map(|tube| turned(tube, heading))
            })
        };
        Self { art, faces: (0..5).map(face).collect(), tubes: (0..side * 3).map(tube).collect() }
    }
}

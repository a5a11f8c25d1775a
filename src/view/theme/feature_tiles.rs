//! The sprites of warps, currents and gates, for every moment of their movement.

use super::art::{Art, Sheets, turned};
use crate::gfx::{Color, Sprite};
use crate::grid::{Feature, Heading};

const FEATURE_SHEETS: Sheets = [
    include_bytes!("../../../sprites/features-16.png"),
    include_bytes!("../../../sprites/features-12.png"),
    include_bytes!("../../../sprites/features-8.png"),
];
/// The light and the dark colour of each pair of warps. They stand in for the sheet's violet and plum. The reds
/// come late, since gates are red.
const WARP_COLORS: [(Color, Color); Feature::MAX_NUMBER as usize] = [
    (Color::TEAL, Color::OCEAN),
    (Color::ORANGE, Color::RUST),
    (Color::VIOLET, Color::PLUM),
    (Color::LIME, Color::FERN),
    (Color::PINK, Color::WINE),
    (Color::SKY, Color::OCEAN),
    (Color::GOLD, Color::CLAY),
    (Color::CLOUD, Color::STEEL),
    (Color::RED, Color::WINE),
];

/// The variants are in the order of the last rows of a features sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// A letter, so that nobody takes a warp for an egg.
    Warp,
    ShutGate,
    OpenGate,
}

pub(crate) struct FeatureTiles {
    /// Indexed by number, and then by frame.
    warps: Vec<Vec<Sprite>>,
    /// Indexed by heading, and then by frame.
    currents: [Vec<Sprite>; 4],
    /// From shut to open.
    gates: Vec<Sprite>,
    /// They are not stretched, which would make their strokes uneven.
    labels: [Vec<Sprite>; 3],
}

impl FeatureTiles {
    /// How many frames each movement has.
    pub(crate) const FRAMES: usize = 16;

    pub(crate) fn warp(&self, number: u8, frame: usize) -> &Sprite {
        &self.warps[index(number)][frame]
    }

    pub(crate) fn current(&self, on_screen: Heading, frame: usize) -> &Sprite {
        &self.currents[on_screen as usize][frame]
    }

    pub(crate) fn gate(&self, frame: usize) -> &Sprite {
        &self.gates[frame]
    }

    pub(crate) fn label(&self, label: Label, number: u8) -> &Sprite {
        &self.labels[label as usize][index(number)]
    }

    pub(crate) fn warp_color(number: u8) -> Color {
        WARP_COLORS[index(number)].0
    }

    pub(super) fn cut(art: Art, is_on_bright_floor: bool) -> Self {
        let sheet = art.load(FEATURE_SHEETS);
        let gateway = [(Color::VIOLET, if is_on_bright_floor { Color::WINE } else { Color::PINK })];
        let square = |column, row| sheet.square(art.sheet_side(), column, row);
        let frames = |row, finish: &dyn Fn(Sprite) -> Sprite| {
            (0..Self::FRAMES as i32).map(|frame| finish(square(frame, row).stretched(art.side()))).collect()
        };
        let warp = |&(light, dark): &(Color, Color)| {
            frames(0, &|warp| warp.recoloured(&[(Color::VIOLET, light), (Color::PLUM, dark)]))
        };
        let current_row = if is_on_bright_floor { 2 } else { 3 };
        Self {
            warps: WARP_COLORS.iter().map(warp).collect(),
            currents: Heading::ALL.map(|heading| frames(current_row, &|current| turned(current, heading))),
            gates: frames(1, &|gate| gate.recoloured(&gateway)),
            labels: [4, 5, 6].map(|row| {
                (0..Feature::MAX_NUMBER.into())
                    .map(|column| square(column, row).recoloured(&gateway))
                    .collect()
            }),
        }
    }
}

/// A draft is drawn before it is checked, so its numbers may be out of range.
fn index(number: u8) -> usize {
    usize::from(number.clamp(1, Feature::MAX_NUMBER) - 1)
}

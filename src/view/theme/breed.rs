//! How each breed of snake looks: its pattern, its colours and what it wears on its head.

use super::art::{Art, Sheets};
use super::skin::{Face, GREEN, Pattern, Shades, Skin};
use crate::formats::options::Breed;
use crate::gfx::{Color, Point, Sprite};

/// What each breed but the first wears, to be laid over its face.
const FACE_SHEETS: Sheets = [
    include_bytes!("../../../sprites/faces-16.png"),
    include_bytes!("../../../sprites/faces-12.png"),
    include_bytes!("../../../sprites/faces-8.png"),
];

/// Every breed but the first has a dark shade and a light one, so one set suits bright floors and dark ones. A shade
/// that runs across the body must show on the darkest floor, and none is gold, which is for pay.
pub(super) fn shades(breed: Breed) -> Shades {
    match breed {
        Breed::Glotona => GREEN,
        Breed::Bee => [Color::RUST, Color::CREAM, Color::CREAM],
        Breed::Pirate => [Color::STEEL, Color::WHITE, Color::WHITE],
        Breed::Racer => [Color::WINE, Color::RED, Color::WHITE],
        Breed::Robot => [Color::SLATE, Color::STEEL, Color::ICE],
        Breed::Dragon => [Color::PLUM, Color::VIOLET, Color::ORANGE],
        Breed::Queen => [Color::WINE, Color::PINK, Color::CREAM],
    }
}

fn pattern(breed: Breed) -> Pattern {
    match breed {
        Breed::Glotona | Breed::Queen => Pattern::Diamonds,
        Breed::Bee => Pattern::Bands,
        Breed::Pirate => Pattern::Checks,
        Breed::Racer => Pattern::Stripe,
        Breed::Robot => Pattern::Dots,
        Breed::Dragon => Pattern::Chevrons,
    }
}

pub(super) fn skin(breed: Breed, art: Art, shades: Shades) -> Skin {
    let (sheet, side) = (pattern(breed).sheet(art, shades), art.sheet_side());
    let Some(column) = (breed as usize).checked_sub(1) else { return Skin::from_sheet(art, &sheet) };
    let headgear = art.load(FACE_SHEETS).square(side, column as i32, 0);
    let dressed = Sprite::drawn(sheet.size(), |frame| {
        frame.blit(&sheet, Point::default(), 1);
        // A crash knocks it off, so that the crossed eyes show.
        for face in [Face::Awake, Face::Blinking, Face::Gaping] {
            frame.blit(&headgear, Point::new(face as i32 * side, 0), 1);
        }
    });
    Skin::from_sheet(art, &dressed)
}

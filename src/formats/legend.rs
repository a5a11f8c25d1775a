//! The legend: the colour, the character in a text grid and the name of all that a level can be painted with.
//!
//! The colours are odd ones, so that a picture that was not painted with them is unlikely to hold one.

use std::fmt;

use crate::grid::{Feature, Heading};

/// A pixel may be this far from a colour in each channel, as paint programs round when they convert colours.
const TOLERANCE: u8 = 3;

/// What a cell of a painting shows, if that is neither plain floor nor plain wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Head,
    Body,
    /// An egg of a puzzle, with its number.
    Egg(u8),
    Feature(Feature),
}

impl Paint {
    /// The highest number of an egg that can be painted.
    pub(crate) const MAX_EGG: u8 = 9;

    /// Every paint, in the order of the palette.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let numbers = || 1..=Feature::MAX_NUMBER;
        let features = (numbers().map(Feature::Warp).chain(numbers().map(Feature::Gate)))
            .chain(Heading::ALL.map(Feature::Current))
            .chain([Feature::Plants, Feature::Water, Feature::Wood]);
        let eggs = (1..=Self::MAX_EGG).map(Self::Egg);
        [Self::Head, Self::Body].into_iter().chain(eggs).chain(features.map(Self::Feature))
    }

    pub(crate) fn colour(self) -> [u8; 3] {
        // In hexadecimal, this writes the digit twice.
        let doubled = |number: u8| number.saturating_mul(0x11);
        match self {
            Self::Head => [0x00, 0xff, 0x00],
            Self::Body => [0x17, 0xc4, 0x3b],
            Self::Egg(number) => [0xf3, doubled(number), 0x17],
            Self::Feature(Feature::Warp(number)) => [0x17, doubled(number), 0xf3],
            Self::Feature(Feature::Gate(number)) => [0xc7, doubled(number), 0xf3],
            Self::Feature(Feature::Current(Heading::Up)) => [0x17, 0xe3, 0xd3],
            Self::Feature(Feature::Current(Heading::Left)) => [0xe3, 0xe3, 0x17],
            Self::Feature(Feature::Current(Heading::Down)) => [0xf3, 0x97, 0xc7],
            Self::Feature(Feature::Current(Heading::Right)) => [0xa7, 0xa7, 0xf3],
            Self::Feature(Feature::Plants) => [0x0b, 0x3b, 0x13],
            Self::Feature(Feature::Water) => [0x0b, 0x13, 0x3b],
            Self::Feature(Feature::Wood) => [0x3b, 0x13, 0x0b],
        }
    }

    /// Its character in a text grid. Scenery has none.
    pub(crate) fn character(self) -> Option<char> {
        let numbered =
            |characters: &str, number: u8| characters.chars().nth(usize::from(number).checked_sub(1)?);
        match self {
            Self::Head => Some('@'),
            Self::Body => Some('o'),
            Self::Egg(number) => numbered("123456789", number),
            Self::Feature(Feature::Warp(number)) => numbered("ABCDEFGHI", number),
            Self::Feature(Feature::Gate(number)) => numbered("abcdefghi", number),
            Self::Feature(Feature::Current(heading)) => Some(['^', '<', 'v', '>'][heading as usize]),
            Self::Feature(Feature::Plants | Feature::Water | Feature::Wood) => None,
        }
    }

    /// The paint that an opaque pixel shows. A head has to be exact, since bright green is a common colour.
    pub(crate) fn of_colour(colour: [u8; 3]) -> Option<Self> {
        Self::all().find(|&paint| match paint {
            Self::Head => colour == paint.colour(),
            _ => is_match(colour, paint.colour()),
        })
    }

    pub(crate) fn of_character(character: char) -> Option<Self> {
        Self::all().find(|paint| paint.character() == Some(character))
    }
}

/// Its name, such as `egg 4` or `current up`.
impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Head => f.write_str("head"),
            Self::Body => f.write_str("body"),
            Self::Egg(number) => write!(f, "egg {number}"),
            Self::Feature(Feature::Warp(number)) => write!(f, "warp {number}"),
            Self::Feature(Feature::Gate(number)) => write!(f, "gate {number}"),
            Self::Feature(Feature::Current(heading)) => write!(f, "current {heading}"),
            Self::Feature(Feature::Plants) => f.write_str("plants"),
            Self::Feature(Feature::Water) => f.write_str("water"),
            Self::Feature(Feature::Wood) => f.write_str("wood"),
        }
    }
}

fn is_match(a: [u8; 3], b: [u8; 3]) -> bool {
    a.into_iter().zip(b).all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
}

//! A level's features as bytes: one for each of its obstacles in row order, up to the last that has a feature.

use crate::formats::numbering::{HEADINGS, heading_number};
use crate::grid::Feature;
use crate::level::Draft;

const WALL: u8 = 0;

/// The bytes of the features that are `wanted`. Any others are written as plain walls.
pub(super) fn to_bytes(draft: &Draft, wanted: fn(Feature) -> bool) -> Vec<u8> {
    let Some((last, _)) = draft.features.iter().filter(|&(_, feature)| wanted(feature)).last() else {
        return Vec::new();
    };
    let before_last = draft.obstacles.cells().take_while(|&cell| cell != last);
    let features = before_last.chain([last]).map(|cell| draft.features.get(cell));
    features.map(|feature| feature.filter(|&feature| wanted(feature)).map_or(WALL, byte_of)).collect()
}

/// Puts features on a draft's obstacles. It fails if there are more bytes than obstacles, or one is not `wanted`.
pub(super) fn restore(draft: &mut Draft, bytes: &[u8], wanted: fn(Feature) -> bool) -> Option<()> {
    let mut cells = draft.obstacles.cells();
    for &byte in bytes {
        let cell = cells.next()?;
        if byte != WALL {
            draft.features.set(cell, Some(feature_of(byte).filter(|&feature| wanted(feature))?));
        }
    }
    Some(())
}

fn byte_of(feature: Feature) -> u8 {
    match feature {
        Feature::Plants => 1,
        Feature::Water => 2,
        Feature::Wood => 3,
        Feature::Warp(number) => 0x10 | number,
        Feature::Gate(number) => 0x20 | number,
        Feature::Current(heading) => 0x30 | heading_number(heading),
    }
}

fn feature_of(byte: u8) -> Option<Feature> {
    Some(match byte {
        1 => Feature::Plants,
        2 => Feature::Water,
        3 => Feature::Wood,
        0x11..=0x19 => Feature::Warp(byte & 0xf),
        0x21..=0x29 => Feature::Gate(byte & 0xf),
        0x30..=0x33 => Feature::Current(HEADINGS[usize::from(byte & 0xf)]),
        _ => return None,
    })
}

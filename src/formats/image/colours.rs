//! From a pixel's colour to what it stands for.

use arrayvec::ArrayVec;

use crate::formats::raw_level::{DOUBTFUL, FLOOR, OBSTACLE, START, Shade};
use crate::level::Problem;

type Rgba = [u8; 4];

const GREEN: Rgba = [0, 255, 0, 255];
const PLAIN: [Rgba; 3] = [[0, 0, 0, 255], [255; 4], GREEN];
/// Dark colours this far apart in one channel were told apart by whoever drew them.
const CLEARLY_DIFFERENT: u8 = 24;

/// Sorts pixels, and remembers what the warnings need to know of them.
pub(super) struct Colours {
    /// Levels have few colours, so nearly every pixel is found here.
    recent: [Option<(Rgba, Shade)>; 256],
    besides_green: ArrayVec<Rgba, 2>,
    /// For each channel, the obstacle colours, laid on white, that have least and most of it.
    extremes: Option<[[[u8; 3]; 2]; 3]>,
    pub(super) are_plain: bool,
}

impl Colours {
    pub(super) fn new() -> Self {
        Self { recent: [None; 256], besides_green: ArrayVec::new(), extremes: None, are_plain: true }
    }

    /// Appends the shades of pixels that have 1 to 4 channels of 8 bits: grey or RGB, then any alpha.
    pub(super) fn sort(&mut self, samples: &[u8], channels: usize, shades: &mut Vec<Shade>) {
        match channels {
            1 => self.sort_as(samples, |[v]| [v, v, v, 255], shades),
            2 => self.sort_as(samples, |[v, a]| [v, v, v, a], shades),
            3 => self.sort_as(samples, |[r, g, b]| [r, g, b, 255], shades),
            _ => self.sort_as(samples, |rgba| rgba, shades),
        }
    }

    fn sort_as<const N: usize>(
        &mut self,
        samples: &[u8],
        rgba: impl Fn([u8; N]) -> Rgba,
        shades: &mut Vec<Shade>,
    ) {
        shades.extend(samples.as_chunks().0.iter().map(|&pixel| {
            let colour = rgba(pixel);
            let slot = (u32::from_le_bytes(colour).wrapping_mul(0x9e37_79b1) >> 24) as usize;
            match self.recent[slot] {
                Some((known, shade)) if known == colour => shade,
                _ => self.meet(colour, slot),
            }
        }));
    }

    fn meet(&mut self, colour: Rgba, slot: usize) -> Shade {
        let [r, g, b, alpha] = colour;
        let on_white = [r, g, b].map(|c| 255 - (u16::from(255 - c) * u16::from(alpha) / 255) as u8);
        let shade = match on_white[0].max(on_white[1]).max(on_white[2]) {
            _ if colour == GREEN => START,
            ..64 => OBSTACLE,
            64..192 => DOUBTFUL,
            192.. => FLOOR,
        };
        if shade == OBSTACLE {
            for (channel, [least, most]) in
                self.extremes.get_or_insert([[on_white; 2]; 3]).iter_mut().enumerate()
            {
                *least = std::cmp::min_by_key(*least, on_white, |dark| dark[channel]);
                *most = std::cmp::max_by_key(on_white, *most, |dark| dark[channel]);
            }
        }
        if shade != START && !self.besides_green.is_full() && !self.besides_green.contains(&colour) {
            self.besides_green.push(colour);
        }
        self.are_plain = self.are_plain && PLAIN.contains(&colour);
        self.recent[slot] = Some((colour, shade));
        shade
    }

    /// How many colours there were besides pure green, counted up to two.
    pub(super) fn count(&self) -> usize {
        self.besides_green.len()
    }

    pub(super) fn dark_colours_warning(&self) -> Option<Problem> {
        let mut channels = self.extremes?.into_iter().enumerate();
        let (_, pair) =
            channels.find(|&(channel, [least, most])| most[channel] - least[channel] >= CLEARLY_DIFFERENT)?;
        let [one, other] = pair.map(|[r, g, b]| format!("#{r:02X}{g:02X}{b:02X}"));
        let cause = format!("different dark colours, such as {one} and {other}, were all read as obstacles");
        let remedy =
            "Draw floor in a light colour. If all of them are walls, set allow = [\"dark-colours\"].";
        Some(Problem::new("dark-colours", cause, remedy))
    }
}

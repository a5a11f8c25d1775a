//! Draws a level in its own sheet of tiles instead of a built-in one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Art, Terrain};
use crate::gfx::{Color, Point};
use crate::level::TileSheet;

/// This many sets of cut tiles are kept, which is enough for a page of the level picker.
const KEPT_TERRAINS: usize = 24;

/// A sheet, with the colours that stand for it where cells are too small for tiles.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct OwnTiles {
    sheet: TileSheet,
    pub(super) wall_color: Color,
    pub(super) floor_color: Color,
}

impl OwnTiles {
    /// Each distinct sheet, of 9 KiB, is kept until the program ends. This lets a theme be a `Copy` value.
    pub(super) fn of(sheet: &TileSheet) -> &'static Self {
        static KNOWN: Mutex<Vec<&'static OwnTiles>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().copied().rfind(|known| known.sheet == *sheet).unwrap_or_else(|| {
            let (wall_color, floor_color) = (mean_color(sheet, 0), mean_color(sheet, TileSheet::WALLS));
            let new: &Self = Box::leak(Box::new(Self { sheet: sheet.clone(), wall_color, floor_color }));
            known.push(new);
            new
        })
    }

    pub(super) fn has_bright_floor(&self) -> bool {
        let [r, g, b, _] = self.floor_color.0.map(u32::from);
        (3 * r + 6 * g + b) / 10 >= 128
    }

    pub(super) fn terrain(&'static self, art: Art) -> Arc<Terrain> {
        type Entry = (&'static OwnTiles, i32, Arc<Terrain>);
        static RECENT: Mutex<VecDeque<Entry>> = Mutex::new(VecDeque::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let found = recent.iter().find(|(tiles, side, _)| std::ptr::eq(*tiles, self) && *side == art.side());
        if let Some((.., terrain)) = found {
            return terrain.clone();
        }
        let terrain = Arc::new(Terrain::cut(art, |column, at| self.pixel(column, at, art.sheet_side())));
        recent.truncate(KEPT_TERRAINS - 1);
        recent.push_front((self, art.side(), terrain.clone()));
        terrain
    }

    /// A pixel of a tile that is reduced to `side`. The outermost pixels are kept, since they hold its outline.
    fn pixel(&self, column: i32, at: Point, side: i32) -> Color {
        let last = TileSheet::SIDE as i32 - 1;
        let [x, y] = [at.x, at.y].map(|at| ((2 * at * last + side - 1) / (2 * (side - 1))) as usize);
        Color(self.sheet.pixel(column as usize * TileSheet::SIDE + x, y))
    }
}

/// The mean of a tile's opaque pixels.
fn mean_color(sheet: &TileSheet, column: usize) -> Color {
    let side = TileSheet::SIDE;
    let pixels = (0..side * side).map(|index| sheet.pixel(column * side + index % side, index / side));
    let opaque: Vec<_> = pixels.filter(|pixel| pixel[3] > 0).collect();
    let mean = |channel: usize| {
        opaque.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / opaque.len().max(1)
    };
    Color([mean(0) as u8, mean(1) as u8, mean(2) as u8, 255])
}

//! What a level file shows, before any setting is applied.

use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::Problem;

/// What one pixel or character stands for, as a set of the bits below.
pub(super) type Shade = u8;
pub(super) const FLOOR: Shade = 0;
pub(super) const OBSTACLE: Shade = 1;
/// Floor, though neither dark nor light.
pub(super) const DOUBTFUL: Shade = 2;
/// Floor, marked as the start.
pub(super) const START: Shade = 4;

/// How many pixels make one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Fixed(u32),
    /// The most that works.
    Auto,
}

/// A level file's content.
#[derive(Default)]
pub(super) struct RawLevel {
    pub(super) canvas: Canvas,
    /// The way that a marked start faces.
    pub(super) heading: Option<Heading>,
    pub(super) name: Option<String>,
    pub(super) author: Option<String>,
    pub(super) warnings: Vec<Problem>,
    /// Only images have this.
    pub(super) paint: Option<Paint>,
}

/// What an image's colours say, apart from where they are.
#[derive(Clone, Copy)]
pub(super) struct Paint {
    /// How many RGBA values there are besides pure green, counted up to two.
    pub(super) colours: usize,
    /// Whether this is a still, upright PNG of nothing but black, white and pure green.
    pub(super) is_plain: bool,
}

/// Shades in row order. Unlike a [`Mask`], it may be larger than a level.
#[derive(Default)]
pub(super) struct Canvas {
    pub(super) width: usize,
    pub(super) shades: Vec<Shade>,
}

impl Canvas {
    pub(super) fn of(obstacles: &Mask) -> Self {
        let torus = obstacles.torus();
        let mut shades = vec![FLOOR; torus.area()];
        obstacles.cells().for_each(|cell| shades[torus.index(cell)] = OBSTACLE);
        Self { width: torus.width().into(), shades }
    }

    pub(super) fn height(&self) -> usize {
        self.shades.len() / self.width
    }

    pub(super) fn rows(&self) -> std::slice::ChunksExact<'_, Shade> {
        self.shades.chunks_exact(self.width)
    }

    /// How many pixels have a shade, and where the first is.
    pub(super) fn find(&self, shade: Shade) -> Option<(usize, [usize; 2])> {
        if !self.shades.contains(&shade) {
            return None;
        }
        let first = self.shades.iter().position(|&other| other == shade)?;
        let count = self.shades[first..].iter().filter(|&&other| other == shade).count();
        Some((count, [first % self.width, first / self.width]))
    }

    /// The cells whose shade has `bit`. The canvas must be the size of `torus`.
    pub(super) fn mask(&self, torus: Torus, bit: Shade) -> Mask {
        Mask::from_words(torus, |y, word| {
            let rest = &self.shades[usize::from(y) * self.width..][word * 64..self.width];
            rest.iter().take(64).rfold(0, |bits, shade| bits << 1 | u64::from(shade & bit != 0))
        })
    }

    /// One shade for each block of `scale` × `scale`, which must divide the sides.
    pub(super) fn shrunk(self, scale: usize) -> Result<Self, Problem> {
        if scale == 1 {
            return Ok(self);
        }
        let width = self.width / scale;
        let mut shades = Vec::with_capacity(self.shades.len() / scale / scale);
        for (y, row) in self.rows().enumerate() {
            if y % scale == 0 {
                shades.extend(row.iter().step_by(scale));
            }
            let blocks = shades[y / scale * width..].iter_mut().zip(row.chunks_exact(scale));
            for (column, (cell, pixels)) in blocks.enumerate() {
                if let Some(odd) = pixels.iter().position(|pixel| (pixel ^ *cell) & OBSTACLE != 0) {
                    return Err(mixed_block([column * scale + odd, y], scale));
                }
                *cell = pixels.iter().fold(*cell, |all, pixel| all | pixel);
            }
        }
        Ok(Self { width, shades })
    }
}

/// The level's size, if `scale` makes one of so many pixels.
pub(super) fn size_at_scale(width: usize, height: usize, scale: usize) -> Result<Torus, Problem> {
    if scale == 0 || !width.is_multiple_of(scale) || !height.is_multiple_of(scale) {
        let cause = format!("a scale of {scale} does not divide the sides, {width} x {height}");
        return Err(Problem::new(
            "bad-scale",
            cause,
            "Choose a scale that divides both, or try --scale auto.",
        ));
    }
    let (columns, rows) = (width / scale, height / scale);
    let side = |cells: usize| u16::try_from(cells).ok();
    side(columns).zip(side(rows)).and_then(|(columns, rows)| Torus::new(columns, rows)).ok_or_else(|| {
        let code = if columns.max(rows) > Torus::MAX_SIDE.into() { "too-large" } else { "too-small" };
        let remedy = "Make each side 3 to 4096 cells long. If the image is enlarged, pass --scale auto.";
        Problem::new(code, format!("the level is {columns} x {rows} cells"), remedy)
    })
}

fn mixed_block([x, y]: [usize; 2], scale: usize) -> Problem {
    let cell = Cell::new((x / scale) as u16, (y / scale) as u16);
    let cause =
        format!("at a scale of {scale}, cell {cell} is part obstacle and part floor: see pixel ({x}, {y})");
    Problem::new("bad-scale", cause, "Paint the whole block alike, or choose another scale.").located(cell)
}

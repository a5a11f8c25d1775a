//! A picture or a grid in which each pixel is known to be obstacle or floor.

use super::size::check_divides;
use crate::formats::image::bitmap::Area;
use crate::grid::{Cell, Mask, Torus};
use crate::level::{Problem, ProblemKind};

/// What one pixel or character stands for, as a set of the bits below.
pub(super) type Shade = u8;
pub(super) const FLOOR: Shade = 0;
pub(super) const OBSTACLE: Shade = 1;
/// Floor that is neither dark nor light.
pub(super) const DOUBTFUL: Shade = 2;
/// Floor that is marked as the start.
pub(super) const START: Shade = 4;

/// Shades in row order. Unlike a [`Mask`], it may be larger than a level.
#[derive(Clone)]
pub(super) struct Canvas {
    pub(super) width: usize,
    pub(super) shades: Vec<Shade>,
}

impl Canvas {
    pub(super) fn of(obstacles: &Mask) -> Self {
        let torus = obstacles.torus();
        let mut shades = vec![FLOOR; torus.area()];
        for cell in obstacles.cells() {
            shades[torus.index(cell)] = OBSTACLE;
        }
        Self { width: torus.width().into(), shades }
    }

    pub(super) fn height(&self) -> usize {
        self.shades.len() / self.width
    }

    pub(super) fn area(&self) -> Area {
        Area::whole(self.width, self.height())
    }

    pub(super) fn rows(&self) -> std::slice::ChunksExact<'_, Shade> {
        self.shades.chunks_exact(self.width)
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Shade {
        self.shades[y * self.width + x]
    }

    /// The rows of an area.
    pub(super) fn rows_in(&self, area: Area) -> impl Iterator<Item = &[Shade]> {
        area.rows().map(move |y| &self.shades[y * self.width..][area.columns()])
    }

    pub(super) fn part(&self, area: Area) -> Self {
        Self { width: area.width, shades: self.rows_in(area).collect::<Vec<_>>().concat() }
    }

    /// How many pixels of an area have a shade.
    pub(super) fn count(&self, area: Area, shade: Shade) -> usize {
        self.rows_in(area).map(|row| row.iter().filter(|&&other| other & shade != 0).count()).sum()
    }

    /// Whether any pixel has a shade, alone or together with others.
    pub(super) fn has(&self, shade: Shade) -> bool {
        // Most canvases have none, and a loop with no early exit is vectorised.
        self.shades.iter().fold(0, |all, other| all | other) & shade != 0
    }

    /// How many pixels have a shade, and where the first is.
    pub(super) fn find(&self, shade: Shade) -> Option<(usize, [usize; 2])> {
        if !self.has(shade) {
            return None;
        }
        let first = self.shades.iter().position(|&other| other & shade != 0)?;
        Some((self.count(self.area(), shade), [first % self.width, first / self.width]))
    }

    /// The cells whose shade has `bit`. The canvas must be the size of `torus`.
    pub(super) fn mask(&self, torus: Torus, bit: Shade) -> Mask {
        Mask::from_words(torus, |y, word| {
            let rest = &self.shades[usize::from(y) * self.width..][word * 64..self.width];
            rest.iter().take(64).rfold(0, |bits, shade| bits << 1 | u64::from(shade & bit != 0))
        })
    }

    /// Swaps obstacles and floor. Marks of the start stay floor if `keeps_starts` is set.
    pub(super) fn invert(&mut self, keeps_starts: bool) {
        for shade in self.shades.iter_mut().filter(|shade| !keeps_starts || **shade & START == 0) {
            *shade ^= OBSTACLE;
        }
    }

    /// Makes one shade of each block of `scale` × `scale` pixels.
    pub(super) fn shrunk(self, scale: usize) -> Result<Self, Problem> {
        if scale == 1 {
            return Ok(self);
        }
        check_divides(self.width, self.height(), scale)?;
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

fn mixed_block([x, y]: [usize; 2], scale: usize) -> Problem {
    let cell = Cell::new((x / scale) as u16, (y / scale) as u16);
    let cause =
        format!("at a scale of {scale}, cell {cell} is part obstacle and part floor: see pixel ({x}, {y})");
    Problem::new(ProblemKind::BadScale, cause, "Paint the whole block alike, or choose another scale.")
        .located(cell)
}

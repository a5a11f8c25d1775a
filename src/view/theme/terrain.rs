//! The tiles of walls and floor, for every arrangement of a cell's neighbours.

use super::Art;
use crate::gfx::{Color, Point, Size, Sprite};

/// Which cells around one are walls: bit `3 * (dx + 1) + (dy + 1)` for each offset, itself included.
pub(crate) type Surroundings = u16;

/// Which of five tiles a quarter of a cell comes from, given which of its three neighbours it joins.
#[inline]
pub(crate) fn joined_column(beside: bool, in_line: bool, diagonal: bool) -> usize {
    usize::from(beside) + 2 * usize::from(in_line) + usize::from(beside && in_line && diagonal)
}

pub(crate) struct Terrain {
    /// Indexed by the surroundings without their middle bit.
    walls: Vec<Sprite>,
    /// Indexed by one of four patterns, and then by the walls to the left and above, which cast a shadow.
    floors: Vec<Sprite>,
}

impl Terrain {
    #[inline]
    pub(crate) fn tile(&self, around: Surroundings, floor_pattern: usize) -> &Sprite {
        let around = usize::from(around);
        if around & 0b1_0000 != 0 {
            &self.walls[around & 0b1111 | around >> 5 << 4]
        } else {
            &self.floors[floor_pattern << 3 | around >> 1 & 0b100 | around & 0b11]
        }
    }

    /// A row has five walls (open all round, above and below, at the sides, at the corners, nowhere) and
    /// four floors. Each quarter of a wall tile comes from the one that matches its neighbours.
    /// `from_sheet` gives a pixel of the tile in a column.
    pub(super) fn cut(art: Art, from_sheet: impl Fn(i32, Point) -> Color) -> Self {
        let side = art.sheet_side();
        let wall = |others: i32| {
            let is_wall =
                |dx: i32, dy: i32| (others & 0b1111 | others >> 4 << 5) >> (3 * dx + dy + 4) & 1 == 1;
            Sprite::from_fn(Size::new(side, side), |at| {
                let (dx, dy) = (at.x * 2 / side * 2 - 1, at.y * 2 / side * 2 - 1);
                let column = joined_column(is_wall(dx, 0), is_wall(0, dy), is_wall(dx, dy)) as i32;
                let color = from_sheet(column, at);
                if color.is_clear() { from_sheet(5, at) } else { color }
            })
            .stretched(art.side())
        };
        let floor = |index: i32| {
            let (corner, left, above, depth) = (index & 1 != 0, index & 2 != 0, index & 4 != 0, side / 5);
            Sprite::from_fn(Size::new(side, side), |at| {
                let shaded = match (at.x < depth, at.y < depth) {
                    (true, true) => corner,
                    (near_left, near_top) => near_left && left || near_top && above,
                };
                let color = from_sheet(5 + index / 8, at);
                if shaded { color.dimmed(6) } else { color }
            })
            .stretched(art.side())
        };
        Self { walls: (0..256).map(wall).collect(), floors: (0..32).map(floor).collect() }
    }
}

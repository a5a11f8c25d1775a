//! One-way lanes over a floor that is made of 2 x 2 blocks.
//!
//! Every row and every column runs one way, alternately, so each block is a roundabout. Cells then come in
//! diagonal pairs that lead to the same two cells, which nothing else leads to. Whichever of the two the
//! snake has used, the other is left for it: a snake that keeps to the lanes always has a move.

use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::Level;

/// The index that stands for a wall in a list of exits or entries.
pub(super) const NONE: u16 = u16::MAX;
/// A search over the lanes of a larger floor would not fit in a frame.
const MAX_FLOOR: usize = 1600;
const MAX_AREA: usize = 4 * MAX_FLOOR;

/// A floor cell and its lanes. Other cells are given by their index.
#[derive(Clone, Copy)]
pub(super) struct LaneCell {
    pub(super) cell: Cell,
    pub(super) exits: [u16; 2],
    pub(super) entries: [u16; 2],
    /// The two islands that it lies between. An island is a point or a wall that lanes run round: the
    /// middle of a block, or where the corners of blocks meet.
    pub(super) islands: [u16; 2],
    /// The island that each exit newly comes alongside.
    pub(super) islands_ahead: [u16; 2],
}

pub(super) struct Lanes {
    pub(super) torus: Torus,
    pub(super) cells: Vec<LaneCell>,
    pub(super) islands: usize,
    numbers: Vec<u16>,
}

impl Lanes {
    /// The lanes that the snake starts on, if the level has any. A warp, a current or a gate breaks their pattern.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let (torus, obstacles) = (level.torus(), level.obstacles());
        let is_even = torus.width() % 2 == 0 && torus.height() % 2 == 0;
        if !is_even
            || !level.terrain().is_plain()
            || level.free_cells() > MAX_FLOOR
            || torus.area() > MAX_AREA
        {
            return None;
        }
        let mut layouts =
            (0..8).map(|bits| LaneLayout { torus, offset: (bits & 1, bits >> 1 & 1), clockwise: bits < 4 });
        let layout = layouts.find(|layout| {
            let alike = |cell| obstacles.contains(cell) == obstacles.contains(layout.block_of(cell));
            layout.headings(level.start()).contains(&level.heading()) && torus.cells().all(alike)
        })?;

        let floor = || torus.cells().filter(|&cell| !obstacles.contains(cell));
        let mut numbers = vec![NONE; torus.area()];
        for (cell, number) in floor().zip(0..) {
            numbers[torus.index(cell)] = number;
        }
        let (island_at, islands) = layout.number_islands(obstacles);
        let islands_of = |cell| layout.island_corners(cell).map(|corner| island_at[torus.index(corner)]);
        let lane_cell = |cell| {
            let towards = |heading| numbers[torus.index(torus.step(cell, heading))];
            let ahead = |heading| {
                let corners = layout.island_corners(torus.step(cell, heading));
                let is_shared = layout.island_corners(cell).contains(&corners[0]);
                island_at[torus.index(corners[usize::from(is_shared)])]
            };
            let headings = layout.headings(cell);
            let (exits, entries) = (headings.map(towards), headings.map(Heading::opposite).map(towards));
            LaneCell { cell, exits, entries, islands: islands_of(cell), islands_ahead: headings.map(ahead) }
        };
        Some(Self { torus, cells: floor().map(lane_cell).collect(), islands, numbers })
    }

    /// The index of a floor cell in `cells`.
    pub(super) fn number(&self, cell: Cell) -> u16 {
        self.numbers[self.torus.index(cell)]
    }

    #[inline]
    pub(super) fn cell(&self, number: u16) -> &LaneCell {
        &self.cells[usize::from(number)]
    }
}

/// Where the blocks begin, and which way they turn.
struct LaneLayout {
    torus: Torus,
    offset: (u16, u16),
    clockwise: bool,
}

impl LaneLayout {
    /// A cell's column and row within its block.
    fn place(&self, cell: Cell) -> (i32, i32) {
        (i32::from((cell.x() + self.offset.0) % 2), i32::from((cell.y() + self.offset.1) % 2))
    }

    fn block_of(&self, cell: Cell) -> Cell {
        let (x, y) = self.place(cell);
        self.torus.shift(cell, (-x, -y))
    }

    /// The two headings in which lanes leave a cell.
    fn headings(&self, cell: Cell) -> [Heading; 2] {
        let (x, y) = self.place(cell);
        let along_row = if (y == 0) == self.clockwise { Heading::Right } else { Heading::Left };
        let along_column = if (x == 0) == self.clockwise { Heading::Up } else { Heading::Down };
        [along_row, along_column]
    }

    /// The middle and the nearest corner of a cell's block, each named by the cell below and to its right.
    fn island_corners(&self, cell: Cell) -> [Cell; 2] {
        let (x, y) = self.place(cell);
        [self.torus.shift(cell, (1 - x, 1 - y)), self.torus.shift(cell, (x, y))]
    }

    /// Numbers the islands, giving corners that walls join the same number. Also returns how many there are.
    fn number_islands(&self, obstacles: &Mask) -> (Vec<u16>, usize) {
        let torus = self.torus;
        let (mut numbers, mut count) = (vec![NONE; torus.area()], 0);
        for first in torus.cells().flat_map(|cell| self.island_corners(cell)) {
            let is_new = numbers[torus.index(first)] == NONE;
            let mut corners = vec![first];
            while let Some(corner) = corners.pop() {
                if numbers[torus.index(corner)] == NONE {
                    numbers[torus.index(corner)] = count;
                    let around = [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|by| torus.shift(corner, by));
                    let walls = around.into_iter().filter(|&cell| obstacles.contains(cell));
                    corners.extend(walls.flat_map(|wall| self.island_corners(wall)));
                }
            }
            count += u16::from(is_new);
        }
        (numbers, usize::from(count))
    }
}

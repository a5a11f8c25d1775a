//! What is in every cell.

use crate::grid::{Cell, Heading, Mask};

/// How the snake passes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    /// The heading by which the head came into the cell.
    pub(crate) entered: Heading,
    /// The heading by which it left; `None` while it is still there.
    pub(crate) left: Option<Heading>,
}

/// A cell's content, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Content(u8);

impl Content {
    pub(super) const OPEN: Self = Self(0);
    pub(super) const WALL: Self = Self(1);
    pub(super) const EGG: Self = Self(2);
    const SNAKE: u8 = 0x20;
    const LEFT: u8 = 0x10;

    #[inline]
    pub(super) fn head(entered: Heading) -> Self {
        Self(Self::SNAKE | entered as u8)
    }

    #[inline]
    pub(super) fn body(entered: Heading, left: Heading) -> Self {
        Self(Self::SNAKE | Self::LEFT | (left as u8) << 2 | entered as u8)
    }

    #[inline]
    pub(super) fn segment(self) -> Option<Segment> {
        let heading = |bits: u8| Heading::ALL[usize::from(bits & 3)];
        let left = (self.0 & Self::LEFT != 0).then(|| heading(self.0 >> 2));
        (self.0 & Self::SNAKE != 0).then(|| Segment { entered: heading(self.0), left })
    }
}

const TILE: usize = 8;

/// Cells are kept in square tiles of one cache line, so that a snake on a huge level finds its next cell
/// close by whichever way it goes.
#[derive(Clone)]
pub(super) struct Field {
    cells: Vec<Content>,
    /// Cells in a row of tiles.
    band: usize,
    width: u16,
    open_in_row: Vec<u16>,
}

impl Field {
    pub(super) fn new(obstacles: &Mask) -> Self {
        let (width, height) = (obstacles.torus().width(), obstacles.torus().height());
        // An odd number of tiles keeps those of a column out of each other's cache sets.
        let band = (usize::from(width).div_ceil(TILE) | 1) * TILE * TILE;
        let cells = vec![Content::OPEN; band * usize::from(height).div_ceil(TILE)];
        let mut field = Self { cells, band, width, open_in_row: vec![width; usize::from(height)] };
        obstacles.cells().for_each(|cell| field.fill(cell, Content::WALL));
        field
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        y / TILE * self.band + x / TILE * TILE * TILE + y % TILE * TILE + x % TILE
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Content {
        self.cells[self.index(cell)]
    }

    /// Puts something in an open cell.
    #[inline]
    pub(super) fn fill(&mut self, cell: Cell, content: Content) {
        self.replace(cell, content);
        self.open_in_row[usize::from(cell.y())] -= 1;
    }

    /// Changes what is in a cell that is not open.
    #[inline]
    pub(super) fn replace(&mut self, cell: Cell, content: Content) -> Content {
        let index = self.index(cell);
        std::mem::replace(&mut self.cells[index], content)
    }

    /// Opens a cell, and returns what was in it.
    #[inline]
    pub(super) fn clear(&mut self, cell: Cell) -> Content {
        self.open_in_row[usize::from(cell.y())] += 1;
        self.replace(cell, Content::OPEN)
    }

    /// The open cell that has `n` others before it in row order. It costs a row and a column, not the area.
    pub(super) fn nth_open(&self, n: u32) -> Option<Cell> {
        let (y, n) = locate(self.open_in_row.iter().map(|&open| u32::from(open)), n)?;
        let open_in = |x: u16| {
            let cells = &self.cells[self.index(Cell::new(x, y))..][..TILE];
            cells.iter().filter(|&&content| content == Content::OPEN).count() as u32
        };
        // The cells past the width count as open, but come too late to be reached.
        let (tile, n) = locate((0..self.width).step_by(TILE).map(open_in), n)?;
        let cells = (tile * TILE as u16..self.width).map(|x| Cell::new(x, y));
        cells.filter(|&cell| self.at(cell) == Content::OPEN).nth(n as usize)
    }

    pub(super) fn bytes(&self) -> usize {
        self.cells.len()
    }
}

/// Which of the groups with these sizes holds the `n`th item, and where in that group it comes.
fn locate(sizes: impl Iterator<Item = u32>, mut n: u32) -> Option<(u16, u32)> {
    for (group, size) in sizes.enumerate() {
        match n.checked_sub(size) {
            Some(rest) => n = rest,
            None => return Some((group as u16, n)),
        }
    }
    None
}

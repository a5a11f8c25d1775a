//! The size of a world, and steps that wrap round its edges.

use super::{Cell, Heading};

/// The size of a world whose opposite edges are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Torus {
    width: u16,
    height: u16,
}

impl Torus {
    /// The most cells along either side.
    pub const MAX_SIDE: u16 = 4096;

    /// A torus, if both sides are from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(Self { width, height })
    }

    /// The number of cells in a row.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of cells in a column.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells in all.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` lies within the sides.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// The cell at any position, however far beyond the edges.
    #[inline]
    pub const fn wrap(self, x: i32, y: i32) -> Cell {
        Cell::new(x.rem_euclid(self.width as i32) as u16, y.rem_euclid(self.height as i32) as u16)
    }

    /// The cell that lies `by` columns and rows from `cell`.
    #[inline]
    pub(crate) const fn shift(self, cell: Cell, by: (i32, i32)) -> Cell {
        self.wrap(cell.x() as i32 + by.0, cell.y() as i32 + by.1)
    }

    /// The cell one step from `cell`, through an edge if need be.
    #[inline]
    pub const fn step(self, cell: Cell, heading: Heading) -> Cell {
        let (x, y) = (cell.x(), cell.y());
        match heading {
            Heading::Up => Cell::new(x, if y == 0 { self.height - 1 } else { y - 1 }),
            Heading::Left => Cell::new(if x == 0 { self.width - 1 } else { x - 1 }, y),
            Heading::Down => Cell::new(x, if y >= self.height - 1 { 0 } else { y + 1 }),
            Heading::Right => Cell::new(if x >= self.width - 1 { 0 } else { x + 1 }, y),
        }
    }

    /// Whether a step from `cell` leaves by an edge.
    pub(crate) fn crosses_edge(self, cell: Cell, heading: Heading) -> bool {
        let forwards = matches!(heading, Heading::Down | Heading::Right);
        let next = self.step(cell, heading);
        if forwards { next <= cell } else { next >= cell }
    }

    /// The four cells next to `cell`, in the order of [`Heading::ALL`].
    #[inline]
    pub fn neighbours(self, cell: Cell) -> [Cell; 4] {
        // `Heading::ALL.map` is not always inlined, and every search calls this for each cell.
        let step = |heading| self.step(cell, heading);
        [step(Heading::Up), step(Heading::Left), step(Heading::Down), step(Heading::Right)]
    }

    /// The heading that leads from one cell to the other, if they are neighbours.
    pub fn heading_between(self, from: Cell, to: Cell) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.step(from, heading) == to)
    }

    /// The steps from one cell to another, ignoring obstacles.
    #[inline]
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let shorter = |apart: u16, side: u16| u32::from(apart.min(side.wrapping_sub(apart)));
        shorter(from.x().abs_diff(to.x()), self.width()) + shorter(from.y().abs_diff(to.y()), self.height())
    }

    /// The columns and rows from one cell to another by the shorter way round, ignoring obstacles.
    pub fn displacement(self, from: Cell, to: Cell) -> (i32, i32) {
        let shorter = |from: u16, to: u16, side: u16| {
            let side = i32::from(side);
            (i32::from(to) - i32::from(from) + side / 2).rem_euclid(side) - side / 2
        };
        (shorter(from.x(), to.x(), self.width), shorter(from.y(), to.y(), self.height))
    }

    /// Where `cell` comes in row order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.y() as usize * self.width as usize + cell.x() as usize
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_agrees_with_wrapping_everywhere() {
        let torus = Torus::new(5, 3).unwrap();
        for cell in torus.cells() {
            assert_eq!(torus.neighbours(cell), Heading::ALL.map(|heading| torus.step(cell, heading)));
            for heading in Heading::ALL {
                assert_eq!(torus.step(cell, heading), torus.shift(cell, heading.offset()));
            }
        }
    }

    #[test]
    fn displacement_takes_the_shorter_way() {
        let torus = Torus::new(10, 7).unwrap();
        assert_eq!(torus.displacement(Cell::new(1, 6), Cell::new(9, 1)), (-2, 2));
        assert_eq!(torus.displacement(Cell::new(1, 1), Cell::new(4, 4)), (3, 3));
    }
}

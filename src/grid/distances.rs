//! The public path search: distances and shortest paths round obstacles.

use super::paths::Flood;
use super::{Cell, Heading, Mask, Torus};

const UNREACHED: u32 = u32::MAX;

/// The number of steps from one cell to every other, round obstacles and through the edges.
///
/// The obstacles can be any mask, so a bot can add the snakes' cells to those of the level.
///
/// ```
/// use glotona::grid::{Cell, Distances, Heading, Mask};
///
/// let obstacles = Mask::from_rows(&["#####", ".#...", "#####"]).unwrap();
/// let distances = Distances::from_cell(&obstacles, Cell::new(0, 1));
/// assert_eq!(distances.to(Cell::new(2, 1)), Some(3));
/// assert_eq!(distances.path_to(Cell::new(3, 1)), Some(vec![Heading::Left, Heading::Left]));
/// assert_eq!((distances.to(Cell::new(1, 1)), distances.reached()), (None, 4));
/// ```
#[derive(Clone, Debug)]
pub struct Distances {
    torus: Torus,
    steps: Vec<u32>,
    reached: usize,
}

impl Distances {
    /// Searches the whole floor from `origin`, breadth first. The origin itself may be an obstacle, such as a
    /// snake's head. From an origin outside the torus nothing is reached.
    pub fn from_cell(obstacles: &Mask, origin: Cell) -> Self {
        let torus = obstacles.torus();
        let mut distances = Self { torus, steps: vec![UNREACHED; torus.area()], reached: 0 };
        if torus.contains(origin) {
            let mut flood = Flood::new(obstacles, origin);
            while let Some((cell, steps)) = flood.next(obstacles) {
                distances.steps[torus.index(cell)] = steps;
                distances.reached += 1;
            }
        }
        distances
    }

    /// The fewest steps to `cell`; `None` if it cannot be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.torus
            .contains(cell)
            .then(|| self.steps[self.torus.index(cell)])
            .filter(|&steps| steps != UNREACHED)
    }

    /// The moves of a shortest path to `cell`; `None` if it cannot be reached.
    pub fn path_to(&self, mut cell: Cell) -> Option<Vec<Heading>> {
        let mut moves = Vec::new();
        for steps in (0..self.to(cell)?).rev() {
            let back =
                Heading::ALL.into_iter().find(|&way| self.to(self.torus.step(cell, way)) == Some(steps))?;
            moves.push(back.opposite());
            cell = self.torus.step(cell, back);
        }
        moves.reverse();
        Some(moves)
    }

    /// The number of cells that can be reached, the origin included.
    pub fn reached(&self) -> usize {
        self.reached
    }
}

//! The public path search: distances and shortest paths round obstacles.

use super::flood::Flood;
use super::{Cell, Direction, Features, Heading, Mask, Terrain};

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
    obstacles: Mask,
    features: Features,
    steps: Vec<u32>,
    reached: usize,
}

impl Distances {
    /// Searches the whole floor from `origin`, breadth first. The origin itself may be an obstacle, such as a
    /// snake's head. From an origin outside the torus nothing is reached.
    pub fn from_cell(obstacles: &Mask, origin: Cell) -> Self {
        Self::across(Terrain::plain(obstacles), origin)
    }

    /// As [`from_cell`](Self::from_cell), and also through the warps, currents and open gates of a terrain.
    pub(crate) fn across(terrain: Terrain, origin: Cell) -> Self {
        let torus = terrain.torus();
        let (mut steps, mut reached) = (vec![UNREACHED; torus.area()], 0);
        if torus.contains(origin) {
            let mut flood = Flood::new(terrain, origin, Direction::Forwards);
            while let Some((cell, distance)) = flood.next(terrain) {
                steps[torus.index(cell)] = distance;
                reached += 1;
            }
        }
        Self { obstacles: terrain.obstacles.clone(), features: terrain.features.clone(), steps, reached }
    }

    /// The fewest steps to `cell`; `None` if it cannot be reached.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        let torus = self.obstacles.torus();
        torus.contains(cell).then(|| self.steps[torus.index(cell)]).filter(|&steps| steps != UNREACHED)
    }

    /// The moves of a shortest path to `cell`; `None` if it cannot be reached.
    pub fn path_to(&self, mut cell: Cell) -> Option<Vec<Heading>> {
        // A shut gate was never reached, so it does no harm that the gates are open here.
        let terrain = Terrain::new(&self.obstacles, &self.features);
        let mut moves = Vec::new();
        for steps in (0..self.to(cell)?).rev() {
            let entered_by = Heading::ALL.map(Heading::opposite).into_iter().find(|&heading| {
                let from = terrain.behind(cell, heading);
                self.to(from) == Some(steps) && terrain.step(from, heading).is_some()
            })?;
            moves.push(entered_by);
            cell = terrain.behind(cell, entered_by);
        }
        moves.reverse();
        Some(moves)
    }

    /// The number of cells that can be reached, the origin included.
    pub fn reached(&self) -> usize {
        self.reached
    }
}

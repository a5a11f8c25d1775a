//! Bends the arrows between eggs round the walls, so that they show why the nearest egg may not look the nearest.

use super::payouts;
use crate::grid::{Cell, Distances, Mask};
use crate::snake::Round;

/// On a larger level a search for every egg would hold up a frame, so its arrows stay straight.
const MOST_CELLS: usize = 128 * 128;

/// Columns and rows from the start of an arrow. They are not wrapped, so they may lie beyond an edge.
pub(super) type Offset = (i32, i32);

/// The corners of the arrows of one round, which are found once for each pair of eggs.
#[derive(Default)]
pub(crate) struct Detours(Vec<((Cell, Cell), Vec<Offset>)>);

impl Detours {
    /// Finds the arrows that are new since the last call, and forgets those that have gone.
    pub(crate) fn update(&mut self, round: &Round) {
        let obstacles = round.level().obstacles();
        if obstacles.torus().area() > MOST_CELLS {
            return;
        }
        let arrows = || payouts::known(round).map(|(egg, payout)| (egg.at(), payout.from.at()));
        self.0.retain(|(ends, _)| arrows().any(|arrow| arrow == *ends));
        for (from, to) in arrows() {
            if self.between(from, to).is_none() {
                self.0.push(((from, to), corners(obstacles, from, to)));
            }
        }
    }

    /// The corners of an arrow after its start. The last is its end.
    pub(super) fn between(&self, from: Cell, to: Cell) -> Option<&[Offset]> {
        self.0.iter().find(|(ends, _)| *ends == (from, to)).map(|(_, corners)| corners.as_slice())
    }
}

/// Takes a shortest path and leaves out each cell that a straight line can skip, which is known as string pulling.
fn corners(obstacles: &Mask, from: Cell, to: Cell) -> Vec<Offset> {
    let straight = obstacles.torus().displacement(from, to);
    if is_clear(obstacles, from, (0, 0), straight) {
        return vec![straight];
    }
    let path = Distances::from_cell(obstacles, from).path_to(to).unwrap_or_default();
    let (mut corners, mut last_corner, mut reached) = (Vec::new(), (0, 0), (0, 0));
    for heading in path {
        let next = (reached.0 + heading.offset().0, reached.1 + heading.offset().1);
        if !is_clear(obstacles, from, last_corner, next) {
            corners.push(reached);
            last_corner = reached;
        }
        reached = next;
    }
    corners.push(reached);
    corners
}

/// Whether a line between the centres of two cells, given as offsets from `origin`, passes over floor alone.
fn is_clear(obstacles: &Mask, origin: Cell, start: Offset, end: Offset) -> bool {
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let samples = 4 * (dx.abs() + dy.abs());
    (1..samples).all(|sample| {
        let (x, y) = ((dx * sample) as f32 / samples as f32, (dy * sample) as f32 / samples as f32);
        // The margin stops a line from slipping between two walls that meet at a corner.
        [(-0.15, -0.15), (-0.15, 0.15), (0.15, -0.15), (0.15, 0.15)].into_iter().all(
            |(margin_x, margin_y)| {
                let offset =
                    (start.0 + (x + margin_x).round() as i32, start.1 + (y + margin_y).round() as i32);
                !obstacles.contains(obstacles.torus().shift(origin, offset))
            },
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arrow_is_straight_over_open_floor_and_bends_round_a_wall_or_through_an_edge() {
        let rows = ["##########", "....#.....", "....#.....", "....#.....", "..........", "##########"];
        let obstacles = Mask::from_rows(&rows).unwrap();
        assert_eq!(corners(&obstacles, Cell::new(0, 1), Cell::new(3, 3)), [(3, 2)]);
        assert_eq!(corners(&obstacles, Cell::new(2, 1), Cell::new(6, 1)), [(-6, 0)]);
        assert_eq!(corners(&obstacles, Cell::new(3, 2), Cell::new(5, 2)), [(0, 2), (2, 2), (2, 0)]);
    }
}

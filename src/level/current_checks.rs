//! Finds the current that is to blame when some cells cannot be reached or left.

use std::iter::successors;

use super::{Problem, ProblemKind};
use crate::grid::{Cell, Direction, Heading, Mask, Terrain};

const TURN_IT: &str = "Turn the current, or make it floor.";

/// `pockets` are the cells outside the main region. It is `None` if only walls seal them off.
pub(crate) fn current_problem(terrain: Terrain, pockets: &Mask) -> Option<Problem> {
    let currents = || terrain.features().filter_map(|(cell, _)| Some((cell, terrain.current(cell)?)));
    let in_pockets = || currents().filter(|&(cell, _)| pockets.contains(cell));
    in_pockets()
        .find_map(|(cell, way)| blocked_problem(terrain, cell, way))
        .or_else(|| loop_problem(terrain, in_pockets().map(|(cell, _)| cell)))
        .or_else(|| in_pockets().find_map(|(cell, _)| no_way_out_problem(terrain, pockets, cell)))
        .or_else(|| currents().find_map(|(cell, way)| no_way_in_problem(terrain, pockets, cell, way)))
}

fn problem(cause: String, remedy: &str, cells: impl IntoIterator<Item = Cell>) -> Problem {
    Problem::new(ProblemKind::BadCurrent, cause, remedy).marking(cells)
}

/// A current and those that it carries a head to. It never ends if they go round a loop.
fn downstream(terrain: Terrain<'_>, first: Cell) -> impl Iterator<Item = Cell> + '_ {
    let next = move |&cell: &Cell| terrain.step(cell, terrain.current(cell)?);
    successors(Some(first), next).take_while(move |&cell| terrain.current(cell).is_some())
}

fn blocked_problem(terrain: Terrain, cell: Cell, way: Heading) -> Option<Problem> {
    let ahead = terrain.ahead(cell, way);
    if terrain.admits(ahead, way) {
        return None;
    }
    if terrain.current(ahead).is_none() {
        return Some(problem(format!("the current at {cell} points {way} into a wall"), TURN_IT, [cell]));
    }
    // Of two rows of currents that meet, the shorter is more likely the slip.
    let row_length = |&(last, way, _): &(Cell, Heading, Cell)| {
        let upstream = successors(Some(last), |&cell| Some(terrain.behind(cell, way)));
        upstream.take_while(|&cell| terrain.current(cell) == Some(way)).count()
    };
    let (cell, way, other) =
        std::cmp::min_by_key((cell, way, ahead), (ahead, way.opposite(), cell), row_length);
    let cause = format!("the current at {cell} points {way}, against the current at {other}");
    Some(problem(cause, TURN_IT, [cell]))
}

fn loop_problem(terrain: Terrain, currents: impl Iterator<Item = Cell>) -> Option<Problem> {
    let mut seen = Mask::new(terrain.torus());
    for first in currents {
        let mut path = Vec::new();
        for cell in downstream(terrain, first) {
            if seen.contains(cell) {
                let Some(start) = path.iter().position(|&earlier| earlier == cell) else { break };
                let cause = format!("the current at {cell} leads round a loop that a snake can never leave");
                return Some(problem(cause, "Turn a current out of the loop.", path.drain(start..)));
            }
            seen.set(cell, true);
            path.push(cell);
        }
    }
    None
}

/// For a current in a pocket. No currents may go round a loop.
fn no_way_out_problem(terrain: Terrain, pockets: &Mask, first: Cell) -> Option<Problem> {
    terrain.neighbours(first, Direction::Backwards).find(|&from| !pockets.contains(from))?;
    let last = downstream(terrain, first).last()?;
    let floor = terrain.ahead(last, terrain.current(last)?);
    let cause = format!("the current at {last} leads into the floor at {floor}, and nothing leads back");
    Some(problem(cause, "Turn a current round, or open another way out.", [last]))
}

fn no_way_in_problem(terrain: Terrain, pockets: &Mask, cell: Cell, way: Heading) -> Option<Problem> {
    let mut sources = terrain.neighbours(cell, Direction::Backwards).chain([cell]);
    let leaves_a_pocket =
        !pockets.contains(terrain.ahead(cell, way)) && sources.any(|from| pockets.contains(from));
    leaves_a_pocket.then(|| {
        let cause = format!("the current at {cell} leads out of a part of the level that nothing leads into");
        problem(cause, "Turn a current round, or open another way in.", [cell])
    })
}

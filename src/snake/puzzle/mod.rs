//! Puzzles: the search for the best score, and a puzzle in play.

mod bounds;
mod play;
mod search;
mod solver;

use rustc_hash::FxHashSet;

pub(crate) use self::play::{Bite, PuzzleMove, PuzzlePlay};
pub use self::solver::{PuzzleSolver, solve_puzzle};
use crate::grid::Heading;
use crate::level::{Code, Level, Problem};

/// What would spoil the level's puzzle, if it has one: a size that the solver refuses, or a best score of 0.
pub(crate) fn puzzle_warning(level: &Level) -> Option<Problem> {
    if level.egg_places().is_empty() {
        return None;
    }
    solver::size_problem(level.egg_places().len(), level.moves()).or_else(|| {
        let cause = "no egg of the puzzle can be reached in time, so its best score is 0";
        let remedy = "Raise moves, or place an egg nearer to the start.";
        (!can_reach_an_egg(level)).then(|| Problem::new(Code::NoScore, cause, remedy))
    })
}

/// A breadth-first search over cells and headings. It is exact, because a snake of two cells cannot bite itself.
fn can_reach_an_egg(level: &Level) -> bool {
    let mut frontier = vec![(level.start(), level.heading())];
    let mut seen = FxHashSet::default();
    for _ in 0..level.moves() {
        let moves = frontier.iter().flat_map(|&(cell, heading)| {
            let turns = Heading::ALL.into_iter().filter(move |&turn| turn != heading.opposite());
            turns.map(move |turn| (level.torus().step(cell, turn), turn))
        });
        frontier = moves.filter(|&next| !level.obstacles().contains(next.0) && seen.insert(next)).collect();
        if frontier.iter().any(|(cell, _)| level.egg_places().contains(cell)) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests;

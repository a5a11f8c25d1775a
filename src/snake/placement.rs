//! Where snakes start a round of versus, and where they come back after a crash.
//!
//! Replays depend on these choices, so they never change. docs/rules.md states them.

use std::cmp::Reverse;

use super::field::{Content, Field};
use crate::grid::{Cell, Heading, Terrain, Torus};
use crate::level::Level;
use crate::level::start::{self, Start};

/// With this many clear cells ahead and this many steps to every other head, a player has time to react.
const SAFE_STEPS: u32 = 4;
/// A longer clear run is no better than this.
const AMPLE_RUN: usize = 12;
/// On a larger level only this many evenly spaced columns and rows are tried, which bounds the time.
const MAX_LINES: u16 = 80;

/// Starts for `count` snakes: those that the level states, and then the best of the places that are left.
/// The error is the number of snakes that the level has room for.
pub(super) fn starts(level: &Level, count: usize) -> Result<Vec<Start>, usize> {
    let torus = level.torus();
    let mut field = Field::new(level.obstacles());
    let own_start = [(level.start(), level.heading())];
    let stated = if level.starts().is_empty() { &own_start } else { level.starts() };
    let mut starts: Vec<Start> = Vec::new();
    while starts.len() < count {
        let heads: Vec<_> = starts.iter().map(|&(head, _)| head).collect();
        let Some(start) =
            stated.get(starts.len()).copied().or_else(|| best_place(&field, level.terrain(), &heads))
        else {
            return start::packed(level.obstacles(), count);
        };
        for cell in start::cells(torus, start) {
            field.fill(field.slots.of(cell), Content::NOT_FLOOR);
        }
        starts.push(start);
    }
    Ok(starts)
}

/// The place for a new snake that is farthest from `heads` and has the clearest run; `None` if no two open
/// cells lie side by side. Of equally good places, it is the first in row order.
pub(super) fn best_place(field: &Field, terrain: Terrain, heads: &[Cell]) -> Option<Start> {
    let torus = terrain.torus();
    let fits = |&start: &Start| start::cells(torus, start).into_iter().all(|cell| field.is_open(cell));
    let lines = |side: u16| (0..side).step_by(side.div_ceil(MAX_LINES).into());
    let tried = lines(torus.height()).flat_map(|y| lines(torus.width()).map(move |x| Cell::new(x, y)));
    let rank = |&(head, heading): &Start| {
        let run = clear_run(field, torus, head, heading);
        let distance =
            heads.iter().map(|&other| terrain.least_moves(other, head)).min().unwrap_or(SAFE_STEPS);
        Reverse((run.min(distance).min(SAFE_STEPS), run + distance))
    };
    let best = tried.flat_map(starts_at).filter(fits).min_by_key(rank);
    best.or_else(|| torus.cells().flat_map(starts_at).find(fits))
}

fn starts_at(head: Cell) -> [Start; 4] {
    Heading::ALL.map(|heading| (head, heading))
}

fn clear_run(field: &Field, torus: Torus, head: Cell, heading: Heading) -> u32 {
    let line = std::iter::successors(Some(head), |&cell| Some(torus.step(cell, heading)));
    let is_clear = |&cell: &Cell| matches!(field.at(field.slots.of(cell)), Content::OPEN | Content::EGG);
    line.skip(1).take(AMPLE_RUN).take_while(is_clear).count() as u32
}

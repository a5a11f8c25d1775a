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
            return packed_starts(level, count);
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

/// Fits the snakes in by backtracking. It is needed only where spreading them out has used up the room, so
/// the floor has a few dozen cells at most.
fn packed_starts(level: &Level, count: usize) -> Result<Vec<Start>, usize> {
    let torus = level.torus();
    let is_floor = |cell: Cell| !level.obstacles().contains(cell);
    let floor = level.obstacles().inverted();
    let each_pair_once = floor.cells().flat_map(|head| [(head, Heading::Right), (head, Heading::Down)]);
    let pairs: Vec<_> = each_pair_once.filter(|&start| is_floor(start::cells(torus, start)[1])).collect();
    let mut best = Vec::new();
    extend_packing(&pairs, torus, count, &mut Vec::new(), &mut best);
    if best.len() == count { Ok(best) } else { Err(best.len()) }
}

/// Tries each way to add some of `pairs` to `chosen`, and keeps the largest packing in `best`.
fn extend_packing(
    pairs: &[Start],
    torus: Torus,
    count: usize,
    chosen: &mut Vec<Start>,
    best: &mut Vec<Start>,
) {
    if chosen.len() > best.len() {
        best.clone_from(chosen);
    }
    for (index, &pair) in pairs.iter().enumerate() {
        if best.len() == count {
            return;
        }
        let mut taken = chosen.iter().flat_map(|&other| start::cells(torus, other));
        if !taken.any(|cell| start::cells(torus, pair).contains(&cell)) {
            chosen.push(pair);
            extend_packing(&pairs[index + 1..], torus, count, chosen, best);
            chosen.pop();
        }
    }
}

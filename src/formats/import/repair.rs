//! Applies the fills and openings, and chooses which of them to offer for a fault.
//!
//! A fill is offered only if it keeps the start and most of the floor. Otherwise the opening is offered.

use super::settings::{FillPockets, ImportSettings};
use crate::grid::{Cell, Mask, Terrain};
use crate::level::survey::{self, Survey};
use crate::level::{Fix, openings};

/// A region with fewer cells is not worth keeping as the whole level.
const SMALLEST_LEVEL: usize = 16;

/// Applies the settings. If a fill walls up `start`, this returns the fix that would spare it.
///
/// Each opening comes before its fill, so that a level with both loses as little floor as it can.
pub(super) fn apply(obstacles: &mut Mask, settings: &ImportSettings, start: Option<Cell>) -> Option<Fix> {
    let start = start.filter(|&cell| is_floor(obstacles, cell));
    let mut sparing_fix = None;
    if settings.open_pockets == Some(true) {
        openings::open_pockets(obstacles);
    }
    match (settings.fill_pockets, start) {
        (None | Some(FillPockets::Off), _) => {}
        (Some(FillPockets::KeepStart), Some(start)) => *obstacles = region_of(obstacles, start).inverted(),
        _ => {
            let pockets = Survey::of(Terrain::plain(obstacles)).pockets;
            sparing_fix =
                start.filter(|&cell| pockets.contains(cell)).map(|cell| fix_for_sealed(obstacles, cell));
            obstacles.add_all(&pockets);
        }
    }
    if settings.open_dead_ends == Some(true) {
        openings::open_dead_ends(obstacles);
    }
    if settings.fill_dead_ends == Some(true) {
        survey::fill_dead_ends(obstacles);
    }
    start.filter(|&cell| obstacles.contains(cell)).map(|_| sparing_fix.unwrap_or(Fix::OpenDeadEnds))
}

pub(super) fn fix_for_pockets(obstacles: &Mask, survey: &Survey, start: Option<Cell>) -> Fix {
    match start {
        Some(start) if survey.pockets.contains(start) => fix_for_sealed(obstacles, start),
        _ if is_small_loss(survey.pockets.count(), survey) => Fix::FillPockets,
        _ => Fix::OpenPockets,
    }
}

pub(super) fn fix_for_dead_ends(obstacles: &Mask, survey: &Survey, start: Option<Cell>) -> Fix {
    // A maze has so many dead ends that there is no need to try the fill.
    if !is_small_loss(survey.dead_ends.count() * 2, survey) {
        return Fix::OpenDeadEnds;
    }
    let mut filled = obstacles.clone();
    survey::fill_dead_ends(&mut filled);
    let keeps_start = start.is_none_or(|cell| !filled.contains(cell));
    if keeps_start && is_small_loss(filled.count() - obstacles.count(), survey) {
        Fix::FillDeadEnds
    } else {
        Fix::OpenDeadEnds
    }
}

fn is_small_loss(cells: usize, survey: &Survey) -> bool {
    cells * 4 <= survey.free
}

/// The fix for a start that lies in a pocket.
fn fix_for_sealed(obstacles: &Mask, start: Cell) -> Fix {
    if region_of(obstacles, start).count() >= SMALLEST_LEVEL { Fix::KeepStart } else { Fix::OpenPockets }
}

fn is_floor(obstacles: &Mask, cell: Cell) -> bool {
    obstacles.torus().contains(cell) && !obstacles.contains(cell)
}

/// The floor that can be reached from a floor cell.
fn region_of(obstacles: &Mask, start: Cell) -> Mask {
    let mut region = Mask::new(obstacles.torus());
    region.set(start, true);
    let mut frontier = std::collections::VecDeque::from([start]);
    while let Some(cell) = frontier.pop_front() {
        for next in obstacles.torus().neighbours(cell) {
            if !obstacles.contains(next) && !region.contains(next) {
                region.set(next, true);
                frontier.push_back(next);
            }
        }
    }
    region
}

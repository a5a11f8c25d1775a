//! The most levels and cells that one pack, folder or drawing may hold.

use crate::level::{Problem, ProblemKind};

pub(super) const MAX_LEVELS: usize = 10_000;
pub(super) const MAX_CELLS: usize = 1 << 28;

/// Refuses more levels or cells than a pack may hold.
pub(crate) fn check(levels: usize, cells: usize) -> Result<(), Problem> {
    let cause = if levels > MAX_LEVELS {
        format!("there are over {MAX_LEVELS} levels")
    } else if cells > MAX_CELLS {
        format!("the levels have over {MAX_CELLS} cells in all")
    } else {
        return Ok(());
    };
    Err(Problem::new(
        ProblemKind::TooLarge,
        cause,
        "That is the most that a pack or a folder may hold. Split them up.",
    ))
}

//! What tests and benchmarks need of this module beyond its public interface.

use super::{Game, Round};
use crate::grid::{Cell, Heading};
use crate::level::Level;

/// A game whose snake was laid out from `tail` by these moves; `None` if there are none or one is blocked.
pub fn game_with_snake(level: &Level, seed: u64, tail: Cell, moves: &[Heading]) -> Option<Game> {
    Round::with_snake(level, seed, tail, moves).map(|round| Game { round })
}

/// Does one frame's share of the search for payouts. Returns whether all are known.
pub fn search_for_a_frame(game: &mut Game) -> bool {
    game.round.work_out_payouts(Round::SEARCH_PER_FRAME)
}

//! Games that play would take too long to reach, and access to the search for payouts, for tests and benchmarks.

use super::Game;
use crate::grid::{Cell, Heading};
use crate::level::Level;

/// A game whose snake was laid out from `tail` by these moves; `None` if there are none or one is blocked.
pub fn game_with_snake(level: &Level, seed: u64, tail: Cell, moves: &[Heading]) -> Option<Game> {
    Game::with_snake(level, seed, tail, moves.iter().copied())
}

/// One frame's share of the search for payouts. Returns whether all are known.
pub fn search_for_a_frame(game: &mut Game) -> bool {
    game.search(Game::SEARCH_PER_FRAME)
}

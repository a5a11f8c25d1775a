//! A position of any game, so that matches and views need no type parameter.

use std::sync::Arc;

use super::game::ending;
use super::{About, Counter, Game, Move, NoSolution, Outcome, Piece, Point, Side, Solution, perft, search};

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) turn: Side,
    /// This is empty exactly when there is an outcome.
    pub(crate) moves: Vec<Move>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) counter: Option<Counter>,
    pub(crate) rules: Arc<dyn Rules>,
}

impl Position {
    pub(crate) fn new(game: impl Game) -> Self {
        let outcome = ending(&game);
        let moves = if outcome.is_some() { Vec::new() } else { game.moves().collect() };
        let pieces = game.pieces().collect();
        Self { turn: game.turn(), moves, outcome, pieces, counter: game.counter(), rules: Arc::new(game) }
    }

    pub(crate) fn piece_at(&self, at: Point) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.at == at)
    }

    /// Whether the two count as the same position for the rule of repetition.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        if let (Some(index), Some(earlier)) = (self.rules.index(), earlier.rules.index()) {
            return index == earlier;
        }
        (self.turn, self.counter) == (earlier.turn, earlier.counter)
            && same_items(&self.pieces, &earlier.pieces)
            && same_items(&self.moves, &earlier.moves)
    }
}

/// Compares two lists, whatever their order.
fn same_items<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.len() == b.len() && a.iter().all(|item| b.contains(item))
}

/// The work that needs the game's own type. A whole search is one dynamic call, so it runs at full speed.
pub(crate) trait Rules: Send + Sync {
    fn about(&self) -> About;
    fn after(&self, legal: Move) -> Position;
    fn notation(&self, legal: Move) -> String;
    fn index(&self) -> Option<usize>;
    fn can_repeat(&self) -> bool;
    fn evaluation(&self, side: Side) -> i64;
    fn solve(&self) -> Result<Solution, NoSolution>;
    fn extend_solution(&self, partial: &mut Solution, budget: usize) -> Result<bool, NoSolution>;
    fn perft(&self, plies: usize) -> Vec<u64>;
    fn greedy_moves(&self) -> Vec<Move>;
    fn searched_moves(&self, plies: u32) -> Vec<Move>;
}

impl<G: Game> Rules for G {
    fn about(&self) -> About {
        Game::about(self)
    }

    fn after(&self, legal: Move) -> Position {
        Position::new(Game::after(self, legal))
    }

    fn notation(&self, legal: Move) -> String {
        Game::notation(self, legal)
    }

    fn index(&self) -> Option<usize> {
        Game::index(self)
    }

    fn can_repeat(&self) -> bool {
        Game::can_repeat(self)
    }

    fn evaluation(&self, side: Side) -> i64 {
        search::evaluation(self, side)
    }

    fn solve(&self) -> Result<Solution, NoSolution> {
        Solution::solve(self)
    }

    fn extend_solution(&self, partial: &mut Solution, budget: usize) -> Result<bool, NoSolution> {
        partial.extend(self, budget)
    }

    fn perft(&self, plies: usize) -> Vec<u64> {
        perft(self, plies)
    }

    fn greedy_moves(&self) -> Vec<Move> {
        search::greedy_moves(self)
    }

    fn searched_moves(&self, plies: u32) -> Vec<Move> {
        search::searched_moves(self, plies)
    }
}

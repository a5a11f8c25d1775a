//! The `greedy` and `search` players, which choose moves by the game's evaluation.

use super::game::ending;
use super::{Game, Move, Side};

/// `search` looks far enough ahead to punish a mistake, but can still be beaten.
pub(super) const SEARCH_PLIES: u32 = 4;
/// The positions that `search` may visit for one move. In a game with many moves it looks less far.
const STEPS: u32 = 200_000;
/// The score of a win, which is greater than any evaluation.
const WIN: i64 = 1 << 40;

/// All the items that share the highest score.
pub(super) fn best_by<T, S: PartialOrd>(scored: impl IntoIterator<Item = (T, S)>) -> Vec<T> {
    let (mut best, mut top) = (Vec::new(), None);
    for (item, score) in scored {
        if top.as_ref().is_none_or(|top| score > *top) {
            (best, top) = (vec![item], Some(score));
        } else if top == Some(score) {
            best.push(item);
        }
    }
    best
}

/// The moves that win at once, or else those whose result looks best.
pub(super) fn greedy_moves(game: &impl Game) -> Vec<Move> {
    let side = game.turn();
    best_by(game.moves().map(|legal| {
        let next = game.after(legal);
        let wins = ending(&next).is_some_and(|outcome| outcome.winner() == Some(side));
        (legal, if wins { WIN } else { evaluation(&next, side) })
    }))
}

/// Iterative deepening. Returns the best moves of the deepest search, up to `depth`, that fits the budget.
pub(super) fn searched_moves(game: &impl Game, depth: u32) -> Vec<Move> {
    let mut search = Search { side: game.turn(), steps_left: STEPS };
    (1..=depth).map_while(|plies| search.best_moves(game, plies)).last().unwrap_or_else(|| greedy_moves(game))
}

pub(super) fn evaluation(game: &impl Game, side: Side) -> i64 {
    i64::from(game.evaluate()) * i64::from(side.sign())
}

struct Search {
    side: Side,
    steps_left: u32,
}

impl Search {
    fn best_moves(&mut self, game: &impl Game, plies: u32) -> Option<Vec<Move>> {
        let score = |legal| Some((legal, self.score(&game.after(legal), plies - 1, i64::MIN, i64::MAX)?));
        game.moves().map(score).collect::<Option<Vec<_>>>().map(best_by)
    }

    /// Alpha-beta search, scored for the searching side. Returns `None` once the steps have run out.
    fn score(&mut self, game: &impl Game, plies: u32, mut alpha: i64, mut beta: i64) -> Option<i64> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if let Some(outcome) = ending(game) {
            // Adding the plies that are left makes the search prefer quick wins and slow losses.
            let win = WIN + i64::from(plies);
            return Some(outcome.winner().map_or(0, |winner| if winner == self.side { win } else { -win }));
        }
        if plies == 0 {
            return Some(evaluation(game, self.side));
        }
        let ours = game.turn() == self.side;
        for legal in game.moves() {
            let score = self.score(&game.after(legal), plies - 1, alpha, beta)?;
            if ours {
                alpha = alpha.max(score);
            } else {
                beta = beta.min(score);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(if ours { alpha } else { beta })
    }
}

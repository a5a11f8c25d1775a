//! Ranking the moves of a position by the solution, and choosing those that `perfect` plays.

use super::search::best_by;
use super::{Forecast, Move, Position, Side, Solution};

/// When `perfect` is losing, it looks this far ahead for traps, which covers three of the opponent's moves.
const TRAP_PLIES: u32 = 5;

/// The moves that share the best forecast for `side`.
pub(super) fn best_moves(forecasts: &[(Move, Forecast)], side: Side) -> Vec<Move> {
    best_by(forecasts.iter().map(|&(legal, forecast)| (legal, forecast.worth_to(side))))
}

impl Solution {
    pub(crate) fn of_position(&self, position: &Position) -> Option<Forecast> {
        // The table does not know that a match has ended by repetition.
        let is_drawn = position.outcome.is_some_and(|outcome| outcome.winner().is_none());
        if is_drawn { Some(Forecast::DRAW) } else { self.at(position.rules.index()?) }
    }

    /// Returns each move with its forecast, best first.
    pub(crate) fn of_moves(&self, position: &Position) -> Option<Vec<(Move, Forecast)>> {
        self.rank_moves(position, |legal| position.rules.after(legal))
    }

    /// As [`of_moves`](Self::of_moves), with `after` giving the position that a move leads to.
    pub(super) fn rank_moves(
        &self,
        position: &Position,
        after: impl Fn(Move) -> Position,
    ) -> Option<Vec<(Move, Forecast)>> {
        let judge = |&legal| Some((legal, self.of_position(&after(legal))?.one_ply_earlier()));
        let mut judged: Vec<_> = position.moves.iter().map(judge).collect::<Option<_>>()?;
        judged.sort_by_key(|&(legal, forecast)| (-forecast.worth_to(position.turn), legal));
        Some(judged)
    }

    /// Returns the quickest wins or, of the longest defences, those where the opponent most easily goes wrong.
    pub(super) fn perfect_moves(
        &self,
        position: &Position,
        forecasts: &[(Move, Forecast)],
    ) -> Option<Vec<Move>> {
        let best = best_moves(forecasts, position.turn);
        if forecasts.first()?.1.worth_to(position.turn) >= 0 {
            return Some(best);
        }
        let trap = |legal| self.chance_of_mistake(&position.rules.after(legal), position.turn, TRAP_PLIES);
        Some(best_by(best.into_iter().map(|legal| (legal, trap(legal)))))
    }

    /// The chance that an opponent who moves at random gives up the win against `defender` within `plies`.
    fn chance_of_mistake(&self, position: &Position, defender: Side, plies: u32) -> f64 {
        if self.of_position(position).is_some_and(|forecast| forecast.worth_to(defender) >= 0) {
            return 1.0;
        }
        if plies == 0 || position.moves.is_empty() {
            return 0.0;
        }
        let chance =
            |&legal: &Move| self.chance_of_mistake(&position.rules.after(legal), defender, plies - 1);
        if position.turn == defender {
            let forecasts = self.of_moves(position).unwrap_or_default();
            best_moves(&forecasts, defender).iter().map(chance).fold(0.0, f64::max)
        } else {
            position.moves.iter().map(chance).sum::<f64>() / position.moves.len() as f64
        }
    }
}

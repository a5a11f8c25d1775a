//! What the solution can tell a player, and how `perfect` uses it.

use super::search::best_by;
use super::{Forecast, Match, Move, Position, Side, Skill, Solution};

/// When `perfect` is losing, it looks this far ahead for traps, which covers three of the opponent's moves.
const TRAP_PLIES: u32 = 5;

/// The move that lost a game which could have been won or drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    ply: usize,
    played: Move,
    better: Move,
    missed: Forecast,
}

impl Blunder {
    /// How many moves came before it. [`Match::go_to`] takes this, to play on from there.
    pub fn ply(self) -> usize {
        self.ply
    }

    /// The move itself.
    pub fn played(self) -> Move {
        self.played
    }

    /// The best move that there was.
    pub fn better(self) -> Move {
        self.better
    }

    /// What the best move would have led to.
    pub fn missed(self) -> Forecast {
        self.missed
    }
}

/// Whether a move kept the best result that its side could still reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    KeepsWin,
    LosesWin,
    KeepsDraw,
    LosesDraw,
    AlreadyLost,
}

impl Verdict {
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::LosesWin | Self::LosesDraw)
    }
}

/// One move of a game, beside the best move that there was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedMove {
    /// How many moves came before it.
    pub(crate) ply: usize,
    pub(crate) side: Side,
    pub(crate) played: Move,
    pub(crate) led_to: Forecast,
    pub(crate) best: Move,
    pub(crate) best_leads_to: Forecast,
}

impl ReviewedMove {
    pub(crate) fn verdict(self) -> Verdict {
        match (self.best_leads_to.worth_to(self.side), self.led_to.worth_to(self.side)) {
            (1.., 1..) => Verdict::KeepsWin,
            (1.., _) => Verdict::LosesWin,
            (0, 0) => Verdict::KeepsDraw,
            (0, _) => Verdict::LosesDraw,
            _ => Verdict::AlreadyLost,
        }
    }
}

impl Match {
    /// How the game ends from here with best play; `None` if the game has no solution.
    pub fn forecast(&self) -> Option<Forecast> {
        match self.forecasts()?.first() {
            Some(&(_, best)) => Some(best),
            None => self.solution().ok()?.of_position(self.position()),
        }
    }

    /// Each legal move with its forecast, which counts the move itself. The best come first.
    pub fn forecasts(&self) -> Option<Vec<(Move, Forecast)>> {
        self.forecasts_at(self.history().len())
    }

    /// A move to recommend: a perfect one if the game has a solution.
    pub fn hint(&self) -> Option<Move> {
        self.choice(Skill::Perfect)
    }

    /// The last move with which `side` went from a position that it could hold to a lost one.
    pub fn blunder(&self, side: Side) -> Option<Blunder> {
        let ReviewedMove { ply, played, best, best_leads_to, .. } = self.losing_move(side)?;
        Some(Blunder { ply, played, better: best, missed: best_leads_to })
    }

    /// Judges every move that has been played. Returns `None` if the game has no solution.
    pub(crate) fn review(&self) -> Option<Vec<ReviewedMove>> {
        self.solution().ok()?;
        let review = |(ply, &played): (usize, &Move)| {
            let forecasts = self.forecasts_at(ply)?;
            let &(best, best_leads_to) = forecasts.first()?;
            let &(_, led_to) = forecasts.iter().find(|&&(legal, _)| legal == played)?;
            Some(ReviewedMove { ply, side: self.position_at(ply).turn, played, led_to, best, best_leads_to })
        };
        self.history().iter().enumerate().map(review).collect()
    }

    /// The review of the move that [`blunder`](Self::blunder) finds.
    pub(crate) fn losing_move(&self, side: Side) -> Option<ReviewedMove> {
        self.review()?.into_iter().rfind(|reviewed| {
            reviewed.side == side && reviewed.verdict().is_mistake() && reviewed.led_to.worth_to(side) < 0
        })
    }

    /// The side of a person who has lost.
    pub(crate) fn beaten_person(&self) -> Option<Side> {
        Some(self.winner()?.other()).filter(|&loser| self.player(loser).is_human())
    }

    /// Returns the quickest wins or, of the longest defences, those where the opponent most easily goes wrong.
    pub(super) fn perfect_moves(&self) -> Option<Vec<Move>> {
        let (solution, position, forecasts) = (self.solution().ok()?, self.position(), self.forecasts()?);
        let best = best_moves(&forecasts, position.turn);
        if forecasts.first()?.1.worth_to(position.turn) >= 0 {
            return Some(best);
        }
        let trap =
            |legal| solution.chance_of_mistake(&position.rules.after(legal), position.turn, TRAP_PLIES);
        Some(best_by(best.into_iter().map(|legal| (legal, trap(legal)))))
    }

    fn forecasts_at(&self, ply: usize) -> Option<Vec<(Move, Forecast)>> {
        self.solution().ok()?.rank_moves(self.position_at(ply), |legal| self.successor(ply, legal))
    }
}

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

    fn rank_moves(
        &self,
        position: &Position,
        after: impl Fn(Move) -> Position,
    ) -> Option<Vec<(Move, Forecast)>> {
        let judge = |&legal| Some((legal, self.of_position(&after(legal))?.one_ply_earlier()));
        let mut judged: Vec<_> = position.moves.iter().map(judge).collect::<Option<_>>()?;
        judged.sort_by_key(|&(legal, forecast)| (-forecast.worth_to(position.turn), legal));
        Some(judged)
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

//! The coach: hints, and the review of a game by its solution.

use super::{Forecast, Match, Move, Side, Skill};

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
}

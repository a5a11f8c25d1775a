//! What the computer and the coach make of one position. It is slow to work out, so a job does that.

use crate::board::{Forecast, Match, Move, NoSolution, ReviewedMove, Wording};

pub(super) struct Analysis {
    /// The computer's move, if it is its turn.
    pub(super) reply: Option<Move>,
    /// The recommended move and the words for it, if it is a person's turn.
    pub(super) hint: Option<(Move, String)>,
    /// Each move with its forecast, best first, or the reason why there are none.
    pub(super) forecasts: Result<Vec<(Move, Forecast)>, NoSolution>,
    /// A warning that the perfect computer cannot play this game perfectly.
    pub(super) warning: Option<String>,
    /// Every move of a finished game. This is empty if the game has no solution.
    pub(super) review: Vec<ReviewedMove>,
    /// What to tell a person who has lost, and the move with which they lost.
    pub(super) lesson: Option<String>,
    pub(super) losing_move: Option<ReviewedMove>,
}

impl Analysis {
    pub(super) fn of(game: &Match) -> Self {
        let loser = game.beaten_person();
        let hint = if game.player(game.turn()).is_human() { game.hint() } else { None };
        Self {
            reply: game.computer_move(),
            hint: hint.map(|hint| (hint, game.advice(hint, Wording::Spelled))),
            forecasts: game.solution().map(|_| game.forecasts().unwrap_or_default()),
            warning: game.imperfection_warning(),
            review: game.outcome().and_then(|_| game.review()).unwrap_or_default(),
            lesson: loser.and_then(|loser| game.lesson(loser, Wording::Spelled)),
            losing_move: loser.and_then(|loser| game.losing_move(loser)),
        }
    }
}

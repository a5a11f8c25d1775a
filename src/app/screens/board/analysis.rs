//! All that the computer and the coach make of one position. It is slow, and so is done in a job.

use crate::board::{Blunder, Forecast, Match, Move};

pub(super) struct Analysis {
    /// The computer's move, if it is its turn.
    pub(super) reply: Option<Move>,
    /// The recommended move and the words for it, if it is a person's turn.
    pub(super) hint: Option<(Move, String)>,
    /// Best first; empty if the game has no solution.
    pub(super) forecasts: Vec<(Move, Forecast)>,
    /// What to tell a person who has lost.
    pub(super) lesson: Option<String>,
    pub(super) blunder: Option<Blunder>,
}

impl Analysis {
    pub(super) fn of(game: &Match) -> Self {
        let (skill, loser) = (game.player(game.turn()).skill(), game.beaten_person());
        Self {
            reply: skill.and_then(|skill| game.choice(skill)),
            hint: skill.is_none().then(|| game.hint()).flatten().map(|hint| (hint, game.advice(hint))),
            forecasts: game.forecasts().unwrap_or_default(),
            lesson: loser.and_then(|loser| game.post_mortem(loser)),
            blunder: loser.and_then(|loser| game.blunder(loser)),
        }
    }
}

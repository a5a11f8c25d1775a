//! Unfinished board games: one for each game and set of rules.

use std::path::PathBuf;

use super::{Home, kept};
use crate::board::{About, Match, Position};
use crate::formats::saved_game;
use crate::level::Problem;

fn path(home: &Home, about: &About) -> PathBuf {
    home.data().join(format!("{}-{}.game", about.id, about.rules))
}

fn parser(start: &Position) -> impl Fn(&[u8]) -> Result<Match, Problem> {
    |bytes| saved_game::open(start.clone(), bytes)
}

/// The unfinished match that began at `start`, if there is one, and notices.
pub(crate) fn load(home: &Home, start: &Position) -> (Option<Match>, Vec<String>) {
    kept::load(&path(home, &start.rules.about()), parser(start))
}

/// Saves a match, or forgets it if it is over or has not begun. Returns notices.
pub(crate) fn keep(home: &Home, game: &Match) -> Vec<String> {
    let (path, parse) = (path(home, game.about()), parser(game.position_at(0)));
    if game.outcome().is_some() || game.line().is_empty() {
        kept::remove(&path, parse)
    } else {
        kept::replace(&path, parse, &game.to_bytes())
    }
}

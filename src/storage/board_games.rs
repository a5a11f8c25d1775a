//! Unfinished board games: one for each game and set of rules.

use std::path::PathBuf;

use super::{Store, locked_file};
use crate::board::{About, Match, Position};
use crate::formats::saved_game;
use crate::level::Problem;

fn path(store: &Store, about: &About) -> PathBuf {
    store.dirs().data().join(format!("{}-{}.game", about.id, about.rules))
}

fn parser(start: &Position) -> impl Fn(&[u8]) -> Result<Match, Problem> {
    |bytes| saved_game::open(start.clone(), bytes)
}

/// The unfinished match that began at `start`, if there is one, and notices.
pub(crate) fn load(store: &Store, start: &Position) -> (Option<Match>, Vec<String>) {
    locked_file::load(store, &path(store, &start.rules.about()), parser(start))
}

/// Saves a match, or deletes it if it is over or has not begun. Returns notices.
pub(crate) fn keep(store: &Store, game: &Match) -> Vec<String> {
    let (path, parse) = (path(store, game.about()), parser(game.position_at(0)));
    if game.outcome().is_some() || game.line().is_empty() {
        locked_file::remove(store, &path, parse)
    } else {
        locked_file::replace(store, &path, parse, &game.to_bytes())
    }
}

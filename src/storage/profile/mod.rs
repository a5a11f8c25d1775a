//! Everything that the game remembers about its player.

pub(crate) mod fuzzing;

use super::Store;
use super::options::{self, Options};
use super::scores::{self, Scores};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) options: Options,
    pub(crate) scores: Scores,
    /// What went wrong while loading, a line each, for the screen.
    pub(crate) notices: Vec<String>,
}

impl Profile {
    /// This never fails. What cannot be read starts afresh, with a notice.
    pub(crate) fn load(store: &Store) -> Self {
        let (options, option_notices) = options::load(store);
        let (scores, score_notices) = scores::load(store);
        Self {
            options,
            scores: scores.unwrap_or_default(),
            notices: [option_notices, score_notices].concat(),
        }
    }
}

#[cfg(test)]
mod tests;

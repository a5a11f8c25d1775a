//! Everything that the game remembers about its player.

pub(crate) mod fuzzing;

use super::UserDirs;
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
    /// Never fails: what can't be read starts afresh, with a notice.
    pub(crate) fn load(dirs: &UserDirs) -> Self {
        let (options, option_notices) = options::load(dirs);
        let (scores, score_notices) = scores::load(dirs);
        Self {
            options,
            scores: scores.unwrap_or_default(),
            notices: [option_notices, score_notices].concat(),
        }
    }
}

#[cfg(test)]
mod tests;

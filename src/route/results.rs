//! What a player has won on a level, in a world and in a whole pack.

use crate::level::{Level, Medal};
use crate::runner::Award;

/// What has been won on a number of levels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// The levels that have a target, medals, a puzzle or rivals.
    pub(crate) winnable: usize,
    pub(crate) won: usize,
    /// The levels whose best medal is bronze, silver and gold.
    medals: [usize; 3],
}

impl Tally {
    /// `awards` has an entry for each level that can be won.
    pub(crate) fn of(awards: impl Iterator<Item = Option<Award>>) -> Self {
        let mut tally = Self::default();
        for award in awards {
            tally.winnable += 1;
            tally.won += usize::from(award.is_some());
            if let Some(medal) = award.and_then(Award::medal) {
                tally.medals[medal as usize] += 1;
            }
        }
        tally
    }

    pub(crate) fn count(&self, medal: Medal) -> usize {
        self.medals[medal as usize]
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.winnable > 0 && self.won == self.winnable
    }
}

pub(crate) struct LevelResult {
    pub(crate) name: String,
    pub(crate) award: Award,
    pub(crate) best: u64,
}

pub(crate) struct WorldResult {
    pub(crate) name: String,
    pub(crate) results: Vec<LevelResult>,
    pub(crate) tally: Tally,
    pub(crate) next_world: Option<String>,
    /// The level that was won last, which gives the backdrop and the music.
    pub(crate) level: Level,
}

pub(crate) struct PackResult {
    pub(crate) tally: Tally,
    /// How many of its levels can win a medal.
    pub(crate) sprints: usize,
    pub(crate) are_puzzles: bool,
    pub(crate) total_points: u64,
    pub(crate) worlds: Vec<(String, Vec<Option<Award>>)>,
}

//! What there is to win on a level, and what a score wins.

use crate::level::{Level, Medal, Medals};
use crate::snake::{Mode, Rules};

/// What a score wins. Within one mode, a better award compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Award {
    /// The target of the classic mode is reached, a puzzle is solved, or a duel is won.
    Cleared,
    Medal(Medal),
}

impl Award {
    pub(crate) fn medal(self) -> Option<Medal> {
        match self {
            Self::Cleared => None,
            Self::Medal(medal) => Some(medal),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goals {
    pub(crate) target: Option<u64>,
    pub(crate) medals: Option<Medals>,
}

impl Goals {
    /// Those that the level states for these rules and this course. A sprint with no medals needs the planner's.
    pub(crate) fn stated(level: &Level, rules: Rules, course: u64) -> Self {
        let moves = rules.limit().filter(|_| rules.mode() == Mode::Sprint);
        Self {
            target: match rules.mode() {
                Mode::Classic => level.target(),
                // Only a duel that is won has a score on record.
                Mode::Versus => Some(1),
                Mode::Sprint | Mode::Puzzle => None,
            },
            medals: moves.and_then(|moves| level.medals_for(course, moves)),
        }
    }

    pub(crate) fn award_for(self, score: u64) -> Option<Award> {
        let cleared = self.target.filter(|&target| score >= target).map(|_| Award::Cleared);
        cleared.or_else(|| self.medals?.earned(score).map(Award::Medal))
    }
}

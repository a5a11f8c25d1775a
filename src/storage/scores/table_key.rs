//! The key of a table of best scores: the level, mode, speed and pilot that its runs have in common.

use sha2::{Digest, Sha256};

use crate::level::{Level, Speed};
use crate::snake::{Mode, Pilot, Replay, Rules};

/// The mode of a run, with whatever else decides its eggs and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contest {
    Classic,
    Sprint {
        course: u64,
        moves: u32,
    },
    Puzzle {
        /// A hash of the places, which the level's fingerprint leaves out.
        egg_places: [u8; 32],
        moves: u32,
    },
    /// Only the rounds that the player won are on its table.
    Duel {
        /// A hash of the rivals and the starts, which the level's fingerprint leaves out.
        line_up: [u8; 32],
        moves: u32,
    },
}

impl Contest {
    fn new(level: &Level, rules: Rules, seed: u64) -> Self {
        match (rules.mode(), rules.limit()) {
            (Mode::Sprint, Some(moves)) => Self::Sprint { course: seed, moves },
            (Mode::Puzzle, Some(moves)) => {
                let mut hash = Sha256::new();
                for number in level.egg_places().iter().flat_map(|cell| [cell.x(), cell.y()]) {
                    hash.update(number.to_le_bytes());
                }
                Self::Puzzle { egg_places: hash.finalize().into(), moves }
            }
            (Mode::Versus, Some(moves)) => Self::Duel { line_up: line_up(level), moves },
            _ => Self::Classic,
        }
    }
}

/// docs/formats.md gives these bytes, which never change.
fn line_up(level: &Level) -> [u8; 32] {
    let (mut hash, rivals) = (Sha256::new(), level.rivals());
    hash.update([rivals.len() as u8]);
    for &rival in rivals {
        hash.update([rival as u8]);
    }
    for &(head, heading) in level.starts().iter().take(1 + rivals.len()) {
        hash.update(head.x().to_le_bytes());
        hash.update(head.y().to_le_bytes());
        hash.update([heading as u8]);
    }
    hash.finalize().into()
}

/// The key of one table of best scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TableKey {
    /// The level's fingerprint.
    pub(crate) level: [u8; 32],
    pub(crate) contest: Contest,
    /// The speed that was played, which the speed option may have changed.
    pub(crate) speed: Speed,
    pub(crate) autopilot: bool,
}

impl TableKey {
    /// The key for a game of one snake, or a duel. Only in a sprint does the seed matter.
    pub(crate) fn new(level: &Level, rules: Rules, seed: u64, speed: Speed, pilot: Pilot) -> Self {
        let contest = Contest::new(level, rules, seed);
        Self { level: level.fingerprint(), contest, speed, autopilot: pilot != Pilot::Person }
    }

    /// The key of the table in which this run belongs.
    pub(crate) fn of(replay: &Replay) -> Self {
        Self::new(replay.level(), replay.rules(), replay.seed(), replay.speed(), replay.pilot())
    }

    /// The name of the file that holds the replay of its best run.
    pub(in crate::storage) fn replay_name(&self) -> String {
        let hex = |hash: &[u8; 32]| hash[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        let contest = match &self.contest {
            Contest::Classic => String::new(),
            Contest::Sprint { course, moves } => format!("-sprint-{course}-{moves}"),
            Contest::Puzzle { egg_places, moves } => format!("-puzzle-{}-{moves}", hex(egg_places)),
            Contest::Duel { line_up, moves } => format!("-duel-{}-{moves}", hex(line_up)),
        };
        let pilot = if self.autopilot { "-autopilot" } else { "" };
        format!("best-{}-{}{contest}{pilot}.replay", hex(&self.level), self.speed.thousandths())
    }
}

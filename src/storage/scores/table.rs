use std::collections::BTreeMap;

use crate::formats::envelope;
use crate::formats::options::are_initials;
use crate::formats::scores::{SCORES, StoredBoard, StoredEntry, StoredScores};
use crate::level::{Problem, Speed};

/// How many runs a board keeps.
const PLACES: usize = 5;

/// What runs must share to be ranked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    /// The level's fingerprint.
    pub(crate) level: [u8; 32],
    /// As played, with the assist.
    pub(crate) speed: Speed,
    pub(crate) autopilot: bool,
}

/// One run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoreEntry {
    /// Random, so that the run can be found again among those of other copies of the game.
    pub(crate) id: u64,
    pub(crate) initials: String,
    pub(crate) score: u64,
    pub(crate) length: u64,
    pub(crate) ticks: u64,
}

/// The best runs on every board, and where the player left off in every source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    boards: BTreeMap<Board, Vec<ScoreEntry>>,
    left_off: BTreeMap<String, String>,
}

impl Scores {
    /// The best five runs, the best first.
    pub(crate) fn top(&self, board: &Board) -> &[ScoreEntry] {
        self.boards.get(board).map_or(&[], Vec::as_slice)
    }

    /// Returns the run's index in [`top`](Self::top), so `Some(0)` is a new best. A tie goes to the
    /// earlier run, a score of nothing earns no place, and a run that is there already stays as it is.
    pub(crate) fn add(&mut self, board: Board, entry: ScoreEntry) -> Option<usize> {
        if entry.score == 0 {
            return None;
        }
        let entries = self.boards.entry(board).or_default();
        if let Some(rank) = entries.iter().position(|other| other.id == entry.id) {
            return Some(rank);
        }
        let rank = entries.partition_point(|other| other.score >= entry.score);
        entries.insert(rank, entry);
        entries.truncate(PLACES);
        (rank < PLACES).then_some(rank)
    }

    /// A person's best score on a level, with or without the assist.
    pub(crate) fn best_at_any_speed(&self, level: &[u8; 32]) -> Option<u64> {
        let slowest = Board { level: *level, speed: Speed::SLOWEST, autopilot: false };
        let boards = self.boards.range(slowest..).take_while(|(board, _)| board.level == *level);
        boards.filter(|(board, _)| !board.autopilot).flat_map(|(_, top)| top).map(|run| run.score).max()
    }

    /// Changes the initials of a run.
    pub(crate) fn rename(&mut self, id: u64, initials: &str) {
        for entry in self.boards.values_mut().flatten().filter(|entry| entry.id == id) {
            initials.clone_into(&mut entry.initials);
        }
    }

    /// The name of the level to go on from.
    pub(crate) fn left_off(&self, source_key: &str) -> Option<&str> {
        self.left_off.get(source_key).map(String::as_str)
    }

    pub(crate) fn set_left_off(&mut self, source_key: &str, level_name: &str) {
        self.left_off.insert(source_key.to_owned(), level_name.to_owned());
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let entry = |ScoreEntry { id, initials, score, length, ticks }| StoredEntry {
            id,
            initials,
            score,
            length,
            ticks,
        };
        let boards = self.boards.iter().map(|(board, entries)| StoredBoard {
            level: board.level,
            speed_in_thousandths: board.speed.thousandths(),
            autopilot: board.autopilot,
            entries: entries.iter().cloned().map(entry).collect(),
        });
        let left_off = self.left_off.clone().into_iter().collect();
        envelope::seal(SCORES, &StoredScores { boards: boards.collect(), left_off })
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let stored: StoredScores = envelope::open(SCORES, bytes)?;
        let mut scores = Self { boards: BTreeMap::new(), left_off: stored.left_off.into_iter().collect() };
        for StoredBoard { level, speed_in_thousandths, autopilot, entries } in stored.boards {
            let speed = Speed::from_thousandths(speed_in_thousandths)
                .ok_or_else(|| SCORES.damaged("a speed is out of range"))?;
            for StoredEntry { id, initials, score, length, ticks } in entries {
                // Odd initials are no reason to give up every score.
                let initials = if are_initials(&initials) { initials } else { "???".to_owned() };
                scores.add(
                    Board { level, speed, autopilot },
                    ScoreEntry { id, initials, score, length, ticks },
                );
            }
        }
        Ok(scores)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(level: u8, speed: f64, autopilot: bool) -> Board {
        Board { level: [level; 32], speed: Speed::new(speed).unwrap(), autopilot }
    }

    fn run(id: u64, score: u64) -> ScoreEntry {
        ScoreEntry { id, initials: "AAA".into(), score, length: 7, ticks: 300 }
    }

    #[test]
    fn a_board_keeps_its_best_five_and_a_tie_goes_to_the_earlier_run() {
        let (mut scores, board) = (Scores::default(), board(1, 8.0, false));
        let runs = [(1, 0), (2, 300), (3, 500), (4, 500), (3, 500), (5, 100), (6, 200), (7, 100), (8, 900)];
        let ranks = runs.map(|(id, score)| scores.add(board, run(id, score)));
        assert_eq!(ranks, [None, Some(0), Some(0), Some(1), Some(0), Some(3), Some(3), None, Some(0)]);
        assert_eq!(scores.top(&board).iter().map(|run| run.id).collect::<Vec<_>>(), [8, 3, 4, 2, 6]);
    }

    #[test]
    fn speeds_and_the_autopilot_do_not_mix_and_only_a_person_clears_a_level() {
        let mut scores = Scores::default();
        let boards = [(1, 8.0, false), (1, 0.5, false), (1, 8.0, true), (2, 8.0, false), (3, 8.0, true)];
        for (id, (level, speed, autopilot)) in (1..).zip(boards) {
            assert_eq!(scores.add(board(level, speed, autopilot), run(id, id * 100)), Some(0));
        }
        assert_eq!(scores.top(&board(1, 8.0, false)), [run(1, 100)]);
        let best = [0, 1, 2, 3].map(|level| scores.best_at_any_speed(&[level; 32]));
        assert_eq!(best, [None, Some(200), Some(400), None]);
    }

    #[test]
    fn the_golden_file_opens_and_is_what_would_be_written() {
        let mut scores = Scores::default();
        scores.add(board(1, 8.0, false), run(u64::MAX, 1200));
        scores.add(board(1, 8.0, false), run(2, 70_000));
        scores.add(board(2, 0.5, true), run(3, 100));
        scores.rename(2, "ZÖE");
        scores.set_left_off("campaign", "Pebble");

        let golden = include_bytes!("../../../tests/golden/formats/scores-1.bin");
        let opened = Scores::from_bytes(golden).unwrap();
        assert_eq!(opened.top(&board(1, 8.0, false))[0].initials, "ZÖE");
        assert_eq!((opened.left_off("campaign"), opened.left_off("other")), (Some("Pebble"), None));
        assert_eq!(opened, scores);
        assert_eq!(scores.to_bytes(), golden);
    }

    #[test]
    fn initials_from_a_file_are_three_printable_characters() {
        let (mut scores, board) = (Scores::default(), board(1, 8.0, false));
        scores.add(board, ScoreEntry { initials: "\x1b[2J".into(), ..run(1, 100) });
        assert_eq!(Scores::from_bytes(&scores.to_bytes()).unwrap().top(&board)[0].initials, "???");
    }
}

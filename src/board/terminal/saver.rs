//! How the terminal view stores things without knowing where.

use crate::board::puzzles::Puzzle;
use crate::board::{Match, Progress, PuzzleMark};

/// Stores what happens in the terminal. It reports its own failures, and play goes on.
pub(crate) trait Saver {
    /// Saves a match that has changed, or forgets it if it is over.
    fn save_match(&mut self, game: &Match);
    /// Adds a finished match to the record, and returns the progress with it.
    fn save_result(&mut self, game: &Match) -> Progress;
    fn save_mark(&mut self, puzzle: &Puzzle, mark: PuzzleMark);
    /// Notes a hint or a wrong move in a puzzle.
    fn save_missed_star(&mut self, puzzle: &Puzzle);
}

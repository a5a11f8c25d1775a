//! The screens for a board game's puzzles: the list, and one puzzle being solved.

mod list;
mod play;

pub(super) use list::PuzzleList;
pub(super) use play::BoardPuzzleScreen;

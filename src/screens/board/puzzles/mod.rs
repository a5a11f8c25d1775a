//! The screens for a board game's puzzles: the list, and one puzzle being solved.

mod list;
mod play;

pub(crate) use list::PuzzleList;
pub(crate) use play::BoardPuzzleScreen;

//! Putting everything that the user has into one file, and merging such a file into what they have now.

mod contents;
mod duplicates;
mod levels;
mod loss;
mod make;
mod overlay;
mod placement;
mod readings;
mod restore;
mod transaction;

pub(crate) use contents::Backup;
pub(crate) use make::{FILE_NAME, make, make_in_home_folder};
pub(crate) use restore::{Restored, restore};
pub(super) use transaction::undo_unfinished_restore;

#[cfg(test)]
mod tests;

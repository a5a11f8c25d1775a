//! The board games' screens. They work for any game; only `sprites` knows the built-in games' pieces.

mod board_view;
mod chooser;
mod layout;
mod marks;
mod pieces;
mod play;
mod puzzles;
mod scenery;
mod setup;
mod shapes;
mod sidebar;
mod sprites;
mod table;

pub(crate) use setup::{BoardSetup, SetupAction};
pub(crate) use sprites::check_sheet;

/// Returns the item `by` places after `current`, wrapping round at the ends.
fn cycled<T: Copy + PartialEq>(items: &[T], current: T, by: i32) -> T {
    let Some(index) = items.iter().position(|&item| item == current) else { return current };
    items[(index as i32 + by).rem_euclid(items.len() as i32) as usize]
}

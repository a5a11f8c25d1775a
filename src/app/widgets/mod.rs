//! Parts of screens. Each takes events, says what the player did with it, and draws itself.

mod browser;
mod button_row;
mod dialog;
mod initials;
mod menu;
mod pane;
mod text_field;

pub(crate) use browser::{Browser, Picked};
pub(crate) use button_row::ButtonRow;
pub(crate) use dialog::Dialog;
pub(crate) use initials::Initials;
pub(crate) use menu::{Choice, Item, Menu};
pub(crate) use pane::Pane;
pub(crate) use text_field::TextField;

/// The index that is `step` away from `index` in a list of `count` items that goes round.
pub(crate) fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

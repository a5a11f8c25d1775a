//! Parts of screens. Each takes events, says what the player did with it, and draws itself.

mod button_row;
mod cached_picture;
mod confirmation;
mod dialog;
mod file_browser;
mod initials;
mod library_list;
mod menu;
mod text_field;

pub(crate) use button_row::ButtonRow;
pub(crate) use cached_picture::CachedPicture;
pub(crate) use confirmation::Confirmation;
pub(crate) use dialog::Dialog;
pub(crate) use file_browser::{FileBrowser, Picked};
pub(crate) use initials::Initials;
pub(crate) use library_list::{LibraryAction, LibraryChoice, LibraryList};
pub(crate) use menu::{Choice, Item, Menu};
pub(crate) use text_field::TextField;

/// The index that is `step` away from `index` in a list of `count` items that goes round.
pub(crate) fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

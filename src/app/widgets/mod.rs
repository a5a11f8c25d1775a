//! Parts of screens. Each takes events, says what the player did with it, and draws itself.

mod browser;
mod dialog;
mod initials;
mod menu;
mod pane;
mod text_field;

pub(crate) use browser::{Browser, Picked};
pub(crate) use dialog::Dialog;
pub(crate) use initials::Initials;
pub(crate) use menu::{Choice, Item, Menu};
pub(crate) use pane::Pane;
pub(crate) use text_field::TextField;

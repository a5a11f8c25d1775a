//! The keys of a keyboard, and the sets of four that steer. Every front end and the options file share them.

mod key;
mod key_set;

pub(crate) use key::Key;
pub(crate) use key_set::{KeySet, VERSUS_SETS};

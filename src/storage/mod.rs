//! The user's folders, atomic writes, and opening a source of levels.

pub(crate) mod drafts;
mod error;
pub(crate) mod files;
mod home;
pub(crate) mod kept;
pub(crate) mod options;
pub(crate) mod profile;
pub(crate) mod scores;

pub use error::Error;
pub(crate) use home::Home;

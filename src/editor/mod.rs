//! Drafts with tools and history. It knows nothing of files or of the screen.

mod brush;
mod document;
mod flood;
mod history;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod world;

pub(crate) use brush::{Brush, Ink, Mirror, Place};
pub(crate) use document::Document;
pub(crate) use session::EditSession;

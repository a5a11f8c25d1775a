//! The editor's model: a document of drafts, the operations on them, and undo. It uses no files and no screen.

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

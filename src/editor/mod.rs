//! The editor's model: a document of drafts, the operations on them, and undo. It uses no files and no screen.

mod area;
mod brush;
mod document;
mod flood;
mod generator;
mod history;
pub(crate) mod markers;
mod place;
mod selection;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod transform;

pub(crate) use area::Area;
pub(crate) use brush::{Brush, Ink, Mirror};
pub(crate) use document::{Document, blank_draft};
pub(crate) use generator::{Generator, MapKind, replace_walls};
pub(crate) use place::{Place, corner_around};
pub(crate) use selection::Selection;
pub(crate) use session::EditSession;

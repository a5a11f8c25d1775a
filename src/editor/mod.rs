//! The editor's model: a document of drafts, the operations on them, and undo. It uses no files and no screen.

mod area;
mod brush;
pub(crate) mod course;
mod document;
pub(crate) mod eggs;
mod flood;
mod generator;
mod history;
mod ink;
pub(crate) mod markers;
mod masks;
mod mirror;
pub(crate) mod moves;
mod piece;
mod place;
mod selection;
mod session;
pub(crate) mod starts;
#[cfg(test)]
mod tests;
pub(crate) mod transform;
pub(crate) mod warps;

pub(crate) use area::Area;
pub(crate) use brush::Brush;
pub(crate) use document::{Document, blank_draft};
pub(crate) use generator::{Generator, MapKind, replace_walls};
pub(crate) use ink::Ink;
pub(crate) use mirror::Mirror;
pub(crate) use piece::Piece;
pub(crate) use place::{Place, clockwise, corner_around, heading_of};
pub(crate) use selection::Selection;
pub(crate) use session::EditSession;

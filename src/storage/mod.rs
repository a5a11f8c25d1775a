//! The user's folders, atomic writes, and opening a source of levels.

pub(crate) mod board_games;
mod changes;
pub(crate) mod document;
pub(crate) mod drafts;
mod error;
pub(crate) mod files;
mod folder;
mod home;
pub(crate) mod kept;
pub(crate) mod options;
mod overrides;
mod places;
mod plan;
pub(crate) mod profile;
mod save;
pub(crate) mod scores;
mod sidecar;
mod source;
mod unpack;

pub(crate) use crate::formats::reading::{Reading, Remedy};
pub(crate) use changes::{Stamp, Watch};
pub use error::Error;
pub(crate) use folder::{FileKind, browse, identify};
pub(crate) use home::Home;
pub use overrides::Overrides;
pub(crate) use places::{refuse_to_replace_source, usual_places};
pub(crate) use plan::Plan;
pub use save::save_pack;
pub(crate) use save::{apply_remedy, save_draft};
pub use source::{Source, Summary};
pub(crate) use unpack::{stem_for, unpack};

#[cfg(test)]
mod tests;

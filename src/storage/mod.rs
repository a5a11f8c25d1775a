//! The user's folders, atomic writes, and opening a source of levels.

pub(crate) mod autosave;
pub(crate) mod board_games;
mod changes;
pub(crate) mod document;
mod error;
pub(crate) mod files;
mod folder;
mod level_source;
pub(crate) mod locked_file;
pub(crate) mod options;
mod overrides;
mod paths;
pub(crate) mod profile;
mod save;
pub(crate) mod scores;
mod sidecar;
mod source_plan;
mod unpack;
mod user_dirs;

pub(crate) use crate::formats::import::{Import, Remedy};
pub(crate) use changes::{Stamp, Watch};
pub use error::Error;
pub(crate) use folder::{FileKind, browse, identify};
pub use level_source::{Source, Summary};
pub use overrides::Overrides;
pub(crate) use paths::{refuse_to_replace_source, usual_places};
pub use save::save_pack;
pub(crate) use save::{apply_remedy, save_draft};
pub(crate) use source_plan::Plan;
pub(crate) use unpack::{stem_for, unpack};
pub(crate) use user_dirs::UserDirs;

#[cfg(test)]
mod tests;

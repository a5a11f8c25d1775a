//! Converts between the bytes of files and the values that they hold. Nothing here touches a disk.

pub(crate) mod animation;
pub(crate) mod autosave;
pub(crate) mod backup;
pub(crate) mod board_progress;
pub(crate) mod detect;
pub(crate) mod envelope;
pub(crate) mod image;
pub(crate) mod import;
pub(crate) mod link;
mod mode_settings;
pub(crate) mod options;
pub(crate) mod pack;
pub(crate) mod picture;
pub(crate) mod replay;
mod rows;
pub(crate) mod saved_game;
pub(crate) mod scores;
pub(crate) mod sections;
pub(crate) mod settings;
pub(crate) mod settings_file;
pub(crate) mod spelling;
pub(crate) mod stored_level;
pub(crate) mod text;
pub(crate) mod tiles;
mod toml;

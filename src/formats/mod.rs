//! Bytes to values and back.

pub(crate) mod envelope;
pub(crate) mod options;
pub(crate) mod recovery;
pub(crate) mod replay;
mod rows;
pub(crate) mod saved_game;
pub(crate) mod scores;
pub(crate) mod stored_level;

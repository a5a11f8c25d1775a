//! Bytes to values and back.

pub(crate) mod envelope;
mod rows;
pub(crate) mod stored_level;

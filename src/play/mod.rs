//! What the screens of Snake share: sets of levels, what each level asks, a round in the window, and its records.

pub(crate) mod challenge;
pub(crate) mod groups;
pub(crate) mod level_set;
pub(crate) mod records;
pub(crate) mod session;

pub(crate) use level_set::LevelSet;

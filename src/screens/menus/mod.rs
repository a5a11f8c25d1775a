//! The title, and the screens for choosing, opening and sharing things.

pub(super) mod adventure;
mod best_scores;
pub(super) mod help;
pub(super) mod import;
pub(super) mod library;
pub(super) mod open;
pub(super) mod options;
pub(super) mod painting;
pub(super) mod picker;
pub(super) mod sharing;
pub(super) mod title;

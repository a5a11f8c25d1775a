//! The screens on which Snake is played and watched.

pub(super) mod daily;
pub(super) mod level_errors;
pub(super) mod level_loader;
pub(super) mod pack_won;
pub(super) mod play;
pub(super) mod puzzle;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod versus;
pub(super) mod world_won;

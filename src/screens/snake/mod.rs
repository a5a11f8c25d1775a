//! The screens on which Snake is played and watched.

mod dismissal;
pub(super) mod ending;
mod exit;
mod level_errors;
pub(super) mod level_loader;
pub(super) mod level_screen;
pub(super) mod play;
pub(super) mod playtest;
mod puzzle;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod versus;
pub(super) mod world_won;

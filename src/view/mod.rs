//! The drawing of a game of Snake. Views draw from plain values, so exporting a picture needs no app.

pub(crate) mod chequered_flag;
pub(crate) mod detours;
pub(crate) mod effects;
pub(crate) mod eggs;
pub(crate) mod feast;
pub(crate) mod features;
pub(crate) mod field;
pub(crate) mod field_view;
pub(crate) mod fireworks;
pub(crate) mod hud;
pub(crate) mod icons;
pub(crate) mod known_scores;
pub(crate) mod map;
pub(crate) mod marks;
pub(crate) mod medals;
pub(crate) mod meter;
pub(crate) mod minimap;
pub(crate) mod obstacle;
pub(crate) mod palette;
mod particles;
pub(crate) mod payouts;
pub(crate) mod pictures;
pub(crate) mod players;
pub(crate) mod posed_snake;
pub(crate) mod scenery;
pub(crate) mod snake;
pub(crate) mod standings;
pub(crate) mod style;
pub(crate) mod terrain;
#[cfg(test)]
mod terrain_tests;
pub(crate) mod theme;
pub(crate) mod tokens;
mod versus_effects;

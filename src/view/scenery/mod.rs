//! The landscapes of the six worlds, for the Adventure's map, the title and the ending.

pub(crate) mod horizon;
pub(crate) mod island;
mod noise;
mod palette;
pub(crate) mod props;
mod relief;
pub(crate) mod trail;

//! The synthesiser, which makes the sound effects and the music as they play.

pub(crate) mod mixer;
pub(crate) mod music;
pub(crate) mod sound;

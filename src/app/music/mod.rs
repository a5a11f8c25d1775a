//! The music that a screen asks for.

use super::theme;
use crate::level::Level;

/// A tune, and whether it is playing or held at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Music {
    tune: Option<Tune>,
    is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tune {
    Title,
    /// The index of a theme in [`THEMES`](crate::level::THEMES).
    World(usize),
}

impl Music {
    pub(crate) const TITLE: Self = Self { tune: Some(Tune::Title), is_paused: false };
    pub(crate) const SILENCE: Self = Self { tune: None, is_paused: false };

    /// The tune of the level's world.
    pub(crate) fn of(level: &Level) -> Self {
        Self { tune: Some(Tune::World(theme::world_index(level.theme()))), is_paused: false }
    }

    /// The same tune, silent until a screen asks for it again. It then goes on from where it stopped.
    pub(crate) fn paused(self) -> Self {
        Self { is_paused: true, ..self }
    }
}

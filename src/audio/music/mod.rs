//! The music: what a screen asks for, the songs, and the synthesiser that plays them.

mod notation;
mod player;
mod songs;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use player::MusicPlayer;

use crate::level::Level;
use crate::view::theme;

/// A song, and whether it is playing or held at its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Music {
    /// An index into [`songs::SONGS`].
    song: usize,
    is_paused: bool,
    is_slowed: bool,
}

impl Music {
    pub(crate) const TITLE: Self = Self { song: 0, is_paused: false, is_slowed: false };
    pub(crate) const ENDING: Self = Self { song: 1, ..Self::TITLE };
    pub(crate) const SILENCE: Self = Self::TITLE.paused();

    /// The song of the level's world.
    pub(crate) fn of(level: &Level) -> Self {
        Self::of_world(theme::world_index(level.theme()))
    }

    /// `world` is an index into the themes.
    pub(crate) fn of_world(world: usize) -> Self {
        Self { song: 2 + world, ..Self::TITLE }
    }

    /// The same song, silent until a screen asks for it again. It then goes on from where it stopped.
    pub(crate) const fn paused(self) -> Self {
        Self { is_paused: true, ..self }
    }

    /// The same song at half its tempo, if `is_slowed`.
    pub(crate) const fn slowed_if(self, is_slowed: bool) -> Self {
        Self { is_slowed, ..self }
    }

    /// The name of the song, if one is to be heard.
    pub(crate) fn playing(self) -> Option<&'static str> {
        (!self.is_paused).then_some(songs::SONGS[self.song].name)
    }
}

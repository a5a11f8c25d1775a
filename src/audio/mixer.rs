//! Adding the sound effects and the music together.

use std::collections::VecDeque;

use super::music::{Music, MusicPlayer};
use super::sound::Sound;
use crate::formats::options::Options;

/// Something to play, with its volume from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Effect(Sound, u8),
    Music(Music, u8),
}

pub(crate) struct Mixer {
    /// Samples in a second.
    rate: u32,
    /// The sum of the effects that are still to be heard, with the next sample first.
    effects: VecDeque<f32>,
    music: MusicPlayer,
}

impl Mixer {
    pub(crate) fn new(rate: u32) -> Self {
        Self { rate, effects: VecDeque::new(), music: MusicPlayer::new(rate) }
    }

    /// Changes to the rate of a device that has just been opened.
    pub(crate) fn set_rate(&mut self, rate: u32) {
        if std::mem::replace(&mut self.rate, rate) != rate {
            self.music.set_rate(rate);
            self.drop_effects();
        }
    }

    pub(crate) fn start(&mut self, cue: Cue) {
        match cue {
            Cue::Music(music, volume) => self.music.play(music, gain(volume)),
            Cue::Effect(sound, volume) => {
                let samples = sound.samples(self.rate);
                self.effects.resize(self.effects.len().max(samples.len()), 0.0);
                for (mixed, sample) in self.effects.iter_mut().zip(samples) {
                    *mixed += sample * gain(volume);
                }
            }
        }
    }

    pub(crate) fn drop_effects(&mut self) {
        self.effects.clear();
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.music.is_silent()
    }

    /// Returns the next sample, within ±1. Many sounds at once are compressed rather than clipped.
    pub(crate) fn next_sample(&mut self) -> f32 {
        (self.effects.pop_front().unwrap_or(0.0) + self.music.next_sample()).tanh()
    }
}

/// The volume is squared, so that its steps sound about even.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / f32::from(*Options::VOLUMES.end())).min(1.0).powi(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(mixer: &mut Mixer) -> Vec<f32> {
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_sample())).collect()
    }

    #[test]
    fn a_sound_joins_one_that_is_half_over_at_its_own_volume() {
        let (long, short) = (Sound::Go.samples(48_000), Sound::Move.samples(48_000));
        let mut mixer = Mixer::new(48_000);
        mixer.start(Cue::Effect(Sound::Go, 10));
        (0..1000).for_each(|index| assert_eq!(mixer.next_sample(), long[index].tanh()));
        mixer.start(Cue::Effect(Sound::Move, 5));
        let quarter = short.iter().map(|sample| sample / 4.0).chain(std::iter::repeat(0.0));
        let expected: Vec<_> = long[1000..].iter().zip(quarter).map(|(a, b)| (a + b).tanh()).collect();
        assert_eq!(drain(&mut mixer), expected);
        assert_eq!(mixer.next_sample(), 0.0);
    }

    #[test]
    fn many_sounds_over_the_music_stay_in_range() {
        let mut mixer = Mixer::new(48_000);
        mixer.start(Cue::Music(Music::TITLE, 255));
        (0..20).for_each(|_| mixer.start(Cue::Effect(Sound::Crash, 255)));
        assert!((0..24_000).all(|_| mixer.next_sample().abs() <= 1.0));
    }

    #[test]
    fn the_music_has_a_volume_of_its_own() {
        let peak = |volume| {
            let mut mixer = Mixer::new(8000);
            mixer.start(Cue::Music(Music::TITLE, volume));
            (0..8000).map(|_| mixer.next_sample().atanh().abs()).skip(2000).fold(0.0, f32::max)
        };
        assert!((peak(5) / peak(10) - 0.25).abs() < 0.001);
        assert_eq!(peak(0), 0.0);
    }
}

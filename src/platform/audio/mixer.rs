use std::collections::VecDeque;

use super::Cue;
use crate::storage::options::Options;

/// The sounds that are playing, added up.
pub(super) struct Mixer {
    /// Samples a second.
    rate: u32,
    /// What is still to be heard, the next sample first.
    ahead: VecDeque<f32>,
}

impl Mixer {
    pub(super) fn new(rate: u32) -> Self {
        Self { rate, ahead: VecDeque::new() }
    }

    pub(super) fn start(&mut self, (sound, volume): Cue) {
        // Squared, so that the steps sound about even.
        let gain = (f32::from(volume) / f32::from(*Options::VOLUMES.end())).min(1.0).powi(2);
        let samples = sound.samples(self.rate);
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        self.ahead.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample * gain);
    }

    #[cfg(any(test, target_os = "linux"))]
    pub(super) fn is_silent(&self) -> bool {
        self.ahead.is_empty()
    }

    /// The next sample, within ±1: a pile of sounds is squashed rather than clipped.
    pub(super) fn next_sample(&mut self) -> f32 {
        self.ahead.pop_front().map_or(0.0, f32::tanh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::sound::Sound;

    fn drain(mixer: &mut Mixer) -> Vec<f32> {
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_sample())).collect()
    }

    #[test]
    fn a_sound_joins_one_that_is_half_over_at_its_own_volume() {
        let (long, short) = (Sound::Go.samples(48_000), Sound::Move.samples(48_000));
        let mut mixer = Mixer::new(48_000);
        mixer.start((Sound::Go, 10));
        (0..1000).for_each(|index| assert_eq!(mixer.next_sample(), long[index].tanh()));
        mixer.start((Sound::Move, 5));
        let quarter = short.iter().map(|sample| sample / 4.0).chain(std::iter::repeat(0.0));
        let expected: Vec<_> = long[1000..].iter().zip(quarter).map(|(a, b)| (a + b).tanh()).collect();
        assert_eq!(drain(&mut mixer), expected);
        assert_eq!(mixer.next_sample(), 0.0);
    }

    #[test]
    fn a_pile_of_sounds_stays_in_range() {
        let mut mixer = Mixer::new(48_000);
        (0..20).for_each(|_| mixer.start((Sound::Crash, 255)));
        assert!(drain(&mut mixer).iter().all(|sample| sample.abs() <= 1.0));
    }
}

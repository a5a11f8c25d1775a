//! Plays sound effects and music on a thread of its own. With no sound device, the game is silent and prints no warning.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;
mod shared_mixer;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use self::shared_mixer::SharedMixer;
use crate::audio::mixer::Cue;
use crate::audio::music::Music;
use crate::audio::sound::Sound;

/// How often a device is looked for while there is music to play and none was found.
const RETRY_EVERY: Duration = Duration::from_secs(3);

pub(crate) struct Audio {
    cues: Sender<Cue>,
    /// The music that was last asked for.
    music: Cue,
}

impl Audio {
    /// Returns at once, because the device is opened only for the first sound.
    pub(crate) fn new() -> Self {
        Self::with_output(output::play)
    }

    /// `play` opens a device and plays the mixer and further cues, until a long silence or an error.
    fn with_output<E>(play: impl Fn(&SharedMixer, &Receiver<Cue>) -> Result<(), E> + Send + 'static) -> Self {
        let (sender, cues) = mpsc::channel();
        // If the thread cannot start, the cues go nowhere and the game is silent.
        let _ = std::thread::Builder::new().name("audio".into()).spawn(move || run(play, &cues));
        Self { cues: sender, music: Cue::Music(Music::SILENCE, 0) }
    }

    /// Starts a sound over whatever is playing, at a volume from 0 to 10. It never waits.
    pub(crate) fn play(&self, sound: Sound, volume: u8) {
        if volume > 0 {
            let _ = self.cues.send(Cue::Effect(sound, volume));
        }
    }

    /// Changes the music or its volume, if they differ from what is playing. It never waits.
    pub(crate) fn set_music(&mut self, music: Music, volume: u8) {
        let cue = Cue::Music(music, volume);
        if std::mem::replace(&mut self.music, cue) != cue {
            let _ = self.cues.send(cue);
        }
    }
}

fn run<E>(play: impl Fn(&SharedMixer, &Receiver<Cue>) -> Result<(), E>, cues: &Receiver<Cue>) {
    let mixer = SharedMixer::new();
    loop {
        let wait = if mixer.lock().is_silent() { Duration::MAX } else { RETRY_EVERY };
        match cues.recv_timeout(wait) {
            Ok(cue) => mixer.lock().start(cue),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if !mixer.lock().is_silent() && play(&mixer, cues).is_err() {
            // The effects are out of date by now, but the music is still wanted if a device comes.
            let mut mixer = mixer.lock();
            for cue in cues.try_iter().filter(|cue| matches!(cue, Cue::Music(..))) {
                mixer.start(cue);
            }
            mixer.drop_effects();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::shared_mixer::USUAL_RATE;
    use super::*;

    #[test]
    fn a_device_that_hangs_never_holds_up_the_game_and_volume_0_never_opens_it() {
        let (opened, openings) = mpsc::channel();
        let (_keep_hanging, hang) = mpsc::channel::<()>();
        let mut audio = Audio::with_output(move |mixer, _| {
            let mut mixer = mixer.lock();
            let samples = std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_sample()));
            opened.send(samples.take(USUAL_RATE as usize).count()).unwrap();
            hang.recv()
        });
        audio.play(Sound::Crash, 0);
        audio.set_music(Music::TITLE, 0);
        (0..1000).for_each(|_| audio.play(Sound::Turn, 5));
        assert_eq!(openings.recv(), Ok(Sound::Turn.samples(USUAL_RATE).len()));
    }
}

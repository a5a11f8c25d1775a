//! Plays sounds on a thread of its own. With no sound device, it is silent and says nothing.

mod mixer;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod output;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use crate::app::sound::Sound;

/// A sound and its volume.
type Cue = (Sound, u8);

/// How long the device stays open after a sound. Waking one can be slow, so it is not closed between eggs.
const LINGER: Duration = Duration::from_secs(20);

pub(crate) struct Audio(SyncSender<Cue>);

impl Audio {
    /// Returns at once: the device is opened for the first sound.
    pub(crate) fn new() -> Self {
        Self::through(output::play)
    }

    /// `play` opens a device and plays a cue and those that follow, until silence or trouble.
    fn through<E>(play: impl Fn(Cue, &Receiver<Cue>) -> Result<(), E> + Send + 'static) -> Self {
        let (sender, cues) = mpsc::sync_channel(32);
        // Without the thread, cues go nowhere, which is silence too.
        let _ = std::thread::Builder::new().name("audio".into()).spawn(move || {
            while let Ok(first) = cues.recv() {
                if play(first, &cues).is_err() {
                    // These are stale by now. The next one tries again, in case a device has come.
                    cues.try_iter().for_each(drop);
                }
            }
        });
        Self(sender)
    }

    /// Starts a sound over whatever is playing, at a volume from 0 to 10. Never waits.
    pub(crate) fn play(&self, sound: Sound, volume: u8) {
        if volume > 0 {
            let _ = self.0.try_send((sound, volume));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_hangs_never_holds_up_the_game_and_volume_0_never_opens_it() {
        let (opened, openings) = mpsc::channel();
        let (_keep_hanging, hang) = mpsc::channel::<()>();
        let audio = Audio::through(move |cue, _| {
            opened.send(cue).unwrap();
            hang.recv()
        });
        audio.play(Sound::Crash, 0);
        (0..1000).for_each(|_| audio.play(Sound::Turn, 5));
        assert_eq!(openings.recv(), Ok((Sound::Turn, 5)));
    }
}

//! Plays through the system's own sound library, where that needs nothing installed.

use std::error::Error;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};

use tinyaudio::OutputDeviceParameters;

use super::mixer::Mixer;
use super::{Cue, LINGER};
use crate::app::sound::RATE;

pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Result<(), Box<dyn Error>> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let shared = Arc::clone(&mixer);
    // Two buffers of 25 ms: DirectSound stutters on much less.
    let sample_rate = RATE as usize;
    let format =
        OutputDeviceParameters { sample_rate, channels_count: 2, channel_sample_count: sample_rate / 40 };
    let _device = tinyaudio::run_output_device(format, move |buffer| {
        let mut mixer = shared.lock().unwrap_or_else(PoisonError::into_inner);
        buffer.chunks_mut(2).for_each(|frame| frame.fill(mixer.next_sample()));
    })?;
    for cue in std::iter::once(first).chain(std::iter::from_fn(|| cues.recv_timeout(LINGER).ok())) {
        mixer.lock().unwrap_or_else(PoisonError::into_inner).start(cue);
    }
    Ok(())
}

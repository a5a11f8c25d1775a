//! Plays through the system's own sound library, where that needs nothing installed.

use std::error::Error;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mixer::Mixer;
use super::{Cue, LINGER};

pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    // Its own format: on macOS, asking for another rate changes it for every program.
    let format = device.default_output_config()?.config();
    let channels = usize::from(format.channels.max(1));
    let mixer = Arc::new(Mutex::new(Mixer::new(format.sample_rate)));
    let shared = Arc::clone(&mixer);
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let mut mixer = shared.lock().unwrap_or_else(PoisonError::into_inner);
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(mixer.next_sample()));
    };
    let (report, troubles) = std::sync::mpsc::channel();
    let stream = device.build_output_stream(format, fill, move |error| drop(report.send(error)), None)?;
    stream.play()?;
    for cue in std::iter::once(first).chain(std::iter::from_fn(|| cues.recv_timeout(LINGER).ok())) {
        // Such as headphones unplugged. The next sound opens whichever device is the default by then.
        if let Ok(error) = troubles.try_recv() {
            return Err(error.into());
        }
        mixer.lock().unwrap_or_else(PoisonError::into_inner).start(cue);
    }
    Ok(())
}

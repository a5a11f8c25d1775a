//! The mixer that the audio thread shares with a device, on any system.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::audio::mixer::Mixer;

/// The rate that the mixer starts with, and that we ask for where we may choose.
pub(super) const USUAL_RATE: u32 = 48_000;
/// How long the device stays open in silence. Waking one can be slow, so it is not closed between eggs.
pub(super) const CLOSE_AFTER: Duration = Duration::from_secs(20);

/// The mixer outlives each opening of a device, so that the music keeps its place.
#[derive(Clone)]
pub(super) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(Mixer::new(USUAL_RATE))))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Slow work as values. The platform runs a job on a worker, and its answer comes back as an input.

use std::sync::{Arc, Mutex, PoisonError};

use super::Context;
use crate::storage::UserDirs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    /// One at a time, in order, and finished before the program ends.
    Disk,
    /// In any order, and abandoned when the program ends.
    Compute,
}

pub(crate) struct Job {
    pub(crate) kind: JobKind,
    work: Box<dyn FnOnce(&UserDirs) -> Answer + Send>,
}

impl Job {
    pub(super) fn new<T: Send + 'static>(
        kind: JobKind,
        work: impl FnOnce(&UserDirs) -> T + Send + 'static,
        deliver: impl FnOnce(T, &mut Context) + Send + 'static,
    ) -> Self {
        let work = move |dirs: &UserDirs| {
            let result = work(dirs);
            Answer(Box::new(move |cx| deliver(result, cx)))
        };
        Self { kind, work: Box::new(work) }
    }

    /// A job whose result goes to a ticket. Thought that nobody waits for any more is skipped.
    pub(super) fn with_handle<T: Send + 'static>(
        kind: JobKind,
        work: impl FnOnce(&UserDirs) -> T + Send + 'static,
    ) -> (Self, JobHandle<T>) {
        let slot = Arc::new(Mutex::new(None));
        let (waiting, recipient) = (Arc::downgrade(&slot), Arc::downgrade(&slot));
        let work =
            move |dirs: &UserDirs| (kind == JobKind::Disk || waiting.strong_count() > 0).then(|| work(dirs));
        let deliver = move |result, _: &mut Context| {
            if let Some(slot) = recipient.upgrade() {
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = result;
            }
        };
        (Self::new(kind, work, deliver), JobHandle(Some(slot)))
    }

    pub(crate) fn run(self, dirs: &UserDirs) -> Answer {
        (self.work)(dirs)
    }
}

pub(crate) struct Answer(Box<dyn FnOnce(&mut Context) + Send>);

impl Answer {
    pub(super) fn deliver(self, cx: &mut Context) {
        (self.0)(cx);
    }
}

/// A claim on a job's result. The default one waits for nothing; dropping one gives up the result.
pub(crate) struct JobHandle<T>(Option<Arc<Mutex<Option<T>>>>);

impl<T> Default for JobHandle<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> JobHandle<T> {
    /// The result, once. Ask in `update`, which runs whenever an answer has come.
    pub(crate) fn take(&mut self) -> Option<T> {
        let result = self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        self.0 = None;
        Some(result)
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

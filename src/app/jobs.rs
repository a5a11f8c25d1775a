//! Slow work as values. The platform runs a job on a worker, and its answer comes back as an input.

use std::sync::{Arc, Mutex, PoisonError};

use super::Context;
use crate::storage::Home;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// One at a time, in order, and finished before the program ends.
    Disk,
    /// In any order, and abandoned when the program ends.
    Thought,
}

pub(crate) struct Job {
    pub(crate) lane: Lane,
    work: Box<dyn FnOnce(&Home) -> Answer + Send>,
}

impl Job {
    pub(super) fn new<T: Send + 'static>(
        lane: Lane,
        work: impl FnOnce(&Home) -> T + Send + 'static,
        deliver: impl FnOnce(T, &mut Context) + Send + 'static,
    ) -> Self {
        let work = move |home: &Home| {
            let result = work(home);
            Answer(Box::new(move |cx| deliver(result, cx)))
        };
        Self { lane, work: Box::new(work) }
    }

    /// A job whose result goes to a ticket. Thought that nobody waits for any more is skipped.
    pub(super) fn with_ticket<T: Send + 'static>(
        lane: Lane,
        work: impl FnOnce(&Home) -> T + Send + 'static,
    ) -> (Self, Ticket<T>) {
        let slot = Arc::new(Mutex::new(None));
        let (waiting, recipient) = (Arc::downgrade(&slot), Arc::downgrade(&slot));
        let work = move |home: &Home| (lane == Lane::Disk || waiting.strong_count() > 0).then(|| work(home));
        let deliver = move |result, _: &mut Context| {
            if let Some(slot) = recipient.upgrade() {
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = result;
            }
        };
        (Self::new(lane, work, deliver), Ticket(Some(slot)))
    }

    pub(crate) fn run(self, home: &Home) -> Answer {
        (self.work)(home)
    }
}

pub(crate) struct Answer(Box<dyn FnOnce(&mut Context) + Send>);

impl Answer {
    pub(super) fn deliver(self, cx: &mut Context) {
        (self.0)(cx);
    }
}

/// A claim on a job's result. The default one waits for nothing; dropping one gives up the result.
pub(crate) struct Ticket<T>(Option<Arc<Mutex<Option<T>>>>);

impl<T> Default for Ticket<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Ticket<T> {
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

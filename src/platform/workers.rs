//! The threads that run the app's jobs.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::app::{App, Input};
use crate::storage::Store;
use crate::ui::{Effect, Job, JobKind};

/// There are two, so that one long computation does not hold up the next.
const COMPUTE_THREADS: usize = 2;

pub(super) struct Workers {
    store: Store,
    disk_queue: Sender<Job>,
    compute_queue: Sender<Job>,
    disk_thread: thread::JoinHandle<()>,
    /// Answers wait here, so that those that come after the window has closed are not lost.
    answers: Receiver<Input>,
}

impl Workers {
    /// `wake` is called whenever there is a new answer.
    pub(super) fn new(store: Store, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (answer_sender, answers) = mpsc::channel();
        let answer = move |input| {
            let _ = answer_sender.send(input);
            wake();
        };
        let (compute_queue, compute_jobs) = mpsc::channel::<Job>();
        let compute_jobs = Arc::new(Mutex::new(compute_jobs));
        for _ in 0..COMPUTE_THREADS {
            let (store, answer) = (store.clone(), answer.clone());
            let (jobs, queue) = (compute_jobs.clone(), compute_queue.clone());
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            thread::spawn(move || {
                while let Some(job) = next() {
                    match job.run_slice(&store) {
                        ControlFlow::Break(result) => answer(Input::Answer(result)),
                        // It goes to the back of the queue, so that long jobs take turns with short ones.
                        ControlFlow::Continue(job) => _ = queue.send(job),
                    }
                }
            });
        }
        let (disk_queue, disk_jobs) = mpsc::channel::<Job>();
        let disk_store = store.clone();
        let disk_thread = thread::spawn(move || {
            for job in disk_jobs {
                answer(Input::Answer(job.run_to_end(&disk_store)));
            }
        });
        Self { store, disk_queue, compute_queue, disk_thread, answers }
    }

    pub(super) fn start(&self, job: Job) {
        let queue = match job.kind {
            JobKind::Disk => &self.disk_queue,
            JobKind::Compute => &self.compute_queue,
        };
        let _ = queue.send(job);
    }

    pub(super) fn answer(&self) -> Option<Input> {
        self.answers.try_recv().ok()
    }

    /// Waits for the queued disk jobs, and then runs any further disk jobs that the app starts in response.
    pub(super) fn finish(self, app: &mut App, now: Duration) {
        drop(self.disk_queue);
        let _ = self.disk_thread.join();
        for answer in self.answers.try_iter() {
            app.input(now, answer);
        }
        let mut effects = VecDeque::from(app.take_effects());
        while let Some(effect) = effects.pop_front() {
            if let Effect::Job(job @ Job { kind: JobKind::Disk, .. }) = effect {
                app.input(now, Input::Answer(job.run_to_end(&self.store)));
                effects.extend(app.take_effects());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::route::Route;
    use crate::storage::profile::Profile;
    use crate::ui::Context;

    #[test]
    fn saving_goes_on_after_a_disk_job_has_panicked() {
        let (store, file) = (Store::in_memory(), Path::new("/later"));
        let mut cx = Context::new(store.dirs().clone(), Profile::default(), 1);
        cx.queue_write(|_| panic!("on purpose"));
        cx.on_disk(|store| store.write(file, b"saved"));
        let mut app = App::new(cx, Route::Title);
        let workers = Workers::new(store.clone(), || ());
        for effect in app.take_effects() {
            if let Effect::Job(job) = effect {
                workers.start(job);
            }
        }
        workers.finish(&mut app, Duration::ZERO);
        assert_eq!(store.read(file).unwrap(), b"saved");
        assert_eq!(app.exit_messages().0, ["A file could not be read or saved, because of a bug in Glotona"]);
    }
}

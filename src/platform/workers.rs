//! The threads that run the app's jobs.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::app::{App, Effect, Input, Job, JobKind};
use crate::storage::UserDirs;

/// Two, so that one long thought doesn't hold up the next.
const COMPUTE_THREADS: usize = 2;

pub(super) struct Workers {
    dirs: UserDirs,
    disk: Sender<Job>,
    thought: Sender<Job>,
    disk_thread: thread::JoinHandle<()>,
    /// Answers wait here, so that those that come after the window has closed are not lost.
    answers: Receiver<Input>,
}

impl Workers {
    /// `wake` is called whenever there is a new answer.
    pub(super) fn new(dirs: UserDirs, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (answer, answers) = mpsc::channel();
        let worker = |jobs: Arc<Mutex<Receiver<Job>>>| {
            let (dirs, answer, wake) = (dirs.clone(), answer.clone(), wake.clone());
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            thread::spawn(move || {
                while let Some(job) = next() {
                    let _ = answer.send(Input::Answer(job.run(&dirs)));
                    wake();
                }
            })
        };
        let ((disk, disk_jobs), (thought, thought_jobs)) = (mpsc::channel(), mpsc::channel());
        let thought_jobs = Arc::new(Mutex::new(thought_jobs));
        (0..COMPUTE_THREADS).for_each(|_| drop(worker(thought_jobs.clone())));
        Self { disk_thread: worker(Arc::new(Mutex::new(disk_jobs))), dirs, disk, thought, answers }
    }

    pub(super) fn start(&self, job: Job) {
        let _ = if job.kind == JobKind::Disk { &self.disk } else { &self.thought }.send(job);
    }

    pub(super) fn answer(&self) -> Option<Input> {
        self.answers.try_recv().ok()
    }

    /// Finishes all work on the disk, and whatever its answers lead to.
    pub(super) fn finish(self, app: &mut App, now: Duration) {
        drop(self.disk);
        let _ = self.disk_thread.join();
        self.answers.try_iter().for_each(|answer| app.input(now, answer));
        let mut effects = VecDeque::from(app.take_effects());
        while let Some(effect) = effects.pop_front() {
            if let Effect::Job(job @ Job { kind: JobKind::Disk, .. }) = effect {
                app.input(now, Input::Answer(job.run(&self.dirs)));
                effects.extend(app.take_effects());
            }
        }
    }
}

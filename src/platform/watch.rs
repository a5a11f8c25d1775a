//! Noticing that a level's files have changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::app::Input;
use crate::storage::{Store, Watch};

/// Saving a file causes several events. They count as one change when none has come for this long.
const QUIET_TIME: Duration = Duration::from_millis(60);
/// A change is reported after this long even if events keep coming.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

pub(super) struct Watcher {
    changes: Sender<()>,
    watching: Option<(PathBuf, RecommendedWatcher)>,
}

impl Watcher {
    pub(super) fn new(send: impl Fn(Input) + Send + 'static) -> Self {
        let (changes, changed) = mpsc::channel();
        thread::spawn(move || {
            while changed.recv().is_ok() {
                let first = Instant::now();
                while first.elapsed() < LONGEST_WAIT && changed.recv_timeout(QUIET_TIME).is_ok() {}
                send(Input::FilesChanged);
            }
        });
        Self { changes, watching: None }
    }

    pub(super) fn watch(&mut self, path: Option<PathBuf>) {
        if path.as_ref() != self.watching.as_ref().map(|(path, _)| path) {
            self.watching = path.and_then(|path| Some((path.clone(), self.start(&path)?)));
        }
    }

    fn start(&self, path: &Path) -> Option<RecommendedWatcher> {
        let (watches, changes) = (Watch::all_for(&Store::disk(), path), self.changes.clone());
        let folders: BTreeSet<_> = watches.iter().map(|watch| watch.folder().to_owned()).collect();
        let is_relevant = move |file: &PathBuf| watches.iter().any(|watch| watch.concerns(file));
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| {
                !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(&is_relevant)
            }) {
                let _ = changes.send(());
            }
        })
        .ok()?;
        let watched =
            folders.iter().filter(|folder| watcher.watch(folder, RecursiveMode::NonRecursive).is_ok());
        (watched.count() > 0).then_some(watcher)
    }
}

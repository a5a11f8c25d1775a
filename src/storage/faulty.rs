//! A file system for tests, which fails as a kill, a full disk or a browser's quota would.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering};

use super::file_system::{FileSystem, Lock, Metadata};
use super::{Memory, Store, UserDirs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    /// Nothing changes any more, so a save cannot undo what it has done.
    Kill,
    /// Writes fail, but files can still be renamed and removed.
    FullDisk,
    /// A write fails if all the files would then take more than this many bytes, as in a browser's storage.
    Quota(usize),
}

/// Files in memory that suffer a fault after some number of changes.
pub(super) struct Faulty {
    pub(super) memory: Memory,
    pub(super) fault: Fault,
    /// This is negative once a change has been refused.
    pub(super) changes_left: Arc<AtomicIsize>,
}

impl Faulty {
    fn allow_change(&self, needs_space: bool) -> io::Result<()> {
        let is_affected = needs_space || self.fault == Fault::Kill;
        if is_affected && self.changes_left.fetch_sub(1, Ordering::Relaxed) <= 0 {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}

impl FileSystem for Faulty {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Fault::Quota(quota) = self.fault {
            let store = Store::new(self.memory.clone(), UserDirs::at("/home"));
            let others = paths_under(&store, Path::new("/")).into_iter().filter(|other| other != path);
            if others.map(|other| store.read(&other).unwrap().len()).sum::<usize>() + bytes.len() > quota {
                return Err(ErrorKind::StorageFull.into());
            }
        }
        self.allow_change(true).and_then(|()| self.memory.write(path, bytes))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.allow_change(false).and_then(|()| self.memory.remove(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.allow_change(false).and_then(|()| self.memory.rename(from, to))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.allow_change(false).and_then(|()| self.memory.create_folder(path))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.memory.metadata(path)
    }

    fn read(&self, path: &Path, limit: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
        self.memory.read(path, limit, bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.memory.list(folder)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.canonicalize(path)
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        self.memory.try_lock(path)
    }

    fn remove_folder_if_empty(&self, folder: &Path) {
        if self.allow_change(false).is_ok() {
            self.memory.remove_folder_if_empty(folder);
        }
    }

    fn home_folder(&self) -> Option<PathBuf> {
        self.memory.home_folder()
    }
}

pub(super) fn paths_under(store: &Store, folder: &Path) -> Vec<PathBuf> {
    let paths = store.list(folder).unwrap_or_default().into_iter();
    paths
        .flat_map(|path| if store.is_folder(&path) { paths_under(store, &path) } else { vec![path] })
        .collect()
}

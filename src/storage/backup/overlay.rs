//! The user's files as they would be if some were added, so that a restore can be tried before it is made.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::storage::Memory;
use crate::storage::file_system::{FileSystem, Lock, Metadata};

/// What is written stays in memory, and `base` is only read.
pub(super) struct Overlay {
    base: Arc<dyn FileSystem>,
    added: Memory,
    reads: Sender<PathBuf>,
}

impl Overlay {
    pub(super) fn on(base: Arc<dyn FileSystem>) -> Self {
        Self::watching(base).0
    }

    /// Also returns a receiver for the path of each file that is read.
    pub(super) fn watching(base: Arc<dyn FileSystem>) -> (Self, Receiver<PathBuf>) {
        let (reads, receiver) = mpsc::channel();
        (Self { base, added: Memory::default(), reads }, receiver)
    }
}

impl FileSystem for Overlay {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.added.metadata(path).or_else(|_| self.base.metadata(path))
    }

    fn read(&self, path: &Path, limit: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
        // This fails only if nobody is watching.
        let _ = self.reads.send(path.to_owned());
        self.added.read(path, limit, bytes).or_else(|_| self.base.read(path, limit, bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.added.write(path, bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        match (self.added.list(folder), self.base.list(folder)) {
            (Ok(added), Ok(base)) => Ok(Vec::from_iter(BTreeSet::from_iter(added.into_iter().chain(base)))),
            (added, base) => added.or(base),
        }
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.added.create_folder(path)
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.base.canonicalize(path).or_else(|_| self.added.canonicalize(path))
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        self.added.try_lock(path)
    }

    fn home_folder(&self) -> Option<PathBuf> {
        self.base.home_folder()
    }
}

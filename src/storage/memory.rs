//! A file system in memory, so that tests of the game cannot touch a real file.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::file_system::{EntryType, FileSystem, Lock, Metadata};

/// Where a browser holds the files that it was given. Each drop gets a numbered folder, so that none replaces a file
/// of another.
pub(super) const OPENED_FOLDER: &str = "/opened";

/// It has no links or permissions, and a relative path starts at its root. Clones share their files.
#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// Everything but the root, which always exists.
    entries: BTreeMap<PathBuf, Node>,
    locked: BTreeSet<PathBuf>,
    /// The number of writes so far, which stands in for a clock.
    writes: u64,
    is_full: bool,
}

enum Node {
    Folder,
    File { bytes: Vec<u8>, written: u64 },
}

impl Memory {
    /// While this is set, every write fails as it would on a full disk.
    pub(crate) fn set_full(&self, is_full: bool) {
        self.state().is_full = is_full;
    }

    /// Deletes a file, or a folder with all that it holds.
    pub(crate) fn remove_all(&self, path: &Path) {
        let path = absolute(path);
        self.state().entries.retain(|other, _| !other.starts_with(&path));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn entry(&self, path: &Path) -> io::Result<&Node> {
        let Some(folder) = path.parent() else { return Ok(&Node::Folder) };
        self.require_folder(folder)?;
        self.entries.get(path).ok_or(ErrorKind::NotFound.into())
    }

    fn require_folder(&self, path: &Path) -> io::Result<()> {
        match self.entry(path)? {
            Node::Folder => Ok(()),
            Node::File { .. } => Err(ErrorKind::NotADirectory.into()),
        }
    }

    fn bytes(&self, path: &Path) -> io::Result<&[u8]> {
        match self.entry(path)? {
            Node::Folder => Err(ErrorKind::IsADirectory.into()),
            Node::File { bytes, .. } => Ok(bytes),
        }
    }

    fn put(&mut self, path: PathBuf, bytes: Vec<u8>) -> io::Result<()> {
        if self.require_folder(&path).is_ok() {
            return Err(ErrorKind::IsADirectory.into());
        }
        self.require_folder(path.parent().expect("the root is a folder"))?;
        self.writes += 1;
        self.entries.insert(path, Node::File { bytes, written: self.writes });
        Ok(())
    }
}

impl FileSystem for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(match self.state().entry(&absolute(path))? {
            Node::Folder => Metadata { entry_type: EntryType::Folder, length: 0, modified: None },
            Node::File { bytes, written } => Metadata {
                entry_type: EntryType::File,
                length: bytes.len() as u64,
                modified: Some(SystemTime::UNIX_EPOCH + Duration::from_secs(*written)),
            },
        })
    }

    fn read(&self, path: &Path, limit: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
        let state = self.state();
        let whole = state.bytes(&absolute(path))?;
        bytes.extend_from_slice(&whole[..limit.min(whole.len() as u64) as usize]);
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        // What a browser has only opened is not in its storage.
        if state.is_full && !path.starts_with(OPENED_FOLDER) {
            return Err(ErrorKind::StorageFull.into());
        }
        state.put(absolute(path), bytes.to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (state, parent) = (self.state(), absolute(folder));
        state.require_folder(&parent)?;
        let children = state.entries.keys().filter(|path| path.parent() == Some(&parent));
        Ok(children.filter_map(|path| Some(folder.join(path.file_name()?))).collect())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let (mut state, path) = (self.state(), absolute(path));
        match state.require_folder(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let below_root = path.ancestors().filter(|folder| folder.parent().is_some());
                state.entries.extend(below_root.map(|folder| (folder.to_owned(), Node::Folder)));
                Ok(())
            }
            other => other,
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let (mut state, path) = (self.state(), absolute(path));
        state.bytes(&path)?;
        state.entries.remove(&path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (mut state, from, to) = (self.state(), absolute(from), absolute(to));
        let bytes = state.bytes(&from)?.to_vec();
        if from != to {
            state.put(to, bytes)?;
            state.entries.remove(&from);
        }
        Ok(())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path).map(|_| absolute(path))
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let (mut state, path) = (self.state(), absolute(path));
        if state.bytes(&path).is_err() {
            state.put(path.clone(), Vec::new())?;
        }
        if !state.locked.insert(path.clone()) {
            return Ok(None);
        }
        Ok(Some(Box::new(MemoryLock { memory: self.clone(), path })))
    }

    fn remove_folder_if_empty(&self, folder: &Path) {
        if self.list(folder).is_ok_and(|entries| entries.is_empty()) {
            self.remove_all(folder);
        }
    }

    fn home_folder(&self) -> Option<PathBuf> {
        Some(absolute(Path::new("")))
    }
}

struct MemoryLock {
    memory: Memory,
    path: PathBuf,
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.memory.state().locked.remove(&self.path);
    }
}

fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::Normal(name) => absolute.push(name),
            Component::ParentDir => _ = absolute.pop(),
            Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
        }
    }
    absolute
}

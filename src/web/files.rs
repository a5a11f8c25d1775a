//! The browser's file system. The user's folder is kept in localStorage, and everything else is in memory.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::host::storage;
use crate::storage::{EntryType, FileSystem, Lock, Memory, Metadata};

/// The user's folder.
pub(super) const HOME: &str = "/glotona";

pub(super) struct BrowserFiles {
    /// Holds the files that were dropped or chosen, and the empty folders of the user's folder.
    memory: Memory,
}

impl BrowserFiles {
    pub(super) fn new() -> Self {
        let memory = Memory::default();
        memory.create_folder(Path::new(HOME)).expect("a new file system has room for a folder");
        Self { memory }
    }

    /// The names of the stored files and folders that lie directly in a folder.
    fn stored_children(folder: &Path) -> BTreeSet<String> {
        let Some(prefix) = key_of(folder).map(|key| key + "/") else { return BTreeSet::new() };
        let child = |path: &String| Some(path.strip_prefix(&prefix)?.split('/').next()?.to_owned());
        storage::paths().iter().filter_map(child).collect()
    }
}

/// The storage's name for a path, if the path is in the user's folder.
fn key_of(path: &Path) -> Option<String> {
    let mut plain = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain.starts_with(HOME).then(|| plain.to_string_lossy().into_owned())
}

impl FileSystem for BrowserFiles {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        if let Some((length, key)) = key_of(path).and_then(|key| Some((storage::length(&key)?, key))) {
            let time = storage::modified(&key).map(|milliseconds| Duration::from_millis(milliseconds as u64));
            let modified = time.and_then(|time| SystemTime::UNIX_EPOCH.checked_add(time));
            return Ok(Metadata { entry_type: EntryType::File, length: length.into(), modified });
        }
        if Self::stored_children(path).is_empty() {
            return self.memory.metadata(path);
        }
        Ok(Metadata { entry_type: EntryType::Folder, length: 0, modified: None })
    }

    fn read(&self, path: &Path, limit: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
        let Some(key) = key_of(path) else { return self.memory.read(path, limit, bytes) };
        let stored = storage::read(&key).ok_or(ErrorKind::NotFound)?;
        bytes.extend(stored.iter().take(usize::try_from(limit).unwrap_or(usize::MAX)));
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let Some(key) = key_of(path) else { return self.memory.write(path, bytes) };
        if storage::write(&key, bytes) { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths: BTreeSet<_> =
            Self::stored_children(folder).iter().map(|name| folder.join(name)).collect();
        match self.memory.list(folder) {
            Ok(in_memory) => paths.extend(in_memory),
            Err(error) if paths.is_empty() => return Err(error),
            Err(_) => {}
        }
        Ok(paths.into_iter().collect())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.memory.create_folder(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let Some(key) = key_of(path) else { return self.memory.remove(path) };
        storage::remove(&key);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.read(from, u64::MAX, &mut bytes)?;
        self.write(to, &bytes)?;
        if from == to { Ok(()) } else { self.remove(from) }
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path)?;
        key_of(path).map_or_else(|| self.memory.canonicalize(path), |key| Ok(key.into()))
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let Some(key) = key_of(path) else { return self.memory.try_lock(path) };
        Ok(storage::lock(&key).then(|| Box::new(StoredLock(key)) as Lock))
    }

    /// A page cannot wait, and it need not: a job reads and writes a file without giving the browser a turn.
    fn wait_for_lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn home_folder(&self) -> Option<PathBuf> {
        None
    }
}

struct StoredLock(String);

impl Drop for StoredLock {
    fn drop(&mut self) {
        storage::unlock(&self.0);
    }
}

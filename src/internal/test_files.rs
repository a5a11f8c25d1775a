//! The files that a [`Harness`](super::Harness) plays with.

use std::path::{Path, PathBuf};

use crate::snake::Replay;
use crate::storage::scores::{self, Run};
use crate::storage::{Disk, Error, Memory, Overrides, Source, Store, UserDirs, open_levels};

/// Files in memory. Clones share them, so a test sees what the game saves. Methods panic on failure.
#[derive(Clone)]
pub struct MemoryFiles {
    memory: Memory,
    store: Store,
}

impl MemoryFiles {
    /// Starts with no files, and with `home` as the folder for the user's options, scores and levels.
    pub fn new(home: &Path) -> Self {
        let memory = Memory::default();
        Self { store: Store::new(memory.clone(), UserDirs::at(home)), memory }
    }

    /// Writes a file, and makes its folder if need be.
    #[track_caller]
    pub fn write(&self, path: &Path, bytes: &[u8]) {
        self.create_folder(path.parent().expect("a file is in a folder"));
        self.store.write(path, bytes).unwrap();
    }

    #[track_caller]
    pub fn create_folder(&self, path: &Path) {
        self.store.create_folder(path).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &Path) -> Vec<u8> {
        self.store.read(path).unwrap()
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.store.exists(path)
    }

    /// Deletes a file, or a folder with all that it holds.
    pub fn remove(&self, path: &Path) {
        self.memory.remove_all(path);
    }

    /// Every file in a folder and its subfolders.
    pub fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.store.list(folder).unwrap_or_default().into_iter();
        entries
            .flat_map(|path| if self.store.is_folder(&path) { self.files_in(&path) } else { vec![path] })
            .collect()
    }

    pub fn open(&self, source: &Path) -> Result<Source, Error> {
        open_levels(&self.store, source, &Overrides::default())
    }

    /// Stores a run among the scores, as if it had been played in the game.
    pub fn add_run(&self, replay: Replay) {
        let id = u64::from(crc32fast::hash(&replay.to_bytes()));
        assert!(scores::record(&self.store, &Run::new(replay, id, "AAA")).0.is_some());
    }

    /// While this is set, every write fails as it would on a full disk.
    pub fn set_full(&self, is_full: bool) {
        self.memory.set_full(is_full);
    }
}

/// Where a harness keeps its files: in [`MemoryFiles`], or on the disk with a path as the user's folder.
pub struct TestFiles(pub(super) Store);

impl From<&MemoryFiles> for TestFiles {
    fn from(files: &MemoryFiles) -> Self {
        Self(files.store.clone())
    }
}

impl From<&PathBuf> for TestFiles {
    fn from(home: &PathBuf) -> Self {
        Self(Store::new(Disk, UserDirs::at(home)))
    }
}

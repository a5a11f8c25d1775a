//! Where each open editor autosaves its unsaved work.
//!
//! An editor holds a lock beside its autosave. The system releases a lock when its process ends, so an
//! autosave that can be locked was abandoned, and two editors never take each other's.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::file_system::Lock;
use super::{Error, Store, locked_file};
use crate::formats::autosave::Autosave;

/// One editor's autosave file. Making a slot touches no file, and clones share the same file.
#[derive(Clone, Debug, Default)]
pub(crate) struct AutosaveSlot(Arc<Mutex<Option<Claim>>>);

/// An autosave file that no other editor will use while this exists.
struct Claim {
    path: PathBuf,
    _lock: Lock,
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

impl Claim {
    /// Returns `None` while another editor has the file.
    fn try_on(store: &Store, path: PathBuf) -> Result<Option<Self>, Error> {
        let lock_file = path.with_extension("lock");
        let lock =
            store.files.try_lock(&lock_file).map_err(|error| Error::cannot_write(&lock_file, &error))?;
        Ok(lock.map(|lock| Self { path, _lock: lock }))
    }

    fn unused_in(store: &Store, folder: &Path) -> Result<Self, Error> {
        store.create_folder(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let claim = Self::try_on(store, folder.join(format!("{number}.draft")))?;
            if let Some(claim) = claim.filter(|claim| !store.exists(&claim.path)) {
                return Ok(claim);
            }
        }
    }
}

impl AutosaveSlot {
    /// Saves `work`, or with `None` deletes what was saved.
    pub(crate) fn keep(&self, store: &Store, work: Option<&Autosave>) -> Result<(), Error> {
        let mut claim = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match (work, &mut *claim) {
            (Some(work), Some(claim)) => store.write(&claim.path, &work.to_bytes()),
            (Some(work), unclaimed) => {
                let claim = unclaimed.insert(Claim::unused_in(store, &folder(store))?);
                store.write(&claim.path, &work.to_bytes())
            }
            (None, claim) => claim.take().map_or(Ok(()), |claim| store.remove(&claim.path)),
        }
    }

    /// Finds the newest autosave that no running editor holds and that can be read, and claims its slot.
    pub(crate) fn abandoned(store: &Store) -> Result<Option<(Self, Autosave)>, Error> {
        for path in newest_first(store) {
            let Some(claim) = Claim::try_on(store, path)? else { continue };
            if let Some(work) =
                store.read(&claim.path).ok().and_then(|bytes| Autosave::from_bytes(&bytes).ok())
            {
                return Ok(Some((Self(Arc::new(Mutex::new(Some(claim)))), work)));
            }
        }
        Ok(None)
    }

    /// Renames each abandoned autosave that is damaged. Returns notices of those, and of any that can't be read.
    pub(crate) fn set_aside_damaged(store: &Store) -> Vec<String> {
        let claims = newest_first(store).filter_map(|path| Claim::try_on(store, path).ok().flatten());
        claims.flat_map(|claim| locked_file::load(store, &claim.path, Autosave::from_bytes).1).collect()
    }
}

fn newest_first(store: &Store) -> impl Iterator<Item = PathBuf> {
    let mut paths = store.list(&folder(store)).unwrap_or_default();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "draft"));
    paths.sort_by_cached_key(|path| (store.metadata(path).and_then(|found| found.modified), path.clone()));
    paths.into_iter().rev()
}

fn folder(store: &Store) -> PathBuf {
    store.dirs().data().join("drafts")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::Document;
    use crate::grid::Mask;
    use crate::level::Draft;

    fn work(name: &str) -> Autosave {
        let draft = Draft::new(Mask::from_rows(&["...", ".#.", "..."]).unwrap()).with_name(name);
        Autosave { document: Document::of(draft), current: 0, file: None }
    }

    fn kept(store: &Store, name: &str) -> AutosaveSlot {
        let slot = AutosaveSlot::default();
        slot.keep(store, Some(&work(name))).unwrap();
        slot
    }

    #[test]
    fn only_the_autosave_of_an_editor_that_is_gone_is_offered() {
        let store = Store::in_memory();
        drop(kept(&store, "killed"));
        let _running = kept(&store, "running");

        let (slot, found) = AutosaveSlot::abandoned(&store).unwrap().unwrap();
        assert_eq!(found, work("killed"));
        slot.keep(&store, None).unwrap();
        assert!(AutosaveSlot::abandoned(&store).unwrap().is_none());
    }

    #[test]
    fn a_damaged_autosave_hides_no_other() {
        let store = Store::in_memory();
        drop(kept(&store, "whole"));
        store.write(&folder(&store).join("2.draft"), b"GLOTDRFT").unwrap();

        let (_slot, found) = AutosaveSlot::abandoned(&store).unwrap().unwrap();
        assert_eq!(found, work("whole"));
        assert!(AutosaveSlot::abandoned(&store).unwrap().is_none());
    }
}

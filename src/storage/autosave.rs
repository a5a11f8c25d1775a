//! Where each open editor keeps its unsaved work.
//!
//! An editor holds a lock beside its draft. The system lifts a lock when its process ends, so a
//! draft that can be locked was abandoned, and two editors never take each other's.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Error, UserDirs, files};
use crate::formats::autosave::Autosave;

/// One editor's place. Making one touches nothing, and clones are the same place.
#[derive(Clone, Debug, Default)]
pub(crate) struct AutosaveSlot(Arc<Mutex<Option<Claim>>>);

#[derive(Debug)]
struct Claim {
    draft: PathBuf,
    lock: File,
}

impl Drop for Claim {
    /// Closing is not enough while a child process that is being started shares the file.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

impl Claim {
    /// `None` while another editor has it.
    fn try_on(draft: PathBuf) -> Result<Option<Self>, Error> {
        let path = draft.with_extension("lock");
        let lock = File::create(&path).map_err(|error| files::cannot_write(&path, &error))?;
        // On a file system without locks, keeping work matters more than keeping editors apart.
        let taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!taken).then(|| Self { draft, lock }))
    }

    fn unused_in(folder: &Path) -> Result<Self, Error> {
        files::create_folder(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let claim = Self::try_on(folder.join(format!("{number}.draft")))?;
            if let Some(claim) = claim.filter(|claim| !claim.draft.exists()) {
                return Ok(claim);
            }
        }
    }
}

impl AutosaveSlot {
    /// Keeps `work`, or with `None` forgets what was kept.
    pub(crate) fn keep(&self, dirs: &UserDirs, work: Option<&Autosave>) -> Result<(), Error> {
        let mut claim = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match (work, &mut *claim) {
            (Some(work), Some(claim)) => files::write_atomically(&claim.draft, &work.to_bytes()),
            (Some(work), unclaimed) => {
                let claim = unclaimed.insert(Claim::unused_in(&folder(dirs))?);
                files::write_atomically(&claim.draft, &work.to_bytes())
            }
            (None, claim) => claim.take().filter(|claim| claim.draft.exists()).map_or(Ok(()), |claim| {
                fs::remove_file(&claim.draft).map_err(|error| files::cannot_write(&claim.draft, &error))
            }),
        }
    }

    /// The newest draft that no running editor holds, and its place. If drafts were left but none
    /// can be read, the error of the newest; those stay where they are.
    pub(crate) fn abandoned(dirs: &UserDirs) -> Result<Option<(Self, Autosave)>, Error> {
        let entries = fs::read_dir(folder(dirs)).into_iter().flatten().flatten();
        let mut drafts: Vec<_> = entries
            .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "draft"))
            .map(|entry| (entry.metadata().and_then(|metadata| metadata.modified()).ok(), entry.path()))
            .collect();
        drafts.sort();
        let mut unreadable = None;
        for (_, path) in drafts.into_iter().rev() {
            let Some(claim) = Claim::try_on(path.clone())? else { continue };
            let parse = |bytes: Vec<u8>| Autosave::from_bytes(&bytes).map_err(|why| Error::new(&path, why));
            match files::read(&path).and_then(parse) {
                Ok(work) => return Ok(Some((Self(Arc::new(Mutex::new(Some(claim)))), work))),
                Err(error) => unreadable = unreadable.or(Some(error)),
            }
        }
        unreadable.map_or(Ok(None), Err)
    }
}

fn folder(dirs: &UserDirs) -> PathBuf {
    dirs.data().join("drafts")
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

    fn kept(dirs: &UserDirs, name: &str) -> AutosaveSlot {
        let slot = AutosaveSlot::default();
        slot.keep(dirs, Some(&work(name))).unwrap();
        slot
    }

    #[test]
    fn only_the_draft_of_an_editor_that_is_gone_is_offered() {
        let folder = tempfile::tempdir().unwrap();
        let dirs = UserDirs::at(folder.path());
        drop(kept(&dirs, "killed"));
        let _running = kept(&dirs, "running");

        let (slot, found) = AutosaveSlot::abandoned(&dirs).unwrap().unwrap();
        assert_eq!(found, work("killed"));
        slot.keep(&dirs, None).unwrap();
        assert!(AutosaveSlot::abandoned(&dirs).unwrap().is_none());
    }

    #[test]
    fn a_damaged_draft_is_reported_and_hides_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let dirs = UserDirs::at(folder.path());
        drop(kept(&dirs, "whole"));
        fs::write(folder.path().join("drafts/2.draft"), b"GLOTDRFT").unwrap();

        let (_slot, found) = AutosaveSlot::abandoned(&dirs).unwrap().unwrap();
        assert_eq!(found, work("whole"));
        assert_eq!(AutosaveSlot::abandoned(&dirs).unwrap_err().code(), "cut-off");
    }
}

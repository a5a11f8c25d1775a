//! The user's levels, received runs and unsaved drawings as one list, whichever folders they are in.

mod copies;
mod item;
mod opened;

use std::cmp::Reverse;
use std::path::Path;

pub(crate) use self::copies::{NamedFile, files_of};
pub(crate) use self::item::{ItemKind, LibraryItem};
pub(crate) use self::opened::OpenedFiles;
use super::autosave::UnsavedDrawing;
use super::{Error, FileKind, Store, links, sidecar};

impl Store {
    /// The unsaved drawings, and then the levels and runs, each with the newest first.
    pub(crate) fn library(&self, is_browser: bool) -> Vec<LibraryItem> {
        let mut kept = Vec::new();
        if is_browser {
            // The first release's page let a level be saved anywhere in the user's folder.
            self.find_items(self.dirs().data(), &mut kept);
        } else {
            self.find_items(&self.dirs().levels(), &mut kept);
            self.find_items(&self.dirs().replays(), &mut kept);
        }
        kept.sort_by_cached_key(|item| Reverse(self.metadata(&item.path).and_then(|found| found.modified)));
        UnsavedDrawing::all(self, is_browser).into_iter().map(LibraryItem::of_drawing).chain(kept).collect()
    }

    fn find_items(&self, folder: &Path, found: &mut Vec<LibraryItem>) {
        for (path, kind) in self.browse(folder).unwrap_or_default() {
            match kind {
                // What a link leads to is not the game's to delete, and may lead back here.
                FileKind::Folder if self.is_link(&path) => {}
                FileKind::Folder => self.find_items(&path, found),
                FileKind::Replay if !links::is_received_run(self, &path) => {}
                _ => found.extend(LibraryItem::of_file(self, path, kind)),
            }
        }
    }

    fn is_link(&self, path: &Path) -> bool {
        let folder = self.canonicalize(sidecar::folder_of(path));
        folder.zip(path.file_name()).map(|(folder, name)| folder.join(name)) != self.canonicalize(path)
    }

    /// Deletes an item's file, and the settings that belong to it alone. Its scores stay.
    pub(crate) fn delete_item(&self, item: &LibraryItem) -> Result<(), Error> {
        match &item.kind {
            ItemKind::Drawing(drawing) => drawing.delete(self),
            ItemKind::Pack | ItemKind::Run => self.remove(&item.path),
            ItemKind::Level => self.delete_level(&item.path),
        }
    }

    fn delete_level(&self, level: &Path) -> Result<(), Error> {
        self.remove(level)?;
        let others = self.browse(sidecar::folder_of(level))?;
        let shares_settings =
            level.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(sidecar::FOLDER_STEM))
                || others
                    .iter()
                    .any(|(other, kind)| *kind == FileKind::Level && other.file_stem() == level.file_stem());
        if shares_settings {
            return Ok(());
        }
        sidecar::Journal::of(self, level).discard()?;
        self.remove(&sidecar::path_for(self, level))
    }
}

//! The user's levels, received runs and unsaved drawings as one list, whichever folders they are in.

mod copies;
mod item;
mod opened;

use std::cmp::Reverse;
use std::path::Path;

pub(crate) use self::copies::{NamedFile, delete_levels, files_of, find_copies, keep_item, keep_levels};
pub(crate) use self::item::{ItemKind, LibraryItem};
pub(crate) use self::opened::{OpenedFiles, hold_files};
use super::autosave::UnsavedDrawing;
use super::{Error, FileKind, Store, browse, links, sidecar};

/// The unsaved drawings, and then the levels and runs, each with the newest first.
pub(crate) fn list_items(store: &Store, is_browser: bool) -> Vec<LibraryItem> {
    let mut kept = Vec::new();
    if is_browser {
        // The first release's page let a level be saved anywhere in the user's folder.
        find_items(store, store.dirs().data(), &mut kept);
    } else {
        find_items(store, &store.dirs().levels(), &mut kept);
        find_items(store, &store.dirs().replays(), &mut kept);
    }
    kept.sort_by_cached_key(|item| Reverse(store.metadata(&item.path).and_then(|found| found.modified)));
    UnsavedDrawing::all(store, is_browser).into_iter().map(LibraryItem::of_drawing).chain(kept).collect()
}

fn find_items(store: &Store, folder: &Path, found: &mut Vec<LibraryItem>) {
    for (path, kind) in browse(store, folder).unwrap_or_default() {
        match kind {
            // What a link leads to is not the game's to delete, and may lead back here.
            FileKind::Folder if is_link(store, &path) => {}
            FileKind::Folder => find_items(store, &path, found),
            FileKind::Replay if !links::is_received_run(store, &path) => {}
            _ => found.extend(LibraryItem::of_file(store, path, kind)),
        }
    }
}

fn is_link(store: &Store, path: &Path) -> bool {
    let folder = store.canonicalize(sidecar::folder_of(path));
    folder.zip(path.file_name()).map(|(folder, name)| folder.join(name)) != store.canonicalize(path)
}

/// Deletes an item's file, and the settings that belong to it alone. Its scores stay.
pub(crate) fn delete_item(store: &Store, item: &LibraryItem) -> Result<(), Error> {
    match &item.kind {
        ItemKind::Drawing(drawing) => drawing.delete(store),
        ItemKind::Pack | ItemKind::Run => store.remove(&item.path),
        ItemKind::Level => delete_level(store, &item.path),
    }
}

fn delete_level(store: &Store, level: &Path) -> Result<(), Error> {
    store.remove(level)?;
    let others = browse(store, sidecar::folder_of(level))?;
    let shares_settings =
        level.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(sidecar::FOLDER_STEM))
            || others
                .iter()
                .any(|(other, kind)| *kind == FileKind::Level && other.file_stem() == level.file_stem());
    if shares_settings {
        return Ok(());
    }
    sidecar::Journal::of(store, level).discard()?;
    store.remove(&sidecar::path_for(store, level))
}

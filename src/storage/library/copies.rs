//! Copying levels and runs into the library, and out of it as files to download.
//!
//! Levels are copied as the editor would save them. The copy then needs no tile set, import settings or folder
//! settings to play the same, and a photograph takes no more room than its level.

use std::path::{Path, PathBuf};

use super::item::{ItemKind, LibraryItem};
use crate::editor::{Document, moves};
use crate::formats::pack;
use crate::storage::document::{Container, open_document};
use crate::storage::names::{lower_case_stem, numbered};
use crate::storage::save::save_draft;
use crate::storage::{Error, Memory, Store, UserDirs, links, stem_for};

/// A file's name and its bytes.
pub(crate) type NamedFile = (String, Vec<u8>);

/// Copies something that was only opened into the user's folder, unless it is there, and returns the copy's path.
pub(crate) fn keep_item(store: &Store, item: &LibraryItem) -> Result<PathBuf, Error> {
    match item.kind {
        ItemKind::Run => links::keep_run(store, &item.name, &store.read(&item.path)?),
        ItemKind::Pack if store.is_file(&item.path) => {
            let bytes = store.read(&item.path)?;
            let is_same = |path: &Path| store.read(path).is_ok_and(|found| found == bytes);
            find_namesake(store, &stem_for(&item.name), is_same)
                .map_or_else(|| keep_pack(store, &item.name, &bytes), Ok)
        }
        _ => {
            let document = item.document(store)?;
            let mut paths =
                find_copies(store, &document).map_or_else(|| keep_levels(store, &document), Ok)?;
            Ok(paths.swap_remove(0))
        }
    }
}

/// The files that already hold all that [`keep_levels`] would save, if there are such.
pub(crate) fn find_copies(store: &Store, document: &Document) -> Option<Vec<PathBuf>> {
    // Saving fills in what a draft leaves open, so the levels are compared as they would be read back.
    let scratch = scratch_store();
    let find = |path: &PathBuf| {
        let wanted = open_document(&scratch, path).ok()?.document;
        let is_same = |path: &Path| open_document(store, path).is_ok_and(|found| found.document == wanted);
        find_namesake(store, &lower_case_stem(path), is_same)
    };
    keep_levels(&scratch, document).ok()?.iter().map(find).collect()
}

/// Looks among the user's levels and packs whose file's name starts with `stem`, as a numbered one does.
fn find_namesake(store: &Store, stem: &str, is_wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    let paths = store.list(&store.dirs().levels()).ok()?.into_iter();
    paths
        .filter(|path| Container::of(path).is_some())
        .find(|path| lower_case_stem(path).starts_with(stem) && is_wanted(path))
}

fn scratch_store() -> Store {
    Store::new(Memory::default(), UserDirs::at("/"))
}

/// Saves levels among the user's own, all or none, and replaces nothing. Returns the path of each level file.
///
/// Several levels become a pack, unless one of them can't be played yet.
pub(crate) fn keep_levels(store: &Store, document: &Document) -> Result<Vec<PathBuf>, Error> {
    let checked = document.drafts().iter().map(|draft| moves::settled(draft).check());
    if document.drafts().len() > 1
        && let Ok(levels) = checked.collect::<Result<Vec<_>, _>>()
    {
        let title = Some(document.title()).filter(|title| !title.is_empty()).unwrap_or(levels[0].name());
        let bytes = pack::encode(title, &levels).map_err(|problem| Error::new(title, problem))?;
        return Ok(vec![keep_pack(store, title, &bytes)?]);
    }
    let mut paths = Vec::new();
    for draft in document.drafts() {
        let path = free_path(store, &draft.name, "png")?;
        let saved = save_draft(store, &path, draft);
        paths.push(path);
        if let Err(error) = saved {
            delete_levels(store, &paths)?;
            return Err(error);
        }
    }
    Ok(paths)
}

/// Deletes what [`keep_levels`] saved.
pub(crate) fn delete_levels(store: &Store, paths: &[PathBuf]) -> Result<(), Error> {
    paths
        .iter()
        .flat_map(|path| [path.clone(), path.with_extension("toml")])
        .try_for_each(|it| store.remove(&it))
}

fn keep_pack(store: &Store, title: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
    let path = free_path(store, title, "pack")?;
    store.write(&path, bytes).map(|()| path)
}

/// A path in the levels folder whose stem no file has, so that no settings are shared by accident.
fn free_path(store: &Store, name: &str, extension: &str) -> Result<PathBuf, Error> {
    let folder = store.dirs().levels();
    store.create_folder(&folder)?;
    let taken: Vec<_> = store.list(&folder)?.iter().map(|path| lower_case_stem(path)).collect();
    let first = folder.join(stem_for(name)).with_extension(extension);
    let mut paths = (1..).map(|number| numbered(&first, number));
    Ok(paths.find(|path| !taken.contains(&lower_case_stem(path))).expect("the names never run out"))
}

impl LibraryItem {
    /// The files to download for it. A pack, a run or a file that does not open is given as it is.
    pub(crate) fn files(&self, store: &Store) -> Result<Vec<NamedFile>, Error> {
        let needs_no_other = matches!(self.kind, ItemKind::Pack | ItemKind::Run) && store.is_file(&self.path);
        match (!needs_no_other).then(|| self.document(store)) {
            Some(Ok(document)) => files_of(&document),
            _ => Ok(vec![named_file(store, &self.path)?]),
        }
    }

    fn document(&self, store: &Store) -> Result<Document, Error> {
        match &self.kind {
            ItemKind::Drawing(drawing) => Ok(drawing.read(store)?.document),
            _ => Ok(open_document(store, &self.path)?.document),
        }
    }
}

/// The files that [`keep_levels`] would write. This needs no room in the user's storage.
pub(crate) fn files_of(document: &Document) -> Result<Vec<NamedFile>, Error> {
    let scratch = scratch_store();
    keep_levels(&scratch, document)?;
    scratch.list(&scratch.dirs().levels())?.iter().map(|path| named_file(&scratch, path)).collect()
}

fn named_file(store: &Store, path: &Path) -> Result<NamedFile, Error> {
    Ok((path.file_name().unwrap_or_default().display().to_string(), store.read(path)?))
}

//! Finding names for a backup's files that replace none of the user's.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::contents::{DRAFTS, locate, without_paths};
use crate::formats::backup::BackupFile;
use crate::formats::detect::extension;
use crate::storage::Store;
use crate::storage::names::numbered;

/// A file of a backup, and the path within the user's folder that it should have.
pub(super) type Wanted<'a> = (&'a BackupFile, PathBuf);

/// A file of a backup, and the path within the user's folder that it gets.
pub(super) struct Placed<'a> {
    pub(super) file: &'a BackupFile,
    pub(super) path: PathBuf,
    /// This is false if the user has the same file at that path already.
    pub(super) is_new: bool,
}

impl Placed<'_> {
    pub(super) fn is_renamed(&self) -> bool {
        self.path.file_name() != self.file.path.file_name()
    }
}

/// Places files where they were when the backup was made, as far as that is free.
pub(super) fn place_as_before<'a>(store: &Store, files: &[&'a BackupFile]) -> Vec<Placed<'a>> {
    place(store, files.iter().map(|&file| (file, file.path.clone())))
}

/// Gives each file the path that it wants, with a number if that is taken. It changes nothing.
pub(super) fn place<'a>(store: &Store, wanted: impl Iterator<Item = Wanted<'a>>) -> Vec<Placed<'a>> {
    // A level's image and settings share a stem, so they have to keep or change it together.
    let mut folders = BTreeMap::<PathBuf, BTreeMap<OsString, Vec<Wanted>>>::new();
    for (file, path) in wanted {
        let groups = folders.entry(path.parent().unwrap_or(&path).to_owned()).or_default();
        groups.entry(stem_key(&path)).or_default().push((file, path));
    }
    let mut placed = Vec::new();
    for (folder, groups) in folders {
        let mut present = HashMap::<OsString, Vec<PathBuf>>::new();
        for entry in store.list(&locate(store, &folder)).unwrap_or_default() {
            let is_lock = folder.starts_with(DRAFTS) && extension(&entry) == "lock";
            if !is_lock && !store.is_folder(&entry) {
                let path = folder.join(entry.file_name().unwrap_or_default());
                present.entry(stem_key(&path)).or_default().push(path);
            }
        }
        for group in groups.into_values().flat_map(split_clashes) {
            placed.extend(place_group(store, &group, &mut present));
        }
    }
    placed
}

/// Places files that share a stem, under the first of `stem`, `stem-2` and so on that is free or has them already.
///
/// `present` has the paths in their folder by the [`stem_key`] of each, and gains those that are chosen.
fn place_group<'a>(
    store: &Store,
    group: &[Wanted<'a>],
    present: &mut HashMap<OsString, Vec<PathBuf>>,
) -> Vec<Placed<'a>> {
    let holds = |path: &PathBuf, file: &BackupFile| {
        let ours = store.read(&locate(store, path));
        ours.is_ok_and(|ours| ours == file.bytes || without_paths(path, ours) == file.bytes)
    };
    let try_number = |number| {
        let paths: Vec<_> = group.iter().map(|(_, path)| numbered(path, number)).collect();
        let namesakes = present.entry(stem_key(&paths[0])).or_default();
        // The second test is for folders, and for file systems that take other spellings for the same name.
        let is_new = namesakes.is_empty() && !paths.iter().any(|path| store.exists(&locate(store, path)));
        if is_new {
            namesakes.clone_from(&paths);
        } else {
            // With settings that the backup lacks, the same picture is another level.
            let has_other_settings =
                namesakes.iter().any(|it| extension(it) == "toml" && !paths.contains(it));
            if has_other_settings || !paths.iter().zip(group).all(|(path, (file, _))| holds(path, file)) {
                return None;
            }
        }
        Some(group.iter().zip(paths).map(|(&(file, _), path)| Placed { file, path, is_new }).collect())
    };
    (1..).find_map(try_number).expect("the names never run out")
}

/// Splits a group in which two files have the same name, or names that differ only in case.
fn split_clashes(group: Vec<Wanted<'_>>) -> Vec<Vec<Wanted<'_>>> {
    let name_key = |path: &Path| lower_case(path.file_name().unwrap_or_default());
    if group.iter().map(|(_, path)| name_key(path)).collect::<HashSet<_>>().len() == group.len() {
        return vec![group];
    }
    let (mut parts, mut counts) = (BTreeMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
    for (file, path) in group {
        let stem = path.file_stem().unwrap_or_default().to_owned();
        let count = counts.entry((stem.clone(), extension(&path))).or_default();
        *count += 1;
        parts.entry((stem, *count)).or_default().push((file, path));
    }
    parts.into_values().collect()
}

fn stem_key(path: &Path) -> OsString {
    lower_case(path.file_stem().unwrap_or_default())
}

/// Names that are not Unicode stay distinct.
pub(super) fn lower_case(name: &OsStr) -> OsString {
    name.to_str().map_or_else(|| name.to_ascii_lowercase(), |text| text.to_lowercase().into())
}

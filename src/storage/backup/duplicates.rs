//! Leaving out what the user has already, so that carrying backups back and forth multiplies nothing.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::path::{Path, PathBuf};

use super::contents::{LEVELS, locate, without_paths};
use super::make::Found;
use super::readings::{Readings, Unpacked, read_folders};
use crate::formats::backup::BackupFile;
use crate::grid::Mask;
use crate::level::Draft;
use crate::storage::names::stem_of;
use crate::storage::{Error, Store};

/// Of a backup's files for the levels folder, the levels that the user lacks, what those need, and other new files.
pub(super) fn new_level_files<'a>(
    store: &Store,
    files: Vec<&'a BackupFile>,
) -> Result<Vec<&'a BackupFile>, Error> {
    let our_files = if files.is_empty() { Vec::new() } else { Found::under(store, Path::new(LEVELS))?.files };
    if our_files.is_empty() {
        return Ok(files);
    }
    let backup = Unpacked::of(&files);
    let (ours, theirs) = (read_folders(store, our_files.iter()), backup.readings());
    let (our_levels, their_levels) = (plays(&ours), plays(&theirs));
    let known_levels = already_there(&our_levels, &their_levels);

    let our_bytes: Vec<_> =
        our_files.iter().filter_map(|path| Some((&**path, store.read(&locate(store, path)).ok()?))).collect();
    let known_bytes = already_there(
        &our_bytes.iter().map(|(path, bytes)| (*path, &**bytes)).collect(),
        &backup.placed.iter().map(|placed| (&*placed.path, &*placed.file.bytes)).collect(),
    );

    let (mut needed, mut needless) = (HashSet::new(), HashSet::new());
    for path in backup.placed.iter().map(|placed| &*placed.path) {
        // With other settings, the same bytes are another level.
        let known = if their_levels.contains_key(path) { &known_levels } else { &known_bytes };
        if known.contains(path) { &mut needless } else { &mut needed }.extend(backup.files_read_for(path));
    }
    let is_wanted =
        |path: &Path| needed.contains(path) || !(needless.contains(path) || known_bytes.contains(path));
    Ok(backup.placed.iter().filter(|placed| is_wanted(&placed.path)).map(|placed| placed.file).collect())
}

/// Drops each replay, autosave or game that the user has under its name, with or without a number after that.
pub(super) fn drop_numbered_copies(store: &Store, files: &mut Vec<&BackupFile>) {
    let family = |path: &Path| {
        let stem = stem_of(path).trim_end_matches(|c: char| c == '-' || c.is_ascii_digit()).to_owned();
        (path.with_file_name("-"), stem, path.extension().map(ToOwned::to_owned))
    };
    let mut ours = HashMap::<_, Vec<PathBuf>>::new();
    for folder in files.iter().filter_map(|file| file.path.parent()).collect::<HashSet<_>>() {
        for entry in store.list(&locate(store, folder)).unwrap_or_default() {
            let path = folder.join(entry.file_name().unwrap_or_default());
            ours.entry(family(&path)).or_default().push(path);
        }
    }
    files.retain(|file| {
        let holds = |path: &PathBuf| {
            store.read(&locate(store, path)).is_ok_and(|bytes| without_paths(path, bytes) == file.bytes)
        };
        !ours.get(&family(&file.path)).is_some_and(|paths| paths.iter().any(holds))
    });
}

/// The paths in `theirs` whose content is in `ours` too.
///
/// If the backup has something twice, our copy at one of those paths does not stand for the other. So a folder that
/// was deleted comes back whole, even if one of its levels is also in another.
fn already_there<'a, T: Eq + Hash>(
    ours: &HashMap<&Path, T>,
    theirs: &HashMap<&'a Path, T>,
) -> HashSet<&'a Path> {
    let elsewhere = ours.iter().filter(|&(&path, content)| theirs.get(path) != Some(content));
    let elsewhere: HashSet<_> = elsewhere.map(|(_, content)| content).collect();
    let is_there = |path: &Path, content: &T| ours.get(path) == Some(content) || elsewhere.contains(content);
    theirs.iter().filter(|&(&path, content)| is_there(path, content)).map(|(&path, _)| path).collect()
}

/// How the levels of a file play, whatever they are called and whoever made them.
#[derive(PartialEq, Eq)]
struct Play(Vec<Draft>);

impl Hash for Play {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|draft| Mask::hash(&draft.obstacles, hasher));
    }
}

/// Packs are left out, and so are levels that use a file that is missing. Those are compared by their bytes.
fn plays(readings: &Readings) -> HashMap<&Path, Play> {
    let plain = |draft: &Draft| Draft { author: None, group: None, ..draft.clone() };
    let whole = readings.iter().filter(|(_, reading)| !reading.lacks_a_file && !reading.drafts.is_empty());
    whole.map(|(path, reading)| (&**path, Play(reading.drafts.iter().map(plain).collect()))).collect()
}

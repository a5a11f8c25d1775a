//! Reading the levels of a backup or of the user, to see how they play.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::contents::{LEVELS, locate};
use super::overlay::Overlay;
use super::placement::{Placed, place_as_before};
use crate::formats::backup::BackupFile;
use crate::formats::detect::extension;
use crate::grid::Mask;
use crate::level::{Draft, ProblemKind};
use crate::storage::folder::{FileKind, Listing};
use crate::storage::{Error, Memory, Overrides, Store, UserDirs, browse, identify, open_levels, sidecar};

/// A backup's files as they would be in an empty user's folder, which is in memory.
pub(super) struct Unpacked<'a> {
    store: Store,
    pub(super) placed: Vec<Placed<'a>>,
}

impl<'a> Unpacked<'a> {
    pub(super) fn of(files: &[&'a BackupFile]) -> Self {
        let store = Store::new(Memory::default(), UserDirs::at("/backup"));
        let placed = place_as_before(&store, files);
        for file in placed.chunks(1) {
            // A file that can have no place is just not read here. Restoring it reports the cause.
            let _ = write_new(&store, file);
        }
        Self { store, placed }
    }

    pub(super) fn readings(&self) -> Readings {
        read_folders(&self.store, self.placed.iter().map(|placed| &placed.path))
    }

    /// The walls of each level in a file, and none if it is no level.
    pub(super) fn walls(&self, path: &Path) -> Vec<Mask> {
        let reading = read_level_file(&self.store, &locate(&self.store, path), true);
        reading.into_iter().flat_map(|reading| reading.drafts).map(|draft| draft.obstacles).collect()
    }

    /// A level file or pack, with the settings and tiles that it uses. Any other file gives nothing.
    pub(super) fn files_read_for(&self, path: &Path) -> Vec<PathBuf> {
        let file = locate(&self.store, path);
        if !matches!(identify(&self.store, &file), Ok(FileKind::Level | FileKind::Pack))
            && !self.has_settings(&file)
        {
            return Vec::new();
        }
        let (overlay, read) = Overlay::watching(self.store.files.clone());
        read_level_file(&Store::new(overlay, self.store.dirs().clone()), &file, true);
        let within = |file: PathBuf| {
            Some(self.store.canonicalize(&file)?.strip_prefix(self.store.dirs().data()).ok()?.to_owned())
        };
        read.try_iter().filter_map(within).chain([path.to_owned()]).collect()
    }

    /// With settings that list its walls, a text of any kind is a level.
    fn has_settings(&self, file: &Path) -> bool {
        extension(file) != "toml" && self.store.exists(&sidecar::path_for(&self.store, file))
    }
}

pub(super) fn write_new(store: &Store, placed: &[Placed]) -> Result<(), Error> {
    placed.iter().filter(|placed| placed.is_new).try_for_each(|placed| {
        let file = locate(store, &placed.path);
        store.create_folder(file.parent().unwrap_or(&file))?;
        store.write(&file, &placed.file.bytes)
    })
}

/// The reading of each level file and pack that can be read, by its path within the user's folder.
pub(super) type Readings = HashMap<PathBuf, Reading>;

#[derive(PartialEq)]
pub(super) struct Reading {
    /// Whether it is played as part of its folder. A pack is not, once a level file lies beside it.
    is_in_set: bool,
    /// Its levels without their names, which may come from a file name that gets a number. A pack's are left out.
    pub(super) drafts: Vec<Draft>,
    pub(super) lacks_a_file: bool,
}

/// Reads the folders that hold these files.
pub(super) fn read_folders<'a>(store: &Store, files: impl Iterator<Item = &'a PathBuf>) -> Readings {
    let mut readings = Readings::new();
    for folder in files.filter_map(|file| file.parent()).collect::<BTreeSet<_>>() {
        let place = locate(store, folder);
        let listed = Listing::of(store, &place).map(|listing| listing.files).unwrap_or_default();
        let listed: HashSet<_> = listed.into_iter().map(|file| file.path).collect();
        for (file, kind) in browse(store, &place).unwrap_or_default() {
            let is_in_set = listed.contains(&file);
            let reading = match kind {
                FileKind::Level => read_level_file(store, &file, is_in_set),
                FileKind::Pack if folder != Path::new(LEVELS) => {
                    Some(Reading { is_in_set, drafts: Vec::new(), lacks_a_file: false })
                }
                _ => None,
            };
            readings.extend(reading.map(|it| (folder.join(file.file_name().unwrap_or_default()), it)));
        }
    }
    readings
}

fn read_level_file(store: &Store, file: &Path, is_in_set: bool) -> Option<Reading> {
    let source = open_levels(store, file, &Overrides::default()).ok()?;
    let imports = (0..source.len()).map(|index| source.import(index).ok()).collect::<Option<Vec<_>>>()?;
    let lacks_a_file =
        imports.iter().flat_map(|it| &it.warnings).any(|it| it.kind() == ProblemKind::MissingTiles);
    let drafts = imports.into_iter().map(|import| import.draft.with_name("")).collect();
    Some(Reading { is_in_set, drafts, lacks_a_file })
}

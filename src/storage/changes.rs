//! Noticing that another program has changed a level.

use std::hash::Hash;
use std::path::{Path, PathBuf};

use super::folder::Listing;
use super::names::{is_backup_copy, is_hidden};
use super::sidecar::tile_files;
use super::{Store, sidecar};
use crate::formats::autosave::Digests;
use crate::formats::detect::extension;

/// The length and checksum of a file and of its TOML, or of all a folder's levels.
///
/// Take a stamp before reading and after saving. If a later one differs, another program has changed the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(pub(crate) Digests);

impl Stamp {
    /// It goes by content, because a quick change can leave a file's time and length as they were.
    pub(crate) fn of(store: &Store, file: &Path) -> Self {
        if store.is_folder(file) {
            return Self::of_folder(store, file);
        }
        let digest = |path: &Path| store.read(path).ok().map(|bytes| (bytes.len(), crc32fast::hash(&bytes)));
        let settings = if extension(file) == "pack" { None } else { digest(&sidecar::path_for(store, file)) };
        Self([digest(file), settings])
    }

    fn of_folder(store: &Store, folder: &Path) -> Self {
        let files = Listing::of(store, folder).map(|listing| listing.files).unwrap_or_default();
        let levels: Vec<_> = files.into_iter().map(|file| file.path).collect();
        let mut checksum = crc32fast::Hasher::new();
        for level in levels.iter().chain([&folder.join(sidecar::FOLDER_STEM).with_extension("toml")]) {
            (level.file_name(), Self::of(store, level).0).hash(&mut checksum);
        }
        Self([Some((levels.len(), checksum.finalize())), None])
    }

    /// Whether the file was there.
    pub(crate) fn exists(self) -> bool {
        self.0[0].is_some()
    }
}

/// A folder to watch, and which changes in it should reload a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Watch {
    folder: PathBuf,
    /// The name of the file that matters, or `None` when the source is the whole folder.
    file: Option<PathBuf>,
}

impl Watch {
    /// The watches for a source, even one that failed to open. There is more than one if its files are links.
    pub(crate) fn all_for(store: &Store, source: &Path) -> Vec<Self> {
        let (own, files) = if store.is_folder(source) {
            (Self { folder: source.to_owned(), file: None }, store.list(source).unwrap_or_default())
        } else {
            let folder_settings = sidecar::folder_of(source).join(sidecar::FOLDER_STEM);
            let settings = [source, &folder_settings].map(|path| sidecar::path_for(store, path));
            (Self::of_file(source), [&[source.to_owned()][..], &settings].concat())
        };
        let real_folder = store.canonicalize(&own.folder).unwrap_or_default();
        let link_targets = files.iter().filter_map(|file| {
            let target = store.canonicalize(file)?;
            (target != real_folder.join(file.file_name()?)).then(|| Self::of_file(&target))
        });
        let sheets = own.file.as_ref().and_then(|_| Self::for_sheet(store, source));
        [own].into_iter().chain(link_targets).chain(sheets).collect()
    }

    /// The watch for a level file's sheet of tiles.
    fn for_sheet(store: &Store, level: &Path) -> Option<Self> {
        let folder = sidecar::folder_settings(store, sidecar::folder_of(level)).unwrap_or_default();
        let name = tile_files::name_for(store, level, &folder)?;
        Some(Self::of_file(&level.with_file_name(name)))
    }

    fn of_file(file: &Path) -> Self {
        let folder = Path::new(".").join(sidecar::folder_of(file));
        Self { folder, file: file.file_name().map(PathBuf::from) }
    }

    /// What to watch, without its subfolders. Watching a file would miss a program that saves by renaming.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a change to this path in the folder matters. Only its last part is looked at.
    pub(crate) fn concerns(&self, changed: &Path) -> bool {
        let Some(file) = &self.file else { return !is_hidden(changed) && !is_backup_copy(changed) };
        let stems = [file.file_stem(), Some(sidecar::FOLDER_STEM.as_ref())];
        // A level may be given its tiles after the watch began, and this is their usual name.
        changed.file_name() == file.file_name()
            || changed.ends_with("tiles.png")
            || (extension(changed) == "toml" && stems.contains(&changed.file_stem()))
    }
}

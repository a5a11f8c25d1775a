//! Noticing that another program has changed a level.

use std::path::{Path, PathBuf};

use super::folder::{is_backup, is_hidden};
use super::{files, sidecar};
use crate::formats::detect::extension;

/// The content of a file and of its TOML, in brief. Take one before reading, and after saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp([Option<(usize, u32)>; 2]);

impl Stamp {
    /// It goes by content, since a quick change can leave a file's time and length as they were.
    pub(crate) fn of(file: &Path) -> Self {
        let brief = |path: &Path| files::read(path).ok().map(|bytes| (bytes.len(), crc32fast::hash(&bytes)));
        Self([brief(file), (extension(file) != "pack").then(|| brief(&sidecar::path_for(file))).flatten()])
    }

    /// Whether the file was there.
    pub(crate) fn exists(self) -> bool {
        self.0[0].is_some()
    }
}

/// Which changes should reload the source at a path, even one that failed to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Watch {
    folder: PathBuf,
    /// `None` when the source is the whole folder.
    file: Option<PathBuf>,
}

impl Watch {
    pub(crate) fn of(source: &Path) -> Self {
        if source.is_dir() {
            return Self { folder: source.to_owned(), file: None };
        }
        let folder = Path::new(".").join(sidecar::folder_of(source));
        Self { folder, file: source.file_name().map(PathBuf::from) }
    }

    /// What to watch, without its subfolders. Watching a file would miss a program that saves by renaming.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a change to this path in the folder matters. Only its last part is looked at.
    pub(crate) fn concerns(&self, changed: &Path) -> bool {
        let Some(file) = &self.file else { return !is_hidden(changed) && !is_backup(changed) };
        let stems = [file.file_stem(), Some(sidecar::FOLDER_STEM.as_ref())];
        changed.file_name() == file.file_name()
            || (extension(changed) == "toml" && stems.contains(&changed.file_stem()))
    }
}

//! The settings files that go with a level file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Error, files};
use crate::formats::settings::{Scope, Settings};
use crate::level::Problem;

pub(super) const FOLDER_STEM: &str = "pack";

/// The folder that holds a file.
pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Where a level's own settings are, or would go.
pub(super) fn path_for(level: &Path) -> PathBuf {
    let spellings = ["toml", "TOML", "Toml"].into_iter().map(|extension| level.with_extension(extension));
    spellings.into_iter().find(|path| path.exists()).unwrap_or_else(|| level.with_extension("toml"))
}

pub(super) fn folder_settings(folder: &Path) -> Result<Settings, Error> {
    let path = path_for(&folder.join(FOLDER_STEM));
    parse(&path, files::read_if_present(&path)?, Scope::Folder)
}

/// A level's own settings, and a warning if they come from a save that did not finish.
pub(super) fn level_settings(level: &Path) -> Result<(Settings, Option<Problem>), Error> {
    // The file of a level called "pack" is the folder's.
    if level.file_stem().is_some_and(|stem| stem == FOLDER_STEM) {
        return Ok(Default::default());
    }
    let path = path_for(level);
    let written = files::read_if_present(&path)?;
    let Some(pending) = Journal::of(level).settings()?.filter(|pending| Some(pending) != written.as_ref())
    else {
        return Ok((parse(&path, written, Scope::Level)?, None));
    };
    let journal = Journal::of(level).path;
    let cause = format!("a save was interrupted, so the settings were read from {}", journal.display());
    let remedy = "Save the level again in the editor, or put that file in place of the level's TOML.";
    Ok((parse(&journal, Some(pending), Scope::Level)?, Some(Problem::new("interrupted-save", cause, remedy))))
}

fn parse(path: &Path, bytes: Option<Vec<u8>>, scope: Scope) -> Result<Settings, Error> {
    let Some(bytes) = bytes else { return Ok(Settings::default()) };
    Settings::parse(&bytes, scope).map_err(|problems| Error::several(path, problems))
}

/// A hidden copy of new settings, made before their image is replaced.
///
/// It names that image by checksum, so it takes effect at the instant that the image does. Two files
/// thus change as one.
pub(super) struct Journal<'a> {
    image: &'a Path,
    path: PathBuf,
}

impl<'a> Journal<'a> {
    pub(super) fn of(image: &'a Path) -> Self {
        let mut name = OsString::from(".");
        name.push(image.file_stem().unwrap_or_default());
        name.push(".new");
        Self { image, path: image.with_file_name(name) }
    }

    pub(super) fn write(&self, image: &[u8], settings: &[u8]) -> Result<(), Error> {
        files::write_atomically(&self.path, &[first_line(image).as_bytes(), settings].concat())
    }

    /// The settings, if there is a journal and it is for the image that is on disk.
    pub(super) fn settings(&self) -> Result<Option<Vec<u8>>, Error> {
        if !self.path.is_file() {
            return Ok(None);
        }
        let journal = files::read_if_present(&self.path)?;
        let Some((journal, image)) = journal.zip(files::read_if_present(self.image)?) else {
            return Ok(None);
        };
        Ok(journal.strip_prefix(first_line(&image).as_bytes()).map(<[u8]>::to_vec))
    }

    pub(super) fn discard(&self) -> Result<(), Error> {
        match std::fs::remove_file(&self.path) {
            Err(error) if self.path.is_file() => Err(files::cannot_write(&self.path, &error)),
            _ => Ok(()),
        }
    }
}

fn first_line(image: &[u8]) -> String {
    format!("# For the image of {} bytes with the CRC-32 {:08x}\n", image.len(), crc32fast::hash(image))
}

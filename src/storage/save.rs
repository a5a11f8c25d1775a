//! Saving levels, so that what is on disk always reads as the old level or the new one.

use std::path::Path;

use super::sidecar::tile_files;
use super::sidecar::{self, FOLDER_STEM, Journal};
use super::{Error, Store, source_plan};
use crate::formats::detect::{self, Format};
use crate::formats::settings_file::SettingsFile;
use crate::formats::{pack, picture};
use crate::level::{Code, Draft, Fix, Level, Problem};

/// Writes a pack of 1 to 10,000 levels. If that fails, a file already there is left as it was.
///
/// # Errors
/// If the levels do not fit in a pack, or the file cannot be written.
pub fn save_pack(path: impl AsRef<Path>, title: &str, levels: &[Level]) -> Result<(), Error> {
    Store::disk().save_pack(path.as_ref(), title, levels)
}

impl Store {
    pub(crate) fn save_pack(&self, path: &Path, title: &str, levels: &[Level]) -> Result<(), Error> {
        self.write(path, &pack::encode(title, levels).map_err(|problem| Error::new(path, problem))?)
    }

    /// Saves a draft, valid or not, as a PNG and a TOML beside it, which keeps its comments and other keys.
    pub(crate) fn save_draft(&self, image: &Path, draft: &Draft) -> Result<(), Error> {
        if detect::extension(image) != "png" {
            return Err(Error::new(
                image,
                Problem::new(Code::BadName, "a level is saved as a PNG", "End its name in .png."),
            ));
        }
        let is_level = |other: &Path| {
            let start = self.read_start(other, detect::START as u64);
            start.is_ok_and(|start| Format::of(other, &start).is_level_without_settings())
        };
        let extensions = ["bmp", "gif", "txt", "nsnake", "gnl"].into_iter();
        let mut namesakes =
            extensions.flat_map(|it| [it.to_owned(), it.to_uppercase()]).map(|it| image.with_extension(it));
        if let Some(other) = namesakes.find(|other| is_level(other)) {
            return Err(source_plan::same_stem(image, &other));
        }
        let mut settings = open_settings(self, image)?;
        settings.describe(draft, &sidecar::folder_settings(self, sidecar::folder_of(image))?);
        tile_files::describe(self, image, draft, &mut settings)?;
        write_pair(self, image, &picture::encode_level(&draft.obstacles), &settings.to_bytes())
    }

    /// Writes a fix's key in the TOML of a level file, which is made if need be.
    pub(crate) fn apply_fix(&self, level: &Path, fix: Fix) -> Result<(), Error> {
        let mut settings = open_settings(self, level)?;
        settings.apply(fix);
        self.write(&sidecar::path_for(self, level), &settings.to_bytes())
    }

    /// Saves a draft's settings in the TOML of the level file that has its walls. That file is left alone.
    pub(super) fn save_settings(&self, level: &Path, draft: &Draft) -> Result<(), Error> {
        let mut settings = open_settings(self, level)?;
        settings.describe_settings(draft, &sidecar::folder_settings(self, sidecar::folder_of(level))?);
        tile_files::describe(self, level, draft, &mut settings)?;
        self.write(&sidecar::path_for(self, level), &settings.to_bytes())
    }
}

pub(super) fn open_settings(store: &Store, level: &Path) -> Result<SettingsFile, Error> {
    if level.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(FOLDER_STEM)) {
        let cause = "pack.toml belongs to the folder, so a level called \"pack\" can have no settings";
        return Err(Error::new(level, Problem::new(Code::BadName, cause, "Choose another file name.")));
    }
    finish_interrupted_save(store, level)?;
    let path = sidecar::path_for(store, level);
    let bytes = store.read_if_present(&path)?.unwrap_or_default();
    SettingsFile::parse(&bytes).map_err(|problem| Error::new(path, problem))
}

fn finish_interrupted_save(store: &Store, image: &Path) -> Result<(), Error> {
    let journal = Journal::of(store, image);
    if let Some(settings) = journal.settings()? {
        store.write(&sidecar::path_for(store, image), &settings)?;
    }
    journal.discard()
}

/// Replaces an image and its settings atomically.
pub(super) fn write_pair(store: &Store, path: &Path, image: &[u8], settings: &[u8]) -> Result<(), Error> {
    finish_interrupted_save(store, path)?;
    let write_settings = || store.write(&sidecar::path_for(store, path), settings);
    let Some(old_image) = store.read_if_present(path)? else {
        // Until the image is there, there is no level to misread.
        return write_settings().and_then(|()| store.write(path, image));
    };
    if old_image == image {
        return write_settings();
    }
    let journal = Journal::of(store, path);
    journal.write(image, settings)?;
    let written = store.write(path, image).and_then(|()| write_settings());
    let is_old = || store.read(path).is_ok_and(|now| now == old_image);
    // If the old image cannot be put back, the journal stays to keep the new level whole.
    if written.is_ok() || is_old() || store.write(path, &old_image).is_ok() {
        journal.discard()?;
    }
    written
}

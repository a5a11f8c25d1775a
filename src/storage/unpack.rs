//! Writing levels out as a folder that packs to the same bytes.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::folder::natural_key;
use super::sidecar::{self, FOLDER_STEM};
use super::{Error, Store, save};
use crate::formats::picture;
use crate::formats::settings::Settings;
use crate::formats::settings_file::SettingsFile;
use crate::level::{Code, Level, Problem};

/// With four bytes a character, this leaves a file's name well within 255 bytes.
const MAX_STEM: usize = 40;

/// Writes a PNG and a TOML for each level, and a `pack.toml`. Returns the paths of the images.
///
/// Unless told to `overwrite`, it writes nothing if any of those files is there.
pub(crate) fn unpack(
    store: &Store,
    folder: &Path,
    title: &str,
    levels: &[Level],
    overwrite: bool,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<PathBuf>, Error> {
    store.files.remove_abandoned_files(folder);
    let names: Vec<_> = levels.iter().map(Level::name).collect();
    let images: Vec<_> = stems(&names).iter().map(|stem| folder.join(format!("{stem}.png"))).collect();
    let folder_file = sidecar::path_for(store, &folder.join(FOLDER_STEM));
    let targets = images.iter().flat_map(|image| [image.clone(), sidecar::path_for(store, image)]);
    let mut taken = targets.chain([folder_file.clone()]).filter(|path| store.exists(path));
    if !overwrite && let Some(path) = taken.next() {
        let remedy = "Nothing was written. Choose another folder, or pass --force to overwrite.";
        return Err(Error::new(path, Problem::new(Code::Exists, "the file already exists", remedy)));
    }

    store.create_folder(folder)?;
    let mut defaults = SettingsFile::default();
    defaults.set_title(title);
    store.write(&folder_file, &defaults.to_bytes())?;
    images.par_iter().zip(levels).try_for_each(|(image, level)| {
        let mut settings = SettingsFile::default();
        settings.describe(&level.to_draft(), &Settings::default());
        save::write_pair(store, image, &picture::encode_level(level.obstacles()), &settings.to_bytes())
            .map(|()| on_level())
    })?;
    Ok(images)
}

/// File stems that are safe on every system, distinct, and in the same natural order as the names.
fn stems(names: &[&str]) -> Vec<String> {
    let plain: Vec<_> = names.iter().map(|name| letters_and_digits(name)).collect();
    // Beyond ASCII, file systems disagree on which names are the same.
    let stands_alone = |stem: &String| stem.is_ascii() && !is_reserved(stem);
    if plain.iter().all(stands_alone) && plain.is_sorted_by(|a, b| natural_key(a) < natural_key(b)) {
        return plain;
    }
    let width = names.len().to_string().len().max(2);
    (1..)
        .zip(plain)
        .map(|(number, stem)| format!("{number:0width$}-{stem}").trim_end_matches('-').to_owned())
        .collect()
}

/// A file stem for a name that is safe on every system.
pub(crate) fn stem_for(name: &str) -> String {
    Some(letters_and_digits(name)).filter(|stem| !is_reserved(stem)).unwrap_or_else(|| "level".to_owned())
}

fn letters_and_digits(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase().chars().take(MAX_STEM).collect()
}

/// Whether the stem is the folder's own or, on Windows, a device's.
fn is_reserved(stem: &str) -> bool {
    let is_port =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_port || ["", FOLDER_STEM, "con", "prn", "aux", "nul"].contains(&stem)
}

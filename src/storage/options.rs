//! The player's options on disk.

use std::path::PathBuf;

use super::{Home, kept};
use crate::formats::options::OptionsFile;
pub(crate) use crate::formats::options::{Look, Options};

fn path(home: &Home) -> PathBuf {
    home.settings().join("options.toml")
}

pub(super) fn load(home: &Home) -> (Options, Vec<String>) {
    let path = path(home);
    let (file, mut notices) = kept::load(&path, OptionsFile::from_bytes);
    let (options, complaints) = file.map(|file| file.options()).unwrap_or_default();
    // Enough to mend the file by, without burying the screen.
    notices.extend(complaints.iter().take(3).map(|complaint| format!("{}: {complaint}", kept::name(&path))));
    (options, notices)
}

/// Writes only the options that differ, so that two running copies don't undo each other. Returns notices.
pub(crate) fn save(home: &Home, before: &Options, after: &Options) -> Vec<String> {
    if before == after {
        return Vec::new();
    }
    kept::update(&path(home), OptionsFile::from_bytes, |old, file| {
        let mut options = old.unwrap_or_default();
        options.apply(before, after);
        file.write(&options.to_bytes())
    })
    .1
}

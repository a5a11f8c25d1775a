//! The player's options on disk.

use std::path::PathBuf;

use super::{Store, locked_file};
pub(crate) use crate::formats::options::Options;
use crate::formats::options::OptionsFile;

pub(super) const OPTIONS_FILE: &str = "options.toml";

fn path(store: &Store) -> PathBuf {
    store.dirs().settings().join(OPTIONS_FILE)
}

pub(super) fn load(store: &Store) -> (Options, Vec<String>) {
    let path = path(store);
    let (file, mut notices) = locked_file::load(store, &path, OptionsFile::from_bytes);
    let (options, complaints) = file.map(|file| file.options()).unwrap_or_default();
    // Three complaints are enough to start correcting the file, and more would cover the screen.
    notices.extend(
        complaints.iter().take(3).map(|complaint| format!("{}: {complaint}", locked_file::name(&path))),
    );
    (options, notices)
}

/// The options as far as they can be read. Unlike loading the profile, this never moves a damaged file.
pub(crate) fn peek(store: &Store) -> Options {
    let file = store.read(&path(store)).ok().and_then(|bytes| OptionsFile::from_bytes(&bytes).ok());
    file.map(|file| file.options().0).unwrap_or_default()
}

/// Writes only the options that differ, so that two running copies don't undo each other. Returns notices.
pub(crate) fn save(store: &Store, before: &Options, after: &Options) -> Vec<String> {
    if before == after {
        return Vec::new();
    }
    locked_file::update(store, &path(store), OptionsFile::from_bytes, |old, file| {
        let mut options = old.unwrap_or_default();
        options.apply(before, after);
        file.write(&options.to_bytes())
    })
    .1
}

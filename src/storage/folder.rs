//! What a folder holds, in natural order.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::sidecar::FOLDER_STEM;
use super::{Error, Store};
use crate::formats::detect::{self, Format};

/// What editors and browsers add to the name of a copy.
const BACKUPS: [&str; 7] = ["bak", "old", "orig", "tmp", "swp", "part", "crdownload"];

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Folder,
    Level,
    Pack,
    Replay,
    Other,
}

impl Store {
    /// Tells what a file is by its content, and failing that by its extension.
    pub(crate) fn identify(&self, path: &Path) -> Result<FileKind, Error> {
        if self.is_folder(path) {
            return Ok(FileKind::Folder);
        }
        Ok(match Format::of(path, &self.read_start(path, detect::START as u64)?) {
            Format::Image | Format::Picture | Format::Grid | Format::NSnake | Format::Nibbles => {
                FileKind::Level
            }
            Format::Pack => FileKind::Pack,
            Format::Replay => FileKind::Replay,
            Format::Unknown => FileKind::Other,
        })
    }

    /// Lists a folder for a file browser: its subfolders, then the files that can be opened.
    pub(crate) fn browse(&self, folder: &Path) -> Result<Vec<(PathBuf, FileKind)>, Error> {
        let shown = paths_in(self, folder)?.into_iter().filter_map(|path| {
            let kind = match Role::of(self, &path) {
                Role::Subfolder => FileKind::Folder,
                Role::Level => FileKind::Level,
                Role::Pack => FileKind::Pack,
                Role::Replay => FileKind::Replay,
                Role::Settings | Role::Litter(_) => return None,
            };
            Some((path, kind))
        });
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by_key(|&(_, kind)| kind != FileKind::Folder);
        Ok(shown)
    }
}

/// A folder, sorted into what is read and what is not.
#[derive(Default)]
pub(super) struct Listing {
    /// Its level files or, if it has none, its packs.
    pub(super) files: Vec<PathBuf>,
    pub(super) are_packs: bool,
    /// Each with the reason.
    pub(super) passed_over: Vec<(PathBuf, &'static str)>,
}

impl Listing {
    pub(super) fn of(store: &Store, folder: &Path) -> Result<Self, Error> {
        let roles: Vec<_> =
            paths_in(store, folder)?.into_iter().map(|path| (Role::of(store, &path), path)).collect();
        let levels = roles.iter().filter(|(role, _)| *role == Role::Level);
        let stems: HashSet<_> = levels.filter_map(|(_, path)| path.file_stem()).collect();
        let is_in_use = |stem: &OsStr| stem == FOLDER_STEM || stems.contains(stem);
        let mut listing = Self { are_packs: stems.is_empty(), ..Self::default() };
        for (role, path) in &roles {
            let reason = match *role {
                Role::Pack if !listing.are_packs => "a pack",
                Role::Level | Role::Pack => {
                    listing.files.push(path.clone());
                    continue;
                }
                Role::Settings if path.file_stem().is_some_and(is_in_use) => continue,
                Role::Settings => "settings with no level of that name",
                Role::Subfolder => "a folder",
                Role::Replay => "a replay",
                Role::Litter(reason) => reason,
            };
            listing.passed_over.push((path.clone(), reason));
        }
        Ok(listing)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Subfolder,
    Level,
    Pack,
    Replay,
    Settings,
    Litter(&'static str),
}

impl Role {
    fn of(store: &Store, path: &Path) -> Self {
        let extension = detect::extension(path);
        match extension.as_str() {
            _ if is_hidden(path) => return Self::Litter("hidden"),
            _ if store.is_folder(path) => return Self::Subfolder,
            _ if is_backup(path) => return Self::Litter("a backup"),
            "toml" => return Self::Settings,
            _ => {}
        }
        // A file that cannot be read goes by its name, so that a level gets its error.
        let start = store.read_start(path, detect::START as u64);
        match Format::of(path, start.as_deref().unwrap_or_default()) {
            Format::Image | Format::NSnake | Format::Nibbles => Self::Level,
            Format::Grid if extension == "txt" => Self::Level,
            Format::Pack => Self::Pack,
            Format::Replay => Self::Replay,
            Format::Picture => Self::Litter("a picture that Glotona drew"),
            Format::Unknown if extension == "txt" && start.is_err() => Self::Litter("unreadable"),
            Format::Unknown if extension == "txt" => Self::Litter("its first line is not a row of # and ."),
            Format::Grid | Format::Unknown => Self::Litter("not a level"),
        }
    }
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_backup(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b"~") || BACKUPS.contains(&detect::extension(path).as_str())
}

fn paths_in(store: &Store, folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = store.list(folder)?;
    paths.sort_by_cached_key(|path| {
        (natural_key(&path.file_stem().unwrap_or_default().to_string_lossy()), path.clone())
    });
    Ok(paths)
}

/// Sorts without regard to case, and numbers by value however they are padded.
pub(super) fn natural_key(name: &str) -> Vec<(char, usize, String)> {
    let chars: Vec<char> = name.to_lowercase().chars().collect();
    let pieces = chars.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|piece| match piece {
        ['0'..='9', ..] => {
            let digits: String = piece.iter().skip_while(|&&digit| digit == '0').collect();
            ('0', digits.len(), digits)
        }
        _ => (piece[0], 0, String::new()),
    });
    pieces.collect()
}

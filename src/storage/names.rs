//! File names: taking them apart, sorting them, and making ones that are safe on every system.

use std::path::{Path, PathBuf};

use super::Store;
use super::sidecar::FOLDER_STEM;
use crate::formats::detect;

/// What editors and browsers add to the name of a copy.
const BACKUP_EXTENSIONS: [&str; 7] = ["bak", "old", "orig", "tmp", "swp", "part", "crdownload"];

/// With four bytes a character, this leaves a file's name well within 255 bytes.
const MAX_STEM: usize = 40;

pub(super) fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn lower_case_stem(path: &Path) -> String {
    stem_of(path).to_lowercase()
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_backup_copy(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(b"~")
        || BACKUP_EXTENSIONS.contains(&detect::extension(path).as_str())
}

/// A key that sorts names without regard to case, and the numbers in them by value however they are padded.
pub(super) fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for piece in name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let mut piece = piece;
        if piece[0].is_ascii_digit() {
            // Once its leading zeros are gone, a longer number is a larger one.
            piece = &piece[piece.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', u8::try_from(piece.len()).unwrap_or(u8::MAX)]);
        }
        key.extend_from_slice(piece);
    }
    key
}

/// `cave.png` for the number 1, `cave-2.png` for 2, and so on.
pub(super) fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// A path in the home folder that no file has: this name, with a number if need be.
pub(super) fn free_path_in_home_folder(store: &Store, name: &str) -> PathBuf {
    let first = store.files.home_folder().unwrap_or_else(|| store.dirs().data().to_owned()).join(name);
    let mut paths = (1..).map(|number| numbered(&first, number));
    paths.find(|path| !store.exists(path)).expect("the names never run out")
}

/// Drops the number that a level got from a file such as `02-cave.png`, so that it is not numbered twice.
pub(super) fn without_number(stem: &str) -> &str {
    let rest = stem.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.is_empty() { rest } else { rest.strip_prefix(['-', '_']).unwrap_or(stem) }
}

/// Makes a level's name into a file stem that is safe on every system.
pub(crate) fn stem_for(name: &str) -> String {
    Some(letters_and_digits(name)).filter(|stem| !is_reserved(stem)).unwrap_or_else(|| "level".to_owned())
}

pub(super) fn letters_and_digits(name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase().chars().take(MAX_STEM).collect()
}

/// Whether the stem is the folder's own or, on Windows, a device's.
pub(super) fn is_reserved(stem: &str) -> bool {
    let is_port =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']);
    is_port || ["", FOLDER_STEM, "con", "prn", "aux", "nul"].contains(&stem)
}

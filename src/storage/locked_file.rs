//! The one way to load and change a file that the game keeps in the user's home.
//!
//! Nothing here fails: trouble becomes a notice, one short line for the screen, and play goes on.
//! Every function takes the file's parser, because what is there decides what may be done to it:
//! a damaged file is set aside, and one from a newer version is left alone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Error, files};
use crate::level::{Problem, printable};

/// How long to wait for another copy of the game, which may be suspended with the lock in hand.
const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(1);

/// The value in a file, if there is a sound one, and notices.
pub(crate) fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Problem>) -> (Option<T>, Vec<String>) {
    // Files are replaced whole, so only setting one aside needs the lock.
    let mut notices = Vec::new();
    let value = match look(path, &parse) {
        Found::Sound(value) => Ok(value),
        Found::Untouchable(notice) => Err(notice),
        Found::Damaged(problem) => Locked::new(path)
            .map_err(|_| stuck_in_place(path, &problem))
            .and_then(|file| file.read(parse, &mut notices)),
    };
    let value = value.map_err(|notice| notices.push(notice)).ok().flatten();
    (value, notices)
}

/// Lets `change` see what the file holds now, and replace it, while no other copy of the game can.
/// Its result is returned unless the file had to be left alone or the write failed.
pub(crate) fn update<T, R>(
    path: &Path,
    parse: impl Fn(&[u8]) -> Result<T, Problem>,
    change: impl FnOnce(Option<T>, &Locked) -> Result<R, String>,
) -> (Option<R>, Vec<String>) {
    let mut notices = Vec::new();
    let result = Locked::new(path).and_then(|file| change(file.read(parse, &mut notices)?, &file));
    let result = result.map_err(|notice| notices.push(notice)).ok();
    (result, notices)
}

/// Puts `bytes` in place of whatever sound file is there. Returns notices.
pub(crate) fn replace<T>(
    path: &Path,
    parse: impl Fn(&[u8]) -> Result<T, Problem>,
    bytes: &[u8],
) -> Vec<String> {
    update(path, parse, |_, file| file.write(bytes)).1
}

/// Deletes the file, if there is a sound one. Returns notices.
pub(crate) fn remove<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Problem>) -> Vec<String> {
    if !path.exists() {
        return Vec::new();
    }
    update(path, parse, |old, _| match old {
        Some(_) => fs::remove_file(path).map_err(|error| could_not("remove", path, error)),
        None => Ok(()),
    })
    .1
}

/// A file that no other copy of the game will change while this lives. Its errors are notices.
///
/// The lock is the whole folder's, so whoever holds one must not take another in that folder.
pub(crate) struct Locked<'a> {
    path: &'a Path,
    _lock: File,
}

impl<'a> Locked<'a> {
    fn new(path: &'a Path) -> Result<Self, String> {
        let lock = lock_folder(path.parent().unwrap_or(Path::new(".")));
        Ok(Self { path, _lock: lock.map_err(|error| could_not("save", path, error))? })
    }

    fn read<T>(
        &self,
        parse: impl Fn(&[u8]) -> Result<T, Problem>,
        notices: &mut Vec<String>,
    ) -> Result<Option<T>, String> {
        match look(self.path, parse) {
            Found::Sound(value) => Ok(value),
            Found::Untouchable(notice) => Err(notice),
            Found::Damaged(problem) => {
                let aside = self.set_aside("damaged").map_err(|_| stuck_in_place(self.path, &problem))?;
                notices.push(format!("{}: {}. Kept as {}", name(self.path), gist(&problem), name(&aside)));
                Ok(None)
            }
        }
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), String> {
        files::write_atomically(self.path, bytes)
            .map_err(|error| could_not("save", self.path, reason(&error)))
    }

    /// Renames the file to the first of `NAME.why-1`, `NAME.why-2` and so on that is free.
    pub(crate) fn set_aside(&self, why: &str) -> Result<PathBuf, String> {
        let mut names = (1_u32..).map(|number| self.path.with_added_extension(format!("{why}-{number}")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).expect("the names never run out");
        fs::rename(self.path, &aside).map_err(|error| could_not("move", self.path, error))?;
        Ok(aside)
    }
}

/// The lock is on a file of its own, since the kept files are replaced rather than rewritten.
fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::options().append(true).create(true).open(folder.join(".lock"))?;
    let mut waited = Duration::ZERO;
    // Any other error is a file system with no locks, where saving unlocked beats never saving.
    while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
        if waited > PATIENCE {
            return Err(io::Error::other("another copy of the game holds it"));
        }
        std::thread::sleep(RETRY);
        waited += RETRY;
    }
    Ok(lock)
}

enum Found<T> {
    /// `None` when there is no file yet.
    Sound(Option<T>),
    Damaged(Problem),
    /// It may be perfectly good, but this copy of the game can't tell.
    Untouchable(String),
}

fn look<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Problem>) -> Found<T> {
    let bytes = match files::read_if_present(path) {
        Ok(bytes) => bytes,
        Err(error) => return Found::Untouchable(could_not("read", path, reason(&error))),
    };
    match bytes.as_deref().map(parse).transpose() {
        Ok(value) => Found::Sound(value),
        Err(problem) if problem.code() == "newer-version" => {
            Found::Untouchable(format!("{} is from a newer Glotona, and is left alone", name(path)))
        }
        Err(problem) => Found::Damaged(problem),
    }
}

/// The file's name, fit for a notice.
pub(super) fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).to_string()
}

/// A problem's cause without the detail that follows its colon.
fn gist(problem: &Problem) -> &str {
    problem.cause().split(':').next().unwrap_or_default()
}

/// Only the detail, such as the system's own words.
fn reason(error: &Error) -> &str {
    error.problems()[0].cause().rsplit(": ").next().unwrap_or_default()
}

fn could_not(verb: &str, path: &Path, why: impl ToString) -> String {
    let why = why.to_string();
    format!("Could not {verb} {}: {}", name(path), why.split(" (os error").next().unwrap_or_default())
}

fn stuck_in_place(path: &Path, problem: &Problem) -> String {
    format!("{}: {}. It is left as it is", name(path), gist(problem))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::envelope::{self, Kind};

    const COUNT: Kind = Kind { magic: *b"GLOTCONT", version: 1, noun: "count" };

    fn parse(bytes: &[u8]) -> Result<u32, Problem> {
        envelope::open(COUNT, bytes)
    }

    fn count(value: u32) -> Vec<u8> {
        envelope::seal(COUNT, &value)
    }

    fn scratch() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("n.bin");
        (folder, path)
    }

    #[test]
    fn a_file_is_absent_then_saved_then_removed_without_a_notice() {
        let (folder, _) = scratch();
        let path = folder.path().join("new/n.bin");
        assert_eq!(load(&path, parse), (None, vec![]));
        assert!(remove(&path, parse).is_empty());
        assert!(!folder.path().join("new").exists(), "only saving makes the folder");
        assert!(replace(&path, parse, &count(4)).is_empty());
        assert_eq!(load(&path, parse), (Some(4), vec![]));
        assert!(remove(&path, parse).is_empty());
        assert!(!path.exists());
    }

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let (folder, path) = scratch();
        fs::write(&path, "first").unwrap();
        let notice = "n.bin: this is not a Glotona count. Kept as n.bin.damaged-1";
        assert_eq!(load(&path, parse), (None, vec![notice.to_owned()]));
        fs::write(&path, &count(1)[..12]).unwrap();
        assert_eq!(remove(&path, parse), ["n.bin: the count is cut off. Kept as n.bin.damaged-2"]);
        fs::write(&path, "").unwrap();
        assert_eq!(replace(&path, parse, &count(2)), ["n.bin: the file is empty. Kept as n.bin.damaged-3"]);

        let aside = |number| fs::read(folder.path().join(format!("n.bin.damaged-{number}"))).unwrap();
        assert_eq!([aside(1), aside(2), aside(3)], [b"first", &count(1)[..12], b""]);
        assert_eq!(load(&path, parse).0, Some(2));
    }

    #[test]
    fn a_newer_file_is_neither_moved_nor_replaced_nor_removed() {
        let (_folder, path) = scratch();
        let newer = envelope::seal(Kind { version: 2, ..COUNT }, &"later");
        fs::write(&path, &newer).unwrap();
        for notices in [load(&path, parse).1, replace(&path, parse, &count(1)), remove(&path, parse)] {
            assert_eq!(notices, ["n.bin is from a newer Glotona, and is left alone"]);
        }
        assert_eq!(fs::read(&path).unwrap(), newer);
    }

    #[test]
    fn a_folder_in_the_way_is_left_there() {
        let (_folder, path) = scratch();
        fs::create_dir(&path).unwrap();
        assert_eq!(replace(&path, parse, &count(1)), ["Could not read n.bin: this is a folder"]);
        assert!(path.is_dir());
    }

    #[test]
    fn racing_updates_all_count() {
        let (_folder, path) = scratch();
        let add_one = || update(&path, parse, |old, file| file.write(&count(old.unwrap_or(0) + 1))).1;
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..10).for_each(|_| assert_eq!(add_one(), [""; 0])));
            }
        });
        assert_eq!(load(&path, parse).0, Some(40));
    }
}

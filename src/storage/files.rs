//! Reading within the limits, and writing so that the old file or the new one is always whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::Error;
use crate::level::Problem;

const MAX_FILE: u64 = 256 << 20;

/// The bytes of a file. One that is missing has the code `not-found`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    read_start(path, MAX_FILE)
}

/// Up to `limit` bytes from the start of a file.
pub(crate) fn read_start(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let failed = |error| cannot_read(path, &error);
    // Before opening, which waits for ever on a named pipe.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(not_a_file(path, metadata.is_dir()));
    }
    if metadata.len() > MAX_FILE {
        let cause = format!("the file is {} MiB long", metadata.len().div_ceil(1 << 20));
        return Err(Error::new(path, Problem::new("too-large", cause, "Glotona reads at most 256 MiB.")));
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len().min(limit) as usize).map_err(|error| failed(error.into()))?;
    File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}

/// As [`read`], for a file that need not exist.
pub(crate) fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match read(path) {
        Err(error) if error.code() == "not-found" => Ok(None),
        other => other.map(Some),
    }
}

/// Replaces or creates a file. Its folder must exist: see [`create_folder`].
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let failed = |error| cannot_write(path, &error);
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(not_a_file(path, true)),
        // A rename would put a file in place of the device or pipe.
        Ok(old) if !old.is_file() => return fs::write(path, bytes).map_err(failed),
        Ok(old) if old.permissions().readonly() => return Err(failed(ErrorKind::PermissionDenied.into())),
        _ => {}
    }
    // A link stays a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut file = AtomicWriteFile::open(target).map_err(failed)?;
    file.write_all(bytes).and_then(|()| file.commit()).map_err(failed)
}

/// Makes a folder, and those above it, unless it exists.
pub(crate) fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))
}

fn not_a_file(path: &Path, is_folder: bool) -> Error {
    let cause = if is_folder { "this is a folder" } else { "this is a device or a pipe" };
    Error::new(path, Problem::new("not-a-file", cause, "Name an ordinary file."))
}

pub(crate) fn cannot_read(path: &Path, error: &io::Error) -> Error {
    let problem = match error.kind() {
        ErrorKind::NotFound => Problem::new("not-found", "no such file or folder", "Check the name."),
        _ => {
            Problem::new("unreadable", format!("cannot read it: {error}"), "Check its name and permissions.")
        }
    };
    Error::new(path, problem)
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let remedy = match error.kind() {
        ErrorKind::NotFound => "Create its folder first, or choose another place.",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Free some space, or choose another place.",
        _ => "Check that you may write there, or choose another place.",
    };
    Error::new(path, Problem::new("unwritable", format!("cannot write it: {error}"), remedy))
}

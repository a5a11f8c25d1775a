//! The real file system. This is the only part of `storage` that uses `std::fs`.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::file_system::{EntryType, FileSystem, Lock, Metadata};

const TEMPORARY_PREFIX: &str = ".glotona-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;

pub(crate) struct Disk;

impl FileSystem for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path)?;
        let entry_type = match metadata.file_type() {
            found if found.is_file() => EntryType::File,
            found if found.is_dir() => EntryType::Folder,
            _ => EntryType::Device,
        };
        Ok(Metadata { entry_type, length: metadata.len(), modified: metadata.modified().ok() })
    }

    fn read(&self, path: &Path, limit: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
        File::open(path)?.take(limit).read_to_end(bytes).map(drop)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match Destination::of(path)? {
            Destination::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Destination::Stream => File::options().append(true).open(path)?.write_all(bytes),
            Destination::File(target) => replace(&target, bytes),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        // Windows cannot lock a file that was opened only for appending.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network file systems have no locks. Saving without one is better than never saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(FileLock(file)))),
        }
    }

    fn remove_abandoned_files(&self, folder: &Path) {
        for path in self.list(folder).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(TEMPORARY_PREFIX)
                && name.ends_with(TEMPORARY_SUFFIX)
                && path.is_file()
                && let Ok(file) = File::open(&path)
                && file.try_lock().is_ok()
            {
                let _ = fs::remove_file(&path);
            }
        }
    }

    fn remove_folder_if_empty(&self, folder: &Path) {
        let _ = fs::remove_dir(folder);
    }

    fn program_folder(&self) -> Option<PathBuf> {
        // The program may have been started through a link.
        Some(self.canonicalize(&std::env::current_exe().ok()?).ok()?.parent()?.to_owned())
    }

    fn home_folder(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }
}

struct FileLock(File);

impl Drop for FileLock {
    /// Closing the file is not enough while a child process that is being started shares it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Where the bytes that are written to a path end up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Destination {
    /// The path is `-`, or leads to `/dev/stdout`.
    StandardOutput,
    /// A device, a pipe or a file descriptor, which is appended to and never replaced.
    Stream,
    /// An ordinary file, which need not exist yet. Links have been followed, so that they stay links.
    File(PathBuf),
}

impl Destination {
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::StandardOutput);
        }
        let mut target = path.to_owned();
        for _ in 0..MAX_LINKS {
            match target.strip_prefix("/dev/fd").or_else(|_| target.strip_prefix("/proc/self/fd")) {
                Ok(descriptor) if descriptor.as_os_str() == "1" => return Ok(Self::StandardOutput),
                Ok(_) => return Ok(Self::Stream),
                Err(_) => {}
            }
            match fs::read_link(&target) {
                Ok(next) => target = folder_of(&target).join(next),
                Err(_) => break,
            }
        }
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            // A rename would replace a read-only file without complaint.
            Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            Err(_) if names_a_folder(&target) => Err(ErrorKind::IsADirectory.into()),
            _ => Ok(Self::File(target)),
        }
    }

    /// Finds out whether a write would be allowed, and clears away what a killed one has left.
    pub(super) fn probe(&self) -> io::Result<()> {
        match self {
            Self::File(target) => {
                Disk.remove_abandoned_files(folder_of(target));
                temporary_file_beside(target).map(drop)
            }
            Self::StandardOutput | Self::Stream => Ok(()),
        }
    }
}

/// Whether a path ends in `/` or `/.`, which `Path` otherwise ignores.
fn names_a_folder(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    !path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fills a temporary file and renames it over the target, whose owner and permissions it takes.
fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = temporary_file_beside(target)?;
    let mut file = temporary.as_file();
    if let Ok(old) = fs::metadata(target) {
        // Only root may give a file away, and some file systems have no permissions at all.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(file, None, Some(old.gid())));
        }
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(FileLock(temporary.persist(target)?));
    // This makes the rename outlast a power cut, on the systems that can open a folder.
    let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// A hidden file that is locked while it is in use, which tells it from one that a killed process left behind.
///
/// Its name does not hold the target's, so that the target's may be as long as the system allows.
fn temporary_file_beside(target: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    loop {
        // By default only its owner could read the file, and an error would name it instead of the target.
        let temporary = builder.make_in(folder_of(target), |path| File::create_new(path))?;
        let _ = temporary.as_file().lock();
        // Another process may have taken it for abandoned just before it was locked.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

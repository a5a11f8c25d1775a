//! The one rule for whether a command's output may replace a file.

use std::path::{Path, PathBuf};

use super::disk::Destination;
use super::{Error, Store};
use crate::formats::detect::{self, Format};
use crate::formats::{picture, tiles};
use crate::level::{Code, Problem};

const REMEDY: &str = "Give the output another name.";

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputKind {
    Pack,
    Replay,
    /// A PNG that shows a level, as opposed to one that is a level.
    Picture,
    Gif,
    Backup,
    /// A sheet of tiles that nobody has painted on yet.
    TileTemplate,
    /// A level that nobody has drawn on yet. The editor's save removes the mark that tells this.
    GeneratedLevel,
}

impl OutputKind {
    /// Whether a file that starts with these bytes is an output of this kind. Its name does not count.
    fn matches(self, start: &[u8]) -> bool {
        let format = Format::of(Path::new(""), start);
        match self {
            Self::Pack => format == Format::Pack,
            Self::Replay => format == Format::Replay,
            Self::Picture => format == Format::Picture,
            Self::GeneratedLevel => picture::is_generated(start),
            Self::TileTemplate => tiles::is_unpainted_template(start),
            Self::Backup => format == Format::Backup,
            Self::Gif => start.starts_with(b"GIF8"),
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Pack => "a pack",
            Self::Replay => "a replay",
            Self::Picture => "a picture that Glotona drew",
            Self::TileTemplate => "an unpainted template",
            Self::Gif => "a GIF",
            Self::Backup => "a backup",
            Self::GeneratedLevel => "a PNG that generate wrote",
        }
    }
}

/// A place on the disk, or a stream, that a command has been cleared to write to.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    path: PathBuf,
    destination: Destination,
    /// The real path of the file whose content would be lost, unless the user has agreed to that.
    replaced: Option<PathBuf>,
}

impl Output {
    /// Checks that a path can be written and that nothing would be lost. Call it before the work begins.
    ///
    /// A new or empty file, a device and a pipe may always be written. Any other file is replaced only if it
    /// is an earlier output of the same kind, or with `force`.
    pub(crate) fn check(path: &Path, kind: OutputKind, force: bool) -> Result<Self, Error> {
        let store = Store::disk();
        let destination =
            Destination::of(path).and_then(|destination| destination.probe().map(|()| destination));
        let destination = destination.map_err(|error| Error::cannot_write(path, &error))?;
        let mut replaced = None;
        if !force && matches!(destination, Destination::File(_)) && store.exists(path) {
            match store.read_start(path, detect::START as u64) {
                Ok(start) if start.is_empty() => {}
                Ok(start) if kind.matches(&start) => replaced = store.canonicalize(path),
                _ => {
                    let cause = format!("this file is not {}, and would be lost", kind.noun());
                    return Err(Error::new(path, Problem::new(Code::Exists, cause, REMEDY)));
                }
            }
        }
        Ok(Self { path: path.to_owned(), destination, replaced })
    }

    /// Refuses to replace a file that is being read, and whose content the output will not include.
    pub(crate) fn protect(&self, input: &Path) -> Result<(), Error> {
        if self.replaced.is_none() || Store::disk().canonicalize(input) != self.replaced {
            return Ok(());
        }
        let cause = "this file is being read, and what it holds would be lost";
        Err(Error::new(&self.path, Problem::new(Code::SameFile, cause, REMEDY)))
    }

    /// Whether the bytes go to standard output, in which case the command should print nothing else there.
    pub(crate) fn is_standard_output(&self) -> bool {
        self.destination == Destination::StandardOutput
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        Store::disk().write(&self.path, bytes)
    }
}

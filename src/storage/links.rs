//! Keeping what arrives in a link, so that it opens like any other file.

use std::path::{Path, PathBuf};

use super::{Error, Source, Store, stem_for};
use crate::formats::link::{self, Shared};
use crate::snake::Replay;

/// What errors call a link, in place of a file's name.
const NAME: &str = "link";

/// The content of a link, once all of it has been checked.
pub(crate) struct Received {
    pub(crate) shared: Shared,
    /// The title of the pack, or the name of the run's level.
    title: String,
}

impl Received {
    pub(crate) fn from_link(text: &str) -> Result<Self, Error> {
        let failed = |problem| Error::new(Path::new(NAME), problem);
        let shared = link::decode(text).map_err(failed)?;
        let title = match &shared {
            Shared::Replay(bytes) => Replay::from_bytes(bytes).map_err(failed)?.level().name().to_owned(),
            Shared::Pack(bytes) => {
                let source = Source::from_pack(NAME, bytes)?;
                source.levels().try_for_each(|level| level.map(drop))?;
                source.title().to_owned()
            }
        };
        Ok(Self { shared, title })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.shared {
            Shared::Pack(bytes) | Shared::Replay(bytes) => bytes,
        }
    }
}

impl Store {
    /// Saves the pack or the replay in a link among the user's own, and returns its path.
    ///
    /// The name holds a checksum, so a link that is opened again makes no second copy.
    pub(crate) fn receive_link(&self, text: &str) -> Result<PathBuf, Error> {
        let received = Received::from_link(text)?;
        let (folder, extension) = match received.shared {
            Shared::Pack(_) => (self.dirs().levels().join("Shared with me"), "pack"),
            Shared::Replay(_) => (self.dirs().replays(), "replay"),
        };
        let stem = format!("{}-{:08x}", stem_for(&received.title), crc32fast::hash(received.bytes()));
        // The user may have edited an earlier copy.
        let mut paths = (0..).map(|marks| folder.join(format!("{stem}{}.{extension}", "_".repeat(marks))));
        let is_other = |path: &Path| self.read(path).is_ok_and(|bytes| bytes != received.bytes());
        let path = paths.find(|path| !is_other(path)).expect("the names never run out");
        if !self.exists(&path) {
            self.create_folder(&folder)?;
            self.write(&path, received.bytes())?;
        }
        Ok(path)
    }
}

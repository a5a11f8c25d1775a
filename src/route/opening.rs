//! What the editor and the import screen open on.

use std::path::PathBuf;

use crate::formats::import::guess::Facts;
use crate::formats::import::settings::ImportSettings;
use crate::level::Draft;
use crate::storage::PictureFile;
use crate::storage::autosave::UnsavedDrawing;
use crate::storage::document::LoadedDocument;

pub(crate) enum EditTarget {
    /// A level that belongs to no file, and that may be dropped without a question until it is changed.
    Scratch(Draft),
    /// A level that was made elsewhere, such as from a picture. Saving it asks for a file name.
    Unsaved(Draft),
    Loaded(LoadedDocument),
    /// A file that has yet to be read, at one of its levels.
    File {
        path: PathBuf,
        level: usize,
    },
    Autosave(UnsavedDrawing),
}

/// A picture, with a guess at the settings that it lacks.
pub(crate) struct GuessedPicture {
    pub(crate) picture: PictureFile,
    /// The picture's own settings, with the flags over them and the guesses beneath.
    pub(crate) own: ImportSettings,
    pub(crate) facts: Facts,
}

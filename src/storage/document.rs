//! Opening and saving what the editor edits, without ever overwriting something unasked.

use std::path::{Path, PathBuf};

use super::{Error, Overrides, Stamp, Store};
use crate::editor::Document;
use crate::formats::detect;
use crate::formats::import::name_from;
use crate::level::{Draft, Level, Problem};

/// The two ways to save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    /// A PNG and a TOML: one level, finished or not.
    Image,
    Pack,
}

impl Container {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        [Self::Image, Self::Pack]
            .into_iter()
            .find(|container| detect::extension(path) == container.extension())
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Image => "png",
            Self::Pack => "pack",
        }
    }
}

/// The file that a document came from, or was last saved to.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    /// How the file was then, if that is known.
    pub(crate) stamp: Option<Stamp>,
}

impl Origin {
    /// Whether saving to this file would keep the whole document.
    pub(crate) fn can_hold(&self, document: &Document) -> bool {
        match Container::of(&self.path) {
            Some(Container::Image) => document.drafts().len() == 1,
            container => container.is_some(),
        }
    }
}

/// A document as it is on disk.
#[derive(Clone, Debug)]
pub(crate) struct LoadedDocument {
    pub(crate) document: Document,
    pub(crate) origin: Origin,
    /// What may have been misread, in a file of one level.
    pub(crate) warnings: Vec<Problem>,
}

impl Store {
    /// Opens any source. Its levels need not be valid, but every one must be readable.
    pub(crate) fn open_document(&self, path: &Path) -> Result<LoadedDocument, Error> {
        let origin = Origin { path: path.to_owned(), stamp: Some(Stamp::of(self, path)) };
        let source = self.open_levels(path, &Overrides::default())?;
        let drafts = (0..source.len()).map(|index| Ok(source.reading(index)?.draft));
        let drafts = drafts.collect::<Result<Vec<_>, Error>>()?;
        let is_lone_level = source.len() == 1 && !source.is_packed(0);
        let title = if is_lone_level { "" } else { source.title() };
        let document = Document::new(title.to_owned(), drafts).expect("a source is never empty");
        Ok(LoadedDocument {
            document,
            origin,
            warnings: if is_lone_level { source.warnings(0) } else { Vec::new() },
        })
    }
}

impl LoadedDocument {
    /// A draft named after a file that does not exist yet, and that it will be saved to.
    pub(crate) fn planned(store: &Store, path: &Path, draft: Draft) -> Self {
        let document = Document::of(draft.with_name(name_from(path.file_stem().unwrap_or_default())));
        let origin = Origin { path: path.to_owned(), stamp: Some(Stamp::of(store, path)) };
        Self { document, origin, warnings: Vec::new() }
    }
}

/// What the user has agreed to, should the file exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    None,
    Replace,
    /// Put the document's levels after those of the pack that is there.
    Append,
}

/// Why nothing was saved.
#[derive(Debug)]
pub(crate) enum SaveError {
    /// Another file has that name.
    Taken,
    /// The document's own file may not be as it was.
    Changed,
    /// The image has colours, or a scale, that a level's plain PNG would destroy.
    Artwork,
    /// A pack takes valid levels only.
    Unfinished {
        index: usize,
        problem: Problem,
    },
    Failed(Error),
}

impl From<Error> for SaveError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A request to save a document.
pub(crate) struct Save {
    pub(crate) document: Document,
    /// The draft that an image takes.
    pub(crate) current: usize,
    pub(crate) origin: Option<Origin>,
    pub(crate) path: PathBuf,
    pub(crate) overwrite: Overwrite,
}

impl Save {
    /// Returns what the file now holds.
    pub(crate) fn run(mut self, store: &Store) -> Result<LoadedDocument, SaveError> {
        self.name_after_file();
        let document = match Container::of(&self.path) {
            Some(Container::Pack) => self.write_pack(store)?,
            _ => self.write_image(store)?,
        };
        let origin = Origin { path: self.path.clone(), stamp: Some(Stamp::of(store, &self.path)) };
        Ok(LoadedDocument { document, origin, warnings: Vec::new() })
    }

    /// Names an unnamed level after its file, so that the picker is not full of levels called Untitled.
    fn name_after_file(&mut self) {
        let stem = name_from(self.path.file_stem().unwrap_or_default());
        if let [only] = self.document.drafts()
            && only.name == Draft::NO_NAME
            && !stem.eq_ignore_ascii_case(Draft::NO_NAME)
            && self.overwrite != Overwrite::Append
            && self.origin.as_ref().is_none_or(|origin| origin.path != self.path)
        {
            let named = Draft::clone(only).with_name(stem);
            self.document = Document::new(self.document.title().to_owned(), [named]).expect("it has a draft");
        }
    }

    fn write_image(&self, store: &Store) -> Result<Document, SaveError> {
        let draft = &self.document.drafts()[self.current];
        self.prepare_destination(store)?;
        store.save_draft(&self.path, draft)?;
        let is_whole = self.document.drafts().len() == 1;
        Ok(if is_whole { self.document.clone() } else { Document::of(Draft::clone(draft)) })
    }

    fn write_pack(&self, store: &Store) -> Result<Document, SaveError> {
        let checked = self.document.drafts().iter().enumerate().map(|(index, draft)| {
            let unfinished =
                |problems: &[Problem]| SaveError::Unfinished { index, problem: problems[0].clone() };
            Draft::clone(draft).check().map_err(|invalid| unfinished(invalid.problems()))
        });
        let levels = checked.collect::<Result<Vec<_>, _>>()?;
        self.prepare_destination(store)?;
        if self.overwrite == Overwrite::Append {
            let there = store.open_levels(&self.path, &Overrides::default())?;
            let all = there.levels().chain(levels.into_iter().map(Ok)).collect::<Result<Vec<_>, _>>()?;
            store.save_pack(&self.path, there.title(), &all)?;
            let document = Document::new(there.title().to_owned(), all.iter().map(Level::to_draft));
            return Ok(document.expect("a source is never empty"));
        }
        let stem = name_from(self.path.file_stem().unwrap_or_default());
        let title = Some(self.document.title()).filter(|title| !title.is_empty()).unwrap_or(&stem);
        store.save_pack(&self.path, title, &levels)?;
        Ok(self.document.clone())
    }

    /// Refuses to go on if that could destroy something, and makes the folder.
    fn prepare_destination(&self, store: &Store) -> Result<(), SaveError> {
        if self.overwrite == Overwrite::None && store.is_file(&self.path) {
            let own = self.origin.as_ref().filter(|origin| origin.path == self.path);
            if Container::of(&self.path) == Some(Container::Image) && is_artwork(store, &self.path) {
                return Err(SaveError::Artwork);
            }
            if own.ok_or(SaveError::Taken)?.stamp != Some(Stamp::of(store, &self.path)) {
                return Err(SaveError::Changed);
            }
        }
        Ok(self.path.parent().map_or(Ok(()), |folder| store.create_folder(folder))?)
    }
}

fn is_artwork(store: &Store, path: &Path) -> bool {
    store
        .open_levels(path, &Overrides::default())
        .and_then(|source| source.reading(0))
        .is_ok_and(|reading| reading.is_artwork)
}

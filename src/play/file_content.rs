//! What a file holds, which decides the screen that it opens on.

use std::path::Path;

use crate::formats::import::guess::{self, Facts};
use crate::formats::import::is_misreading;
use crate::level::{Fix, Problem, ProblemKind};
use crate::route::GuessedPicture;
use crate::snake::Replay;
use crate::storage::backup::Backup;
use crate::storage::{
    Error, FileKind, Overrides, PictureFile, Source, Store, identify, open_levels, open_picture,
};

pub(crate) enum Content {
    Levels(Source),
    Picture(Box<GuessedPicture>),
    Replay(Replay),
    Backup(Box<Backup>),
}

impl Content {
    /// This is slow, so it belongs in a job.
    pub(crate) fn read(store: &Store, file: &Path, flags: &Overrides) -> Result<Self, Error> {
        match identify(store, file)? {
            FileKind::Replay => {
                return Replay::from_bytes(&store.read(file)?)
                    .map(Self::Replay)
                    .map_err(|why| Error::new(file, why));
            }
            FileKind::Backup => return Ok(Self::Backup(Box::new(Backup::open(store, file)?))),
            _ => {}
        }
        let levels = open_levels(store, file, flags);
        let is_clean = levels.as_ref().is_ok_and(|source| !is_misread(source));
        // If the picture does not open either, the error about its levels says why.
        if !is_clean && let Ok(Some(picture)) = open_picture(store, file) {
            return Ok(Self::Picture(Box::new(guess_settings(picture, flags))));
        }
        levels.map(Self::Levels)
    }
}

/// Whether a file is a picture that opens on the import screen. This is slow, so it belongs in a job.
pub(crate) fn needs_import(store: &Store, file: &Path) -> bool {
    matches!(Content::read(store, file, &Overrides::default()), Ok(Content::Picture(_)))
}

/// Whether a file that gives these levels is better shown on the import screen, if it is a picture.
fn is_misread(source: &Source) -> bool {
    let is_maze = |warning: &Problem| {
        (warning.kind(), warning.fix()) == (ProblemKind::DeadEnds, Some(Fix::OpenDeadEnds))
    };
    source.reading(0).is_some_and(|import| {
        let mut kinds = import.warnings.iter().map(Problem::kind);
        // A painter's mistakes are mended in the paint program, with the level's faults in view.
        if import.is_painting {
            return kinds.any(|kind| matches!(kind, ProblemKind::Enlarged | ProblemKind::MostlyEmpty));
        }
        import.verdict.is_err()
            || import.warnings.iter().any(is_maze)
            || kinds.any(|kind| is_misreading(kind) && kind != ProblemKind::UnknownColours)
    })
}

/// Whether a source is one picture that was not drawn cell by cell, so that no single fix would mend it.
pub(crate) fn is_raw_picture(source: &Source) -> bool {
    let is_raw = |problem: &Problem| match problem.kind() {
        ProblemKind::NoObstacles | ProblemKind::MostlyEmpty => true,
        _ => matches!(problem.fix(), Some(Fix::Fit(_))),
    };
    source.len() == 1 && source.reading(0).is_some_and(|import| import.problems().any(is_raw))
}

fn guess_settings(picture: PictureFile, flags: &Overrides) -> GuessedPicture {
    let own = flags.0.clone().over(&picture.own);
    let stated = own.clone().over(&picture.folder);
    let own = own.import.over(&guess::settings(&picture.drawing, &stated));
    let facts = Facts::of(&picture.drawing, &own.clone().over(&picture.folder.import));
    GuessedPicture { picture, own, facts }
}

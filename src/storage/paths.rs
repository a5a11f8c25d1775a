//! Paths that mean something to the user.

use std::path::{Path, PathBuf};

use super::Error;
use super::folder::Listing;
use crate::level::Problem;

/// The user's home folder, and the one that the program was started in.
pub(crate) fn usual_places() -> (Option<PathBuf>, Option<PathBuf>) {
    (std::env::home_dir(), std::env::current_dir().ok())
}

/// Guards against a slip such as `render cave.png -o cave.png`, which would destroy the level.
pub(crate) fn refuse_to_replace_source(output: &Path, sources: &[PathBuf]) -> Result<(), Error> {
    let Ok(existing) = output.canonicalize() else { return Ok(()) };
    let files_of =
        |source: &PathBuf| Listing::of(source).map_or(vec![source.clone()], |listing| listing.files);
    if sources.iter().flat_map(files_of).any(|file| file.canonicalize().is_ok_and(|file| file == existing)) {
        let problem =
            Problem::new("same-file", "it is being read, and would be lost", "Give the output another name.");
        return Err(Error::new(output, problem));
    }
    Ok(())
}

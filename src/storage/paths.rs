//! Paths that mean something to the user.

use std::path::{Path, PathBuf};

use super::Error;
use super::folder::Listing;
use crate::level::{Code, Problem};

/// Guards against a slip such as `render cave.png -o cave.png`, which would destroy the level.
pub(crate) fn refuse_to_replace_source(output: &Path, sources: &[PathBuf]) -> Result<(), Error> {
    let Ok(existing) = output.canonicalize() else { return Ok(()) };
    let files_of = |source: &PathBuf| {
        Listing::of(&super::Store::disk(), source).map_or(vec![source.clone()], |listing| listing.files)
    };
    if sources.iter().flat_map(files_of).any(|file| file.canonicalize().is_ok_and(|file| file == existing)) {
        let problem = Problem::new(
            Code::SameFile,
            "it is being read, and would be lost",
            "Give the output another name.",
        );
        return Err(Error::new(output, problem));
    }
    Ok(())
}

//! `--record FILE`

use std::path::Path;

use super::failure::{Outcome, tell};
use super::source_args::{SourceArgs, shown};
use crate::snake::Replay;
use crate::storage::{self, Store};

/// Finds out before the game, rather than after it, that its replay would be lost or would replace the level.
pub(super) fn check_destination(path: Option<&Path>, source: &SourceArgs) -> Outcome {
    let Some(path) = path else { return Ok(()) };
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        Store::disk().list(folder)?;
    }
    Ok(storage::refuse_to_replace_source(path, source.path.as_slice())?)
}

pub(super) fn save(path: &Path, replay: &Replay) -> Outcome {
    Store::disk().write(path, &replay.to_bytes())?;
    if replay.is_full() {
        tell(format_args!("warning: {}: a replay holds only the first 10,000,000 moves", shown(path)));
    }
    Ok(())
}

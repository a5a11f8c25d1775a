//! `--record FILE`

use std::path::Path;

use super::failure::{Outcome, tell};
use super::output::{Force, OutputKind};
use super::source_args::{SourceArgs, shown};
use crate::snake::Replay;
use crate::storage::Store;

/// Finds out before the game, rather than after it, whether its replay may be written.
pub(super) fn check_destination(path: Option<&Path>, force: Force, source: &SourceArgs) -> Outcome {
    if let Some(path) = path {
        force.check(path, OutputKind::Replay, source.path.as_slice())?;
    }
    Ok(())
}

/// Writes a replay to a path that [`check_destination`] has passed.
pub(super) fn save(path: &Path, replay: &Replay) -> Outcome {
    Store::disk().write(path, &replay.to_bytes())?;
    if replay.is_full() {
        tell(format_args!("warning: {}: a replay holds only the first 10,000,000 moves", shown(path)));
    }
    Ok(())
}

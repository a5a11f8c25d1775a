//! `--record FILE`

use std::path::{Path, PathBuf};

use super::failure::CliResult;
use super::messages::{print_warning, printable_path};
use super::output::{Force, OutputKind};
use crate::snake::Replay;
use crate::storage::{Output, Store};

/// Finds out before the game, rather than after it, whether its replay may be written. It is for commands whose
/// only output is the replay.
pub(super) fn check_destination(
    path: Option<&Path>,
    force: Force,
    inputs: &[PathBuf],
) -> CliResult<Option<Output>> {
    force.require_output(path.is_some(), "--record")?;
    force.check_optional(path, OutputKind::Replay, inputs)
}

/// Writes a replay to a path that has been checked.
pub(super) fn save(path: &Path, replay: &Replay) -> CliResult {
    Store::disk().write(path, &replay.to_bytes())?;
    if replay.is_full() {
        print_warning(format_args!(
            "{}: a replay holds only the first 10,000,000 moves",
            printable_path(path)
        ));
    }
    Ok(())
}

//! Flags that would have no effect, given the rest of the command line. None is ignored in silence.
//!
//! A `circumstance` completes the sentence "FLAG has no effect", as in "without --record".

use super::failure::{CliResult, Failure};
use super::messages::print_warning;

pub(super) fn refuse_if(is_unused: bool, flag: &str, circumstance: &str) -> CliResult {
    if is_unused {
        return Err(Failure::Usage(format!("{flag} has no effect {circumstance}\n  Leave it out.")));
    }
    Ok(())
}

/// For a command line that an earlier release accepted, and which must therefore keep working.
pub(super) fn warn_if(is_unused: bool, flag: &str, circumstance: &str) {
    if is_unused {
        print_warning(format_args!("{flag} has no effect {circumstance}"));
    }
}

//! Refusing a flag that would have no effect, given the rest of the command line.
//!
//! A `circumstance` completes the sentence "FLAG has no effect", as in "without --record".

use super::failure::{CliResult, Failure};

pub(super) fn refuse_if(is_unused: bool, flag: &str, circumstance: &str) -> CliResult {
    if is_unused {
        return Err(Failure::Usage(format!("{flag} has no effect {circumstance}\n  Leave it out.")));
    }
    Ok(())
}

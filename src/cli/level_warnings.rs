//! Printing the warnings about levels, and about the files in a folder that were skipped.

use super::advice::describe;
use super::messages::{eprint_line, printable_path};
use crate::level::{Level, Problem};
use crate::storage::{Error, PassedOver, Source};

/// Checks a level. Its warnings are printed first, because they may explain an error.
pub(super) fn level_with_warnings(source: &Source, index: usize) -> Result<Level, Error> {
    let import = source.import(index)?;
    print_level_warnings(source, index, &import.warnings);
    source.level_in(index, &import)
}

pub(super) fn print_level_warnings(source: &Source, index: usize, warnings: &[Problem]) {
    for warning in warnings {
        print_with_code(&source.error_about(index, vec![warning.clone()]));
    }
}

fn print_with_code(warning: &Error) {
    eprint_line(format_args!("warning[{}]: {}", warning.code(), describe(warning)));
}

/// Prints a warning about a skipped file that looks as if it was meant to be a level.
pub(super) fn warn_of_near_miss(file: &PassedOver) {
    if let Some(warning) = file.warning() {
        print_with_code(&warning);
    }
}

/// Says why a file was skipped, whether or not that is worth a warning.
pub(super) fn report_passed_over(file: &PassedOver) {
    match file.warning() {
        Some(warning) => print_with_code(&warning),
        None => eprint_line(format_args!("passed over {}: {}", printable_path(&file.path), file.reason)),
    }
}

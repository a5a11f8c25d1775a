//! Writing to standard error, and wording that several commands share.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if the stream is closed.
pub(super) fn eprint_line(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn print_warning(text: impl Display) {
    eprint_line(format_args!("warning: {text}"));
}

pub(super) fn print_error(text: impl Display) {
    eprint_line(format_args!("error: {text}"));
}

/// A number and its noun, such as "1 level" or "2 levels".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A path without the control characters that could send commands to a terminal.
pub(super) fn printable_path(path: &Path) -> String {
    crate::level::printable(&path.to_string_lossy())
}

//! How a command ends: its message and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use super::advice;
use crate::level::Code;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    /// The input or the machine is at fault. The text gives the file, the cause and the remedy.
    Fault(String),
    /// As `Fault`, when the command has already said why.
    Reported,
    /// The command line itself is wrong.
    Usage(String),
    /// Whoever was reading the output has gone.
    ClosedPipe,
}

/// For the standard streams only: errors about files name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Fault(format!("cannot use standard input or output: {error}")),
        }
    }
}

impl From<crate::storage::Error> for Failure {
    fn from(error: crate::storage::Error) -> Self {
        if error.kind() == Code::ClosedPipe {
            Self::ClosedPipe
        } else {
            Self::Fault(advice::describe(&error))
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a closed stream.
pub(super) fn tell(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Fault(message)) => {
            tell(format_args!("error: {message}"));
            ExitCode::FAILURE
        }
        Err(Failure::Usage(message)) => {
            tell(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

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

/// Shows an error in a message box if the program was started by a double click, when nobody would see it otherwise.
#[cfg(windows)]
#[expect(unsafe_code, reason = "it is one call to Windows, which needs no crate")]
fn show_if_no_console(message: &str) {
    use std::os::windows::io::AsRawHandle;

    const MB_ICONERROR: u32 = 0x10;
    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: isize, text: *const u16, title: *const u16, kind: u32) -> i32;
    }
    if io::stderr().as_raw_handle().is_null() {
        let [text, title] =
            [message, "Glotona"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end with a zero, and outlive the call.
        unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}

pub(super) fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Fault(message)) => {
            tell(format_args!("error: {message}"));
            #[cfg(windows)]
            show_if_no_console(&message);
            ExitCode::FAILURE
        }
        Err(Failure::Usage(message)) => {
            tell(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

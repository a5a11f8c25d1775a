//! `--force`, which every command that writes a file takes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome};
use crate::storage::Output;
pub(super) use crate::storage::OutputKind;

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(super) struct Force {
    /// Replace the output file whatever it holds
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Clears a path for writing, before the work begins. None of `inputs` may be replaced.
    pub(super) fn check(self, path: &Path, kind: OutputKind, inputs: &[PathBuf]) -> Outcome<Output> {
        let output = Output::check(path, kind, self.force)?;
        for input in inputs {
            output.protect(input)?;
        }
        if path.as_os_str() == "-" && !self.force && io::stdout().is_terminal() {
            let remedy = "Send standard output to a file or a pipe, or pass --force.";
            return Err(Failure::Fault(format!("-: binary data would garble the terminal\n  {remedy}")));
        }
        Ok(output)
    }
}

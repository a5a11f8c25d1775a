//! `glotona completions`

use std::io::{self, Write};

use super::failure::CliResult;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    glotona completions bash > ~/.local/share/bash-completion/completions/glotona\n  \
    glotona completions fish > ~/.config/fish/completions/glotona.fish")]
pub(super) struct Args {
    /// The shell to write them for
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args, mut program: clap::Command) -> CliResult {
    // The script goes to memory first, because the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "glotona", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

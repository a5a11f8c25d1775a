//! The command line as a whole: its manual, its completions and its flags.

mod flags;
mod manual;

use std::process::Command;

fn glotona() -> Command {
    Command::new(env!("CARGO_BIN_EXE_glotona"))
}

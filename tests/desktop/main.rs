//! How the program meets the system: the shell, the manual and the sound server.

mod manual;
#[cfg(all(target_os = "linux", feature = "window"))]
mod sound;

use std::process::Command;

fn glotona() -> Command {
    Command::new(env!("CARGO_BIN_EXE_glotona"))
}

//! The command line: one file for each command.

mod failure;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    failure::exit_code(dispatch(Cli::parse()))
}

fn dispatch(cli: Cli) -> failure::Outcome {
    match cli.command {
        None => Ok(()),
        Some(command) => match command {},
    }
}

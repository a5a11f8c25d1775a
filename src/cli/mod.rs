//! The command line: one file for each command.

mod board;
mod board_game;
mod failure;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a board game
    Board(board::Args),
    /// Give the value of a board game's position, and of each move
    Solve(solve::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    failure::exit_code(dispatch(Cli::parse()))
}

fn dispatch(cli: Cli) -> failure::Outcome {
    match cli.command {
        None => Ok(()),
        Some(command) => match command {
            Command::Board(args) => board::run(&args),
            Command::Solve(args) => solve::run(&args),
        },
    }
}

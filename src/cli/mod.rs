//! The command line: one file for each command.

mod board;
mod board_game;
mod check;
mod failure;
mod pack;
mod progress;
mod show;
mod solve;
mod source;
mod unpack;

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
    /// Make a pack of levels
    Pack(pack::Args),
    /// Write a PNG and a TOML for each level of a pack
    Unpack(unpack::Args),
    /// Describe levels, and say what is wrong with them
    Check(check::Args),
    /// Print a level's map as it was read, in rows of # and .
    Show(show::Args),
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
            Command::Pack(args) => pack::run(&args),
            Command::Unpack(args) => unpack::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Board(args) => board::run(&args),
            Command::Solve(args) => solve::run(&args),
        },
    }
}

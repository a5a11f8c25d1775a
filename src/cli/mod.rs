//! The command line: one file for each command.

mod autopilot;
mod board;
mod board_game;
mod check;
pub(crate) mod drive;
mod failure;
mod game_json;
mod pack;
mod progress;
mod record;
mod replay;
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
    /// Play Snake by standard input and output, for bots in any language
    Drive(drive::Args),
    /// Let the computer play a level, with no window
    Autopilot(autopilot::Args),
    /// Check a replay
    Replay(replay::Args),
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
            Command::Drive(args) => drive::run(&args),
            Command::Autopilot(args) => autopilot::run(&args),
            Command::Replay(args) => replay::run(&args),
            Command::Board(args) => board::run(&args),
            Command::Solve(args) => solve::run(&args),
        },
    }
}

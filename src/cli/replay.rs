//! `glotona replay`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::failure::Outcome;
use super::game_json::{State, print_line};
use super::source::counted;
use crate::formats;
use crate::snake::{End, Game, Pilot, Replay};
use crate::storage::{Error, files};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  glotona replay best.replay --json")]
pub(super) struct Args {
    /// A replay, as --record writes it
    file: PathBuf,
    /// Play it through with no window, and print its last state and its moves
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (replay, game) = open(&args.file)?;
    if args.json {
        return Ok(print_json(&replay, &game)?);
    }
    let (name, moves) = (replay.level().name(), counted(replay.moves().len(), "move"));
    let end = game.end().map_or("unfinished", End::name);
    Ok(writeln!(io::stdout(), "{name}: {} points in {moves} ({end})", game.score())?)
}

/// A proven replay, and its game after the last move.
fn open(path: &Path) -> Result<(Replay, Game), Error> {
    formats::replay::read(&files::read(path)?).map_err(|problem| Error::new(path, problem))
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    state: State<'a>,
    level: &'a str,
    seed: u64,
    speed: f64,
    pilot: &'static str,
    moves: String,
}

fn print_json(replay: &Replay, game: &Game) -> io::Result<()> {
    let report = Report {
        state: State::of(game),
        level: replay.level().name(),
        seed: replay.seed(),
        speed: replay.speed().per_second(),
        pilot: match replay.pilot() {
            Pilot::Person => "person",
            Pilot::Autopilot => "autopilot",
        },
        moves: replay.moves().iter().map(|&heading| ['w', 'a', 's', 'd'][heading as usize]).collect(),
    };
    print_line(&mut BufWriter::new(io::stdout().lock()), &report)
}

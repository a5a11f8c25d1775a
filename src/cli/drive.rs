//! `glotona drive`

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::{Failure, Outcome};
use super::game_json::{State, print_line};
use super::output::Force;
use super::record;
use super::source_args::SourceArgs;
use crate::grid::Heading;
use crate::level::{Level, printable};
use crate::random::fresh_seed;
use crate::snake::{Game, Pilot, Replay};

/// No command is near this long, so a longer line is refused without waiting for its end.
const MAX_LINE: usize = 64;

#[derive(clap::Args)]
#[command(
    after_help = "It prints the level and then the state as lines of JSON. Each line that it reads is one move:\n\
    w, a, s, d, up, left, down, right, or nothing to go straight on.\n\n\
    Examples:\n  printf 'd\\nd\\nw\\n' | glotona drive --seed 1\n  glotona drive cave.png --record cave.replay"
)]
pub(super) struct Args {
    /// Decides where the eggs fall [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let level = args.source.one_level()?;
    record::check_destination(args.record.as_deref(), args.force, &args.source)?;
    let mut game = Game::new(&level, args.seed.unwrap_or_else(fresh_seed));
    let mut replay = Replay::new(&level, game.seed(), level.speed(), Pilot::Autopilot);
    let outcome = converse(&mut game, &mut replay, io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    // The game of a bot that went wrong is the one most worth watching.
    if let Some(path) = &args.record {
        replay.finish(&game);
        record::save(path, &replay)?;
    }
    outcome
}

/// Drives a game with `input`, and says whether every line of it was understood. For fuzzing.
pub(crate) fn drive_with(level: &Level, seed: u64, input: &[u8]) -> bool {
    let mut replay = Replay::new(level, seed, level.speed(), Pilot::Autopilot);
    converse(&mut Game::new(level, seed), &mut replay, input, io::sink()).is_ok()
}

#[derive(Serialize)]
struct LevelLine<'a> {
    name: &'a str,
    width: u16,
    height: u16,
    eggs: u8,
    speed: f64,
    target: Option<u64>,
    seed: u64,
    rows: Vec<&'a str>,
}

fn print_opening(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let (level, map) = (game.level(), game.level().obstacles().to_string());
    let opening = LevelLine {
        name: level.name(),
        width: level.torus().width(),
        height: level.torus().height(),
        eggs: level.eggs(),
        speed: level.speed().per_second(),
        target: level.target(),
        seed: game.seed(),
        rows: map.lines().collect(),
    };
    print_line(out, &opening)
}

fn converse(game: &mut Game, replay: &mut Replay, mut input: impl BufRead, mut out: impl Write) -> Outcome {
    print_opening(&mut out, game)?;
    let mut line = Vec::new();
    loop {
        print_line(&mut out, &State::of(game))?;
        line.clear();
        if game.end().is_some() || input.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let heading = command(&line, game.heading()).ok_or_else(|| not_a_move(&line, game.tick() + 1))?;
        game.step(heading);
        replay.record(heading);
    }
}

fn command(line: &[u8], straight_on: Heading) -> Option<Heading> {
    match line.trim_ascii() {
        _ if line.len() >= MAX_LINE => None,
        [] => Some(straight_on),
        [key] => {
            b"wasd".iter().position(|known| known.eq_ignore_ascii_case(key)).map(|way| Heading::ALL[way])
        }
        name => Heading::from_name(str::from_utf8(name).ok()?),
    }
}

fn not_a_move(line: &[u8], number: u64) -> Failure {
    let text = printable(&String::from_utf8_lossy(line.trim_ascii_end()));
    let more = if line.len() >= MAX_LINE { "..." } else { "" };
    let remedy = "Send w, a, s, d, up, left, down or right, or an empty line to go straight on.";
    Failure::Fault(format!("standard input: line {number} is not a move: \"{text}{more}\"\n  {remedy}"))
}

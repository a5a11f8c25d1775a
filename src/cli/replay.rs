//! `glotona replay`

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::failure::{Failure, Outcome, tell};
use super::game_json::{State, print_line};
use super::output::{Force, OutputKind};
use super::progress::Progress;
use super::source_args::shown;
use super::window::{self, Fullscreen};
use crate::app::screens::ReplayViewer;
use crate::app::views::pictures::ReplayAnimation;
use crate::formats;
use crate::formats::animation::Animation;
use crate::gfx::Sprite;
use crate::snake::{Game, Pilot, Playback, Replay};
use crate::storage::{Error, Store};

const FRAME_HUNDREDTHS: u16 = 4;
const LONGEST_FILM_SECONDS: f64 = 300.0;
/// After the last move, for its effects to play out.
const LINGER: Duration = Duration::from_millis(900);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glotona replay best.replay\n  glotona replay best.replay --json\n  glotona replay best.replay --gif best.gif --to 200"
)]
pub(super) struct Args {
    /// A replay, as --record writes it
    file: PathBuf,
    /// Play it through with no window, and print its last state and its moves
    #[arg(long)]
    json: bool,
    /// Export it as an animation, with no window
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// The move that the animation starts after
    #[arg(long, value_name = "MOVE", default_value_t = 0, requires = "gif")]
    from: u64,
    /// The move that the animation ends with [default: the last, or after five minutes]
    #[arg(long, value_name = "MOVE", requires = "gif")]
    to: Option<u64>,
    #[command(flatten)]
    fullscreen: Fullscreen,
}

pub(super) fn run(args: &Args) -> Outcome {
    if !args.json && args.gif.is_none() {
        return watch(&args.file, args.fullscreen);
    }
    let (replay, game) = open(&args.file)?;
    if let Some(gif) = &args.gif {
        let output = args.force.check(gif, OutputKind::Gif, std::slice::from_ref(&args.file))?;
        output.write(&animate(film(&replay, args)?))?;
    }
    if args.json {
        print_json(&replay, &game)?;
    }
    Ok(())
}

pub(super) fn watch(file: &Path, fullscreen: Fullscreen) -> Outcome {
    let (replay, _) = open(file)?;
    window::open(fullscreen, |cx| cx.push_with(|cx| ReplayViewer::new(replay, cx)))
}

fn film(replay: &Replay, args: &Args) -> Outcome<ReplayAnimation> {
    let (moves, longest) =
        (replay.moves().len() as u64, (replay.speed().per_second() * LONGEST_FILM_SECONDS) as u64);
    let last = args.to.unwrap_or(moves).min(moves);
    if args.from > last {
        let file = shown(&args.file);
        return Err(Failure::Fault(format!(
            "{file}: --from is {}, past the end\n  Choose from 0 to {last}.",
            args.from
        )));
    }
    let shown_last = last.min(args.from + longest);
    if shown_last < last {
        tell(format_args!(
            "warning: an animation holds five minutes, so this one ends at move {shown_last} of {moves}"
        ));
        tell("  Choose the stretch with --from and --to.");
    }
    Ok(ReplayAnimation::new(Playback::new(replay.clone()), args.from, shown_last))
}

fn animate(mut film: ReplayAnimation) -> Vec<u8> {
    let frame_time = Duration::from_millis(10 * u64::from(FRAME_HUNDREDTHS));
    let frames = (film.length() + LINGER).div_duration_f64(frame_time).ceil() as u32;
    let (mut animation, progress) = (
        Animation::new(ReplayAnimation::SIZE.w as u16, ReplayAnimation::SIZE.h as u16),
        Progress::new("drawing", frames as usize),
    );
    for index in 0..frames {
        animation.add(
            Sprite::drawn(ReplayAnimation::SIZE, |frame| film.draw(frame_time * index, frame)).rgba(),
            FRAME_HUNDREDTHS,
        );
        progress.step();
    }
    animation.finish()
}

/// A proven replay, and its game after the last move.
fn open(path: &Path) -> Result<(Replay, Game), Error> {
    formats::replay::read(&Store::disk().read(path)?).map_err(|problem| Error::new(path, problem))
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

//! `glotona render`

use std::path::PathBuf;

use super::failure::CliResult;
use super::output::{Force, OutputKind};
use super::source_args::SourceArgs;
use crate::formats::png_writer;
use crate::gfx::Sprite;
use crate::random::fresh_seed;
use crate::snake::{Round, Rules};
use crate::storage::Error;
use crate::view::pictures;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glotona render cave.png -o cave-picture.png\n  glotona render --level 7 --seed 1 -o seven.png"
)]
pub(super) struct Args {
    /// The picture to write, or - for standard output
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// Fixes where the eggs lie [default: a sprint's own course, or else random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> CliResult {
    let output = args.force.check(&args.output, OutputKind::Picture, args.source.path.as_slice())?;
    let level = args.source.one_level()?;
    let seed = level.mode().seed_for(&level, args.seed).unwrap_or_else(fresh_seed);
    let mut round = Round::new(&level, Rules::solo(level.mode(), &level, None), seed)
        .map_err(|problem| Error::new(args.source.path.clone().unwrap_or_default(), problem))?;
    round.work_out_payouts(usize::MAX);
    Ok(output.write(&png_of(&pictures::of_game(&round)))?)
}

pub(super) fn png_of(sprite: &Sprite) -> Vec<u8> {
    png_writer::encode(sprite.size().w as u32, sprite.size().h as u32, sprite.rgba())
}

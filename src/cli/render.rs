//! `glotona render`

use std::path::{Path, PathBuf};

use super::failure::Outcome;
use super::source_args::SourceArgs;
use crate::app::views::pictures;
use crate::formats::picture;
use crate::gfx::Sprite;
use crate::random::fresh_seed;
use crate::snake::Game;
use crate::storage::{self, Store};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  glotona render cave.png -o cave-picture.png\n  glotona render --level 7 --seed 1 -o seven.png"
)]
pub(super) struct Args {
    /// The picture to write
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// Fixes where the eggs lie [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut game = Game::new(&args.source.one_level()?, args.seed.unwrap_or_else(fresh_seed));
    game.search(usize::MAX);
    save(&args.output, &pictures::of_game(&game), args.source.path.as_slice())
}

/// Writes a picture of something that was read from `sources`.
pub(super) fn save(path: &Path, sprite: &Sprite, sources: &[PathBuf]) -> Outcome {
    storage::refuse_to_replace_source(path, sources)?;
    let bytes = picture::encode(sprite.size().w as u32, sprite.size().h as u32, sprite.rgba());
    Ok(Store::disk().write(path, &bytes)?)
}

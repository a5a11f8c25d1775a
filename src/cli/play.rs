//! `glotona play`, and `glotona` with a file or with nothing.

use std::path::{Path, PathBuf};

use super::failure::{Failure, Outcome};
use super::output::Force;
use super::record;
use super::source_args::{SourceArgs, level_with_warnings};
use super::window::{self, Fullscreen};
use crate::app::LevelSet;
use crate::app::screens::{self, Setup};

#[derive(clap::Args, Default)]
#[command(
    after_help = "Examples:\n  glotona play\n  glotona play cave.pack --fullscreen\n  glotona play --level 7 --seed 1 --record run.replay"
)]
pub(super) struct Args {
    #[command(flatten)]
    fullscreen: Fullscreen,
    /// Lay the same eggs in every run [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the last run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Watch the computer play
    #[arg(long)]
    autopilot: bool,
    #[command(flatten)]
    source: SourceArgs,
}

impl Args {
    pub(super) fn of_file(path: &Path, fullscreen: Fullscreen) -> Self {
        Self {
            fullscreen,
            source: SourceArgs { path: Some(path.to_owned()), ..SourceArgs::default() },
            ..Self::default()
        }
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    record::check_destination(args.record.as_deref(), args.force, &args.source)?;
    let (source, flags) = (args.source.open()?, &args.source.flags);
    let chosen = flags.chosen(&source)?;
    let level = (chosen.len() == 1).then_some(chosen.start);
    let fault = level.and_then(|index| level_with_warnings(&source, index).err());
    let path = args.source.path.as_ref().map(|path| std::path::absolute(path).unwrap_or(path.clone()));
    let level_set = LevelSet { source, path, overrides: flags.overrides()? };
    let setup =
        Setup { seed: args.seed, record: args.record.clone(), autopilot: args.autopilot, ..Setup::default() };
    // The window shows a faulty level with its remedy. Without one, the fault is what matters most.
    match (
        window::try_open(args.fullscreen, |cx| screens::open_level_set(level_set, level, setup, cx))?,
        fault,
    ) {
        (Ok(()), _) => Ok(()),
        (Err(_), Some(fault)) => Err(fault.into()),
        (Err(no_display), None) => Err(Failure::from(no_display)),
    }
}

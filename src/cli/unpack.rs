//! `glotona unpack`

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::{Outcome, tell};
use super::progress::Progress;
use super::source_args::{LevelFlags, counted, shown};
use crate::storage::{FileKind, Store, unpack};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glotona unpack mazes.pack -o mazes")]
pub(super) struct Args {
    /// A pack, or any other source of levels
    #[arg(value_name = "PACK")]
    pack: PathBuf,
    /// The folder to write to, which is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Overwrite files that are there already
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: LevelFlags,
}

pub(super) fn run(args: &Args) -> Outcome {
    let source = args.flags.open(Some(&args.pack), &args.flags.overrides()?)?;
    let levels = args.flags.chosen(&source)?.map(|index| {
        // Warnings about a packed level are for whoever packs it again.
        if source.is_packed(index) {
            source.level(index)
        } else {
            super::source_args::level_with_warnings(&source, index)
        }
    });
    let levels = levels.collect::<Result<Vec<_>, _>>()?;
    let progress = Progress::new("writing", levels.len());
    let written =
        unpack(&Store::disk(), &args.output, source.title(), &levels, args.force, &|| progress.step())?;
    drop(progress);

    let written: HashSet<_> = written.into_iter().collect();
    let there = Store::disk().browse(&args.output).unwrap_or_default();
    if let Some((other, _)) =
        there.iter().find(|(path, kind)| *kind == FileKind::Level && !written.contains(path))
    {
        tell(format_args!(
            "note: packing the folder will also take in its other levels, such as {}",
            shown(other)
        ));
    }
    Ok(writeln!(io::stdout(), "unpacked {} into {}", counted(levels.len(), "level"), shown(&args.output))?)
}

//! `glotona show`

use std::io::{self, BufWriter, Write};

use super::failure::Outcome;
use super::source_args::{SourceArgs, warn};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  glotona show cave.png --scale 8\n  glotona show --level 3 > third.txt")]
pub(super) struct Args {
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let source = args.source.open()?;
    let index = args.source.flags.chosen(&source)?.start;
    let reading = source.import(index)?;
    warn(&source, index, &reading.warnings);
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", reading.draft.obstacles)?;
    Ok(out.flush()?)
}

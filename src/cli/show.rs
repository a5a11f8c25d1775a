//! `glotona show`

use std::io::{self, BufWriter, Write};

use super::failure::CliResult;
use super::level_warnings::print_level_warnings;
use super::source_args::SourceArgs;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  glotona show cave.png --scale 8\n  glotona show --level 3 > third.txt")]
pub(super) struct Args {
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> CliResult {
    let source = args.source.open()?;
    let index = args.source.flags.chosen(&source)?.start;
    let import = source.import(index)?;
    print_level_warnings(&source, index, &import.warnings);
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", import.draft.obstacles)?;
    Ok(out.flush()?)
}

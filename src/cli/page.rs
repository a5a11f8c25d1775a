//! `glotona page`

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::CliResult;
use super::messages::printable_path;
use super::output::{Force, OutputKind};
use super::source_args::SourceArgs;
use crate::formats::page::PageLevels;
use crate::storage::{Store, page};
use crate::words::counted;

#[derive(clap::Args)]
#[command(after_help = "With no SOURCE and no flag for levels, the page opens at the title menu.\n\n\
    Examples:\n  glotona page caves/ -o caves.html\n  glotona page cave.png -o cave.html --template glotona.html")]
pub(super) struct Args {
    /// The page to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Any copy of the page, with or without levels [default: glotona.html beside the program or in the user's folder]
    #[arg(long, value_name = "PAGE")]
    template: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: SourceArgs,
}

pub(super) fn run(args: &Args) -> CliResult {
    // The template may be replaced, since the new page has all of it but its levels.
    let output = args.force.check(&args.output, OutputKind::Page, args.source.path.as_slice())?;
    let chosen = args.source.is_given().then(|| args.source.titled_levels()).transpose()?;
    let levels = chosen.as_ref().map(|(title, levels)| PageLevels::new(title, levels)).transpose()?;
    let store = Store::disk();
    output.write(&match &args.template {
        Some(template) => page::from_template(&store, template, levels.as_ref())?,
        None => page::make(&store, levels.as_ref())?,
    })?;
    if !output.is_standard_output() {
        let content = chosen.map_or("the game".to_owned(), |(_, levels)| counted(levels.len(), "level"));
        writeln!(io::stdout(), "put {content} into {}", printable_path(&args.output))?;
    }
    Ok(())
}

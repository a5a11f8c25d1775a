//! `glotona backup` and `glotona restore`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::{CliResult, Failure};
use super::messages::{print_error, printable_path};
use super::output::{Force, OutputKind};
use super::window::{self, Fullscreen};
use crate::app::screens;
use crate::storage::{Store, options};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glotona backup -o glotona.backup")]
pub(super) struct BackupArgs {
    /// The backup to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  glotona restore glotona.backup")]
pub(super) struct RestoreArgs {
    /// A backup from any copy of the game
    file: PathBuf,
}

pub(super) fn back_up(args: &BackupArgs) -> CliResult {
    let (store, output) = (Store::disk(), args.force.check(&args.output, OutputKind::Backup, &[])?);
    output.write(&store.back_up()?)?;
    if !output.is_standard_output() {
        writeln!(
            io::stdout(),
            "backed up {} into {}",
            printable_path(store.dirs().data()),
            printable_path(&args.output)
        )?;
    }
    Ok(())
}

pub(super) fn restore(args: &RestoreArgs) -> CliResult {
    let store = Store::disk();
    let mut restored = store.restore(&store.open_backup(&args.file)?);
    if let Some(theirs) = &restored.options {
        let ours = options::peek(&store);
        restored.notices.extend(options::save(&store, &ours, &ours.merged_with(theirs)));
    }
    for notice in &restored.notices {
        print_error(notice);
    }
    writeln!(io::stdout(), "{}", restored.summary())?;
    if restored.notices.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// Opens the window, which asks whether to restore the backup.
pub(super) fn open(file: &Path, fullscreen: Fullscreen) -> CliResult {
    Store::disk().open_backup(file)?;
    window::open(fullscreen, |cx| screens::open_file(file.to_owned(), cx))
}

//! The command line's wording of errors and warnings, which names the flags that would help.

use std::path::Path;

use super::messages::printable_path;
use super::source_args::import_flags;
use crate::level::{Problem, ProblemKind};
use crate::storage::Error;

/// The file, cause and remedy of each of an error's problems.
pub(super) fn describe(error: &Error) -> String {
    let file = printable_path(error.path());
    let entries = error.problems().iter().map(|problem| {
        let mut entry = format!("{file}: {}\n  {}", problem.cause(), remedy(problem));
        if problem.kind() == ProblemKind::SealedPockets {
            entry += &format!("\n  To see them: {}", picture_command(error.path()));
        }
        entry
    });
    entries.collect::<Vec<_>>().join("\n")
}

/// A problem's own remedy, followed by the flag that would fix it, if there is one.
pub(super) fn remedy(problem: &Problem) -> String {
    match (problem.fix().and_then(import_flags::offer), problem.kind()) {
        (Some(offer), _) => format!("{} {offer}", problem.remedy()),
        (None, ProblemKind::Exists | ProblemKind::SameFile) => {
            format!("{} Or pass --force to replace it.", problem.remedy())
        }
        (None, ProblemKind::NoPage | ProblemKind::OldPage) => {
            format!("{} Or name another copy with --template.", problem.remedy())
        }
        (None, _) => problem.remedy().to_owned(),
    }
}

fn picture_command(level: &Path) -> String {
    let stem = printable_path(Path::new(level.file_stem().unwrap_or_default()));
    format!(
        "glotona check {} --picture {}",
        shell_word(&printable_path(level)),
        shell_word(&format!("{stem}-check.png"))
    )
}

/// Quotes text as one argument of a command that is to be pasted into a shell.
fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if text.chars().all(is_plain) { text.to_owned() } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

//! Errors and warnings as the terminal words them, with the flags that would help.

use std::path::Path;

use super::source_args::shown;
use crate::level::{Code, Fix, Problem};
use crate::storage::Error;

/// The file, cause and remedy of each of an error's problems.
pub(super) fn describe(error: &Error) -> String {
    let file = shown(error.path());
    let entries = error.problems().iter().map(|problem| {
        let mut entry = format!("{file}: {}\n  {}", problem.cause(), remedy(problem));
        if problem.kind() == Code::SealedPockets {
            entry += &format!("\n  To see them: {}", picture_command(error.path()));
        }
        entry
    });
    entries.collect::<Vec<_>>().join("\n")
}

/// A problem's own remedy, followed by the flag that would mend it, if there is one.
pub(super) fn remedy(problem: &Problem) -> String {
    let flag = match (problem.fix(), problem.kind()) {
        (Some(fix), _) => flag_for(fix),
        (None, Code::Exists | Code::SameFile) => "--force to replace it".to_owned(),
        (None, _) => return problem.remedy().to_owned(),
    };
    format!("{} Or pass {flag}.", problem.remedy())
}

fn flag_for(fix: Fix) -> String {
    match fix {
        Fix::FillPockets => "--fill-pockets to wall them up".to_owned(),
        Fix::FillDeadEnds => "--fill-dead-ends to wall them up".to_owned(),
        Fix::Scale(scale) => format!("--scale {scale}"),
        Fix::AutoScale => "--scale auto".to_owned(),
        Fix::Invert => "--invert".to_owned(),
    }
}

fn picture_command(level: &Path) -> String {
    let stem = shown(Path::new(level.file_stem().unwrap_or_default()));
    format!(
        "glotona check {} --picture {}",
        shell_word(&shown(level)),
        shell_word(&format!("{stem}-check.png"))
    )
}

/// Quotes text as one argument of a command that is to be pasted into a shell.
fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if text.chars().all(is_plain) { text.to_owned() } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

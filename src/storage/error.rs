use std::fmt;
use std::path::{Path, PathBuf};

use crate::level::{Problem, printable};

/// What is wrong with a file. It prints as the file, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    path: PathBuf,
    problems: Vec<Problem>,
}

impl Error {
    pub(crate) fn new(path: impl Into<PathBuf>, problem: Problem) -> Self {
        Self::several(path, vec![problem])
    }

    pub(crate) fn several(path: impl Into<PathBuf>, problems: Vec<Problem>) -> Self {
        debug_assert!(!problems.is_empty());
        Self { path: path.into(), problems }
    }

    /// The file at fault.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Everything that is wrong with it; never empty.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The [code](Problem::code) of the first problem, such as `not-found`.
    pub fn code(&self) -> &str {
        self.problems[0].code()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = printable(&self.path.to_string_lossy());
        let lines: Vec<_> = self.problems.iter().map(|problem| format!("{path}: {problem}")).collect();
        f.write_str(&lines.join("\n"))?;
        if self.problems.last().is_some_and(|problem| problem.code() == "sealed-pockets") {
            let stem = printable(&self.path.file_stem().unwrap_or_default().to_string_lossy());
            let (level, picture) = (shell_word(&path), shell_word(&format!("{stem}-check.png")));
            write!(f, "\n  To see them: glotona check {level} --picture {picture}")?;
        }
        Ok(())
    }
}

/// Text as one argument of a command that is to be pasted into a shell.
fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if text.chars().all(is_plain) { text.to_owned() } else { format!("'{}'", text.replace('\'', "'\\''")) }
}

impl std::error::Error for Error {}

//! Errors and warnings about levels and files.

use std::fmt;

use crate::grid::Cell;

/// An error or a warning about a level: what is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    code: &'static str,
    cause: String,
    remedy: String,
    at: Option<Cell>,
}

impl Problem {
    pub(crate) fn new(code: &'static str, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { code, cause: printable(&cause.into()), remedy: printable(&remedy.into()), at: None }
    }

    pub(crate) fn located(self, at: Cell) -> Self {
        Self { at: Some(at), ..self }
    }

    /// Says where in a file the problem is.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { cause: printable(&format!("{place}: {}", self.cause)), ..self }
    }

    /// The kind of problem, such as `dead-ends`. Codes never change; the wording may.
    pub fn code(&self) -> &str {
        self.code
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        &self.remedy
    }

    /// The first cell concerned, if the problem has a place.
    pub fn at(&self) -> Option<Cell> {
        self.at
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n  {}", self.cause, self.remedy)
    }
}

impl std::error::Error for Problem {}

/// Text that cannot drive a terminal: control characters and direction overrides are spelt out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Why a draft is not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid(pub(super) Vec<Problem>);

impl Invalid {
    /// Everything that is wrong; never empty.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Invalid {}

//! The ways in which a Tiled map is refused.

use std::fmt::Display;

use crate::level::{Problem, ProblemKind};

pub(super) fn damaged(why: impl Display) -> Problem {
    let why: String = why.to_string().chars().take(200).collect();
    Problem::new(ProblemKind::Damaged, format!("the Tiled map is damaged: {why}"), "Save it again in Tiled.")
}

pub(super) fn cut_off() -> Problem {
    Problem::new(ProblemKind::CutOff, "the Tiled map is cut off", "Save or copy it again.")
}

/// The problem with a map that needs another choice in its properties.
pub(super) fn unsupported(how: &str, remedy: &str) -> Problem {
    Problem::new(
        ProblemKind::ForeignFile,
        format!("the Tiled map {how}, which Glotona does not read"),
        remedy,
    )
}

/// The problem with something that Tiled draws and this reader cannot. An exported image always shows it.
pub(super) fn not_drawn(what: impl Display, remedy: &str) -> Problem {
    let remedy = format!("{remedy}, or choose Export As Image in Tiled and set scale to the size of a tile.");
    unsupported(&format!("has {what}"), &remedy)
}

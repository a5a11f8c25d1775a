//! The screens and how they look. This module leaves the disk, the clock and threads to the platform.

mod context;
mod downloads;
mod footer;
mod hint;
mod input;
mod jobs;
mod key_names;
mod level_set;
pub(crate) mod mixer;
pub(crate) mod music;
mod notices;
mod plans;
mod records;
mod screen_stack;
pub(crate) mod screens;
mod session;
pub(crate) mod sound;
mod targets;
pub(crate) mod theme;
mod touch;
mod ui;
pub(crate) mod views;
mod widgets;

pub(crate) use context::{Context, Effect};
pub use input::Button;
pub(crate) use input::{CopyOutcome, Input, Key, Press};
pub(crate) use jobs::{Job, JobKind};
pub(crate) use level_set::LevelSet;
pub(crate) use screen_stack::App;
pub(crate) use touch::Fingers;

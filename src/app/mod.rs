//! Screens, and how things look. It touches no disk, clock or thread: those are the platform's.

mod context;
mod input;
mod jobs;
mod level_set;
mod notices;
mod scheduler;
mod screen_stack;
pub(crate) mod screens;
mod session;
pub(crate) mod sound;
pub(crate) mod theme;
mod ui;
pub(crate) mod views;
mod widgets;

pub(crate) use context::{Context, Effect};
pub use input::Button;
pub(crate) use input::{Input, Key, Press};
pub(crate) use jobs::{Job, JobKind};
pub(crate) use level_set::LevelSet;
pub(crate) use screen_stack::App;

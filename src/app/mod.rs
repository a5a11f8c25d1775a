//! Screens, and how things look. It touches no disk, clock or thread: those are the platform's.

mod context;
mod input;
mod jobs;
mod notices;
mod scheduler;
pub(crate) mod screens;
mod session;
mod shelf;
mod shell;
pub(crate) mod sound;
pub(crate) mod theme;
mod ui;
pub(crate) mod views;
mod widgets;

pub(crate) use context::{Context, Effect};
pub use input::Button;
pub(crate) use input::{Input, Key, Press};
pub(crate) use jobs::{Job, Lane};
pub(crate) use shelf::Shelf;
pub(crate) use shell::App;

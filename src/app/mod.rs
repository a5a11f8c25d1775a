//! The whole game as a function of time and input. It leaves the disk, the clock and threads to the front end.

mod input;
mod router;
mod screen_stack;
mod slow_hold;
mod touch;

pub(crate) use input::{CopyOutcome, Input};
pub(crate) use screen_stack::App;
pub(crate) use touch::Fingers;

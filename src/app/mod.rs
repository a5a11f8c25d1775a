//! The whole game as a function of time and input. It leaves the disk, the clock and threads to the front end.

mod screen_stack;

pub(crate) use screen_stack::App;

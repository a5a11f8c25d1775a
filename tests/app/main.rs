//! The whole game, driven by scripted input with no window.

mod board;
mod options;
mod support;

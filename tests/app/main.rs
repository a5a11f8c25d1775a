//! The whole game, driven by scripted input with no window.

mod options;
mod support;

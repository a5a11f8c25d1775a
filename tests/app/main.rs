//! The whole game, driven by scripted input with no window.

mod board;
mod editor;
mod hints;
mod looks;
mod monkey;
mod opening;
mod options;
mod playing;
mod scores;
mod support;
mod worlds;

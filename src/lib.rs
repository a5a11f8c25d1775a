//! Snake on a torus, and a small board-game framework.
//!
//! A bot needs [`level`] and [`snake`]; a board game needs [`board`]. Build with
//! `default-features = false` to leave out the window, sound and gamepads.

pub mod board;
mod cli;
mod editor;
mod formats;
pub mod grid;
#[doc(hidden)]
pub mod internal;
pub mod level;
mod random;
pub mod snake;
pub mod source;
mod storage;

//! Snake on a torus, and a small board-game framework.
//!
//! A bot needs [`level`] and [`snake`]; a board game needs [`board`], and [`board_window`] to open
//! it in the window. Build with `default-features = false` to leave out the window, sound and gamepads.

#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "much is for the window alone; the default build checks these"
    )
)]

#[allow(missing_docs, reason = "what is `pub` here is only for `internal`")]
mod app;
pub mod board;
pub mod board_window;
mod cli;
mod editor;
mod formats;
mod fuzzing;
#[allow(missing_docs, reason = "what is `pub` here is only for `internal`")]
mod gfx;
pub mod grid;
#[doc(hidden)]
pub mod internal;
pub mod level;
#[cfg(feature = "window")]
mod platform;
mod random;
mod runner;
mod shutdown;
pub mod snake;
pub mod source;
mod storage;
mod terminal;

//! What each of the terminal's screens does.

use super::canvas::Canvas;
use super::context::Context;
use crate::keys::Key;

/// What a screen asks for after a key.
pub(super) enum Navigation {
    Stay,
    Open(usize),
    Back,
}

pub(super) trait Screen {
    fn key(&mut self, key: Key, cx: &mut Context) -> Navigation;

    /// Returns whether it needs another update soon, even without input.
    fn update(&mut self, _cx: &mut Context) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    /// Called when the terminal loses the focus, or becomes too small to show the game.
    fn pause(&mut self) {}

    /// Saves whatever is unfinished. It is called just before the screen is closed.
    fn close(&mut self, _cx: &mut Context) {}
}

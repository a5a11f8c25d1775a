//! The system's clipboard.

use std::io::Write;

/// On X11 a program serves what it has copied, so the connection is kept for as long as the game runs.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns whether the text reached the clipboard. It is also printed, because a Wayland desktop with no
    /// XWayland offers us none, and X11 forgets the text when the game ends.
    pub(super) fn copy(&mut self, text: &str) -> bool {
        // Nobody may be reading standard output, which is no reason to fail.
        let _ = writeln!(std::io::stdout(), "{text}");
        self.connection().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// The text on the clipboard, which is empty if there is none or it cannot be reached.
    pub(super) fn paste(&mut self) -> String {
        self.connection().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn connection(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}

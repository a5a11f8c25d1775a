//! The system's clipboard.

use crate::app::CopyOutcome;

use std::io::Write;

use winit::window::Window;

/// On X11 a program serves what it has copied, so the connection is kept for as long as the game runs.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// The text is also printed, because some Wayland desktops offer us no clipboard, and others forget the text
    /// when the game ends.
    pub(super) fn copy(&mut self, text: &str, window: &Window) -> CopyOutcome {
        // Nobody may be reading standard output, which is no reason to fail.
        let _ = writeln!(std::io::stdout(), "{text}");
        match self.connection().map(|clipboard| clipboard.set_text(text)) {
            Some(Ok(())) if is_cut_off_from_desktop(window) => CopyOutcome::OnlyForX11,
            Some(Ok(())) => CopyOutcome::Copied,
            Some(Err(_)) | None => CopyOutcome::Printed,
        }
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

/// On a Wayland desktop that lacks the data-control protocol, arboard silently uses XWayland's clipboard instead.
/// Some desktops pass that on to their own, and others do so only while a window of X11 has the focus.
#[cfg(target_os = "linux")]
fn is_cut_off_from_desktop(window: &Window) -> bool {
    use winit::platform::wayland::WindowExtWayland;

    // This is the question by which arboard chooses.
    window.xdg_toplevel().is_some() && wl_clipboard_rs::utils::is_primary_selection_supported().is_err()
}

#[cfg(not(target_os = "linux"))]
fn is_cut_off_from_desktop(_: &Window) -> bool {
    false
}

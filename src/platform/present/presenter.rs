//! What every way of showing a frame has in common.

use crate::gfx::Zoom;

pub(super) trait Presenter {
    /// Enlarges an RGBA frame into the window.
    fn show(&mut self, rgba: &[u8], zoom: Zoom) -> Result<(), Failure>;

    /// Returns whether frames queue up for the display's refresh.
    fn waits_for_vsync(&self) -> bool;
}

pub(super) enum Failure {
    /// The next frame may work.
    LostFrame(String),
    Broken(String),
}

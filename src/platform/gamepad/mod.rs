//! Gamepads, each reduced to eight buttons. They may be plugged in and unplugged while the game runs.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod backend;
#[cfg(target_os = "linux")]
mod layout;
mod stick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    Up,
    Left,
    Down,
    Right,
    /// The lowest face button.
    Accept,
    /// The right-hand face button.
    Back,
    Start,
    /// The top face button, or the button beside Start, which is often marked Select.
    Menu,
}

/// Returns at once, and calls `pressed` from another thread for each press, with the number of the gamepad.
///
/// Gamepads are numbered from 0. One that is plugged in again normally gets its old number back, so that
/// its player keeps their snake.
pub(crate) fn listen(pressed: impl Fn(u32, PadButton) + Send + 'static) {
    // If the thread cannot start there are no gamepads, but the keyboard still works.
    let _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || backend::watch(pressed));
}

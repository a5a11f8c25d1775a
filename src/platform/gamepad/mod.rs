//! Gamepads, reduced to eight buttons. They may come and go while the game runs.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod devices;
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
    /// The one beside Start, often marked Select.
    Menu,
}

/// Returns at once, and calls `pressed` from another thread for each press on any gamepad.
pub(crate) fn listen(pressed: impl Fn(PadButton) + Send + 'static) {
    // Without the thread there are no gamepads, and the keyboard still works.
    let _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || devices::watch(pressed));
}

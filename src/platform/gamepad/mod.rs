//! Gamepads, each reduced to eight buttons. They may be plugged in and unplugged while the game runs.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod backend;
mod button;
#[cfg(target_os = "linux")]
mod layout;
mod stick;

pub(crate) use button::PadButton;

/// Returns at once, and calls `pressed` from another thread for each press, with the number of the gamepad.
///
/// Gamepads are numbered from 0. One that is plugged in again normally gets its old number back, so that
/// its player keeps their snake.
pub(crate) fn listen(pressed: impl Fn(u32, PadButton) + Send + 'static) {
    // If the thread cannot start there are no gamepads, but the keyboard still works.
    let _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || backend::watch(pressed));
}

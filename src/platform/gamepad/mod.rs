//! Gamepads, each reduced to eight buttons. They may be plugged in and unplugged while the game runs.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod backend;
mod button;
#[cfg(target_os = "linux")]
mod layout;
mod stick;

pub(crate) use button::PadButton;

/// Returns at once, and calls `changed` from another thread with the number of the gamepad, a button, and whether
/// that went down. A stick or a hat is never reported as going up.
///
/// Gamepads are numbered from 0. One that is plugged in again normally gets its old number back, so that
/// its player keeps their snake.
pub(crate) fn listen(changed: impl Fn(u32, PadButton, bool) + Send + 'static) {
    // If the thread cannot start there are no gamepads, but the keyboard still works.
    let _ = std::thread::Builder::new().name("gamepads".into()).spawn(move || backend::watch(changed));
}

//! Connecting to the desktop, and saying plainly why when that fails.

use winit::event_loop::EventLoop;

use super::WindowError;

#[cfg(not(target_os = "linux"))]
pub(super) fn connect<T>() -> Result<EventLoop<T>, WindowError> {
    EventLoop::with_user_event().build().map_err(|_| WindowError::NoDisplay)
}

/// winit can try only once, tries no X11 after a stale Wayland socket, and panics on a missing library.
#[cfg(target_os = "linux")]
pub(super) fn connect<T>() -> Result<EventLoop<T>, WindowError> {
    use winit::platform::wayland::EventLoopBuilderExtWayland;
    use winit::platform::x11::EventLoopBuilderExtX11;

    let mut builder = EventLoop::with_user_event();
    let (wayland, x11) = (linux::has_wayland(), linux::variable("DISPLAY").is_some());
    if wayland && (!x11 || linux::require(linux::WAYLAND_LIBRARIES).is_ok()) {
        linux::require(linux::WAYLAND_LIBRARIES)?;
        builder.with_wayland();
    } else if x11 {
        linux::require(linux::X11_LIBRARIES)?;
        builder.with_x11();
    } else {
        return Err(WindowError::NoDisplay);
    }
    builder.build().map_err(|_| WindowError::NoDisplay)
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsString;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use super::WindowError;

    /// Each with the Debian package that holds it.
    type Libraries = &'static [(&'static str, &'static str)];

    pub(super) const WAYLAND_LIBRARIES: Libraries =
        &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];
    pub(super) const X11_LIBRARIES: Libraries = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];

    pub(super) fn variable(name: &str) -> Option<OsString> {
        std::env::var_os(name).filter(|value| !value.is_empty())
    }

    pub(super) fn has_wayland() -> bool {
        let folder = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default());
        let answers = |name| UnixStream::connect(folder.join(name)).is_ok();
        variable("WAYLAND_SOCKET").is_some() || variable("WAYLAND_DISPLAY").is_some_and(answers)
    }

    #[expect(unsafe_code, reason = "only loading a library shows whether it can be loaded")]
    pub(super) fn require(libraries: Libraries) -> Result<(), WindowError> {
        // SAFETY: winit is about to load these same libraries. They stay loaded, so no finaliser runs.
        let loads = |file: &str| unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_ok();
        let (files, packages): (Vec<_>, Vec<_>) =
            libraries.iter().copied().filter(|(file, _)| !loads(file)).unzip();
        if files.is_empty() {
            return Ok(());
        }
        Err(WindowError::Other(format!(
            "cannot open a window: the system lacks {}\n  On Debian or Ubuntu: sudo apt install {}",
            files.join(", "),
            packages.join(" ")
        )))
    }
}

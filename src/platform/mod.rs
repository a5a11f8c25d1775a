//! Everything that the app needs from the system: the window, sound, gamepads, threads and the real clock.

mod audio;
mod clipboard;
mod display;
mod gamepad;
mod input;
mod pacing;
mod panics;
mod placement;
mod present;
mod watch;
mod window;
mod workers;
#[cfg(target_os = "linux")]
mod x11;

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use crate::app::App;
use crate::shutdown::Shutdown;
use crate::storage::profile::Profile;
use crate::storage::{Disk, Store, UserDirs};
use crate::ui::{Context, Input};

/// Why the window would not open, or why the program must end with a failure.
pub(crate) enum WindowError {
    NoDisplay,
    /// A message with the cause and the remedy.
    Other(String),
}

impl WindowError {
    fn window_refused() -> Self {
        Self::Other(
            "the desktop refused to open a window\n  Check that other programs can open one.".to_owned(),
        )
    }
}

/// Runs the game until the player quits, and gives `warn` the notices that came too late to be shown.
///
/// After a signal, it saves as on quitting and then ends the process.
pub(crate) fn run(
    fullscreen: bool,
    open: impl FnOnce(&mut Context),
    warn: impl Fn(&str),
) -> Result<(), WindowError> {
    let started = Instant::now();
    let event_loop = display::connect()?;
    let dirs = UserDirs::find().ok_or_else(|| {
        WindowError::Other(
            "cannot find a folder for scores and options\n  Set GLOTONA_HOME to one.".to_owned(),
        )
    })?;
    let store = Store::new(Disk, dirs.clone());
    let mut profile = Profile::load(&store);
    profile.options.fullscreen |= fullscreen;
    let mut app = App::new(dirs, profile, crate::random::fresh_seed(), open);
    app.input(started.elapsed(), clock());
    let mut driver = window::Driver::new(app, store, started, event_loop.create_proxy());
    let proxy = event_loop.create_proxy();
    let shutdown = Shutdown::listen(move || drop(proxy.send_event(window::Message::Shutdown)));

    let ended = panics::catch(|| event_loop.run_app(&mut driver));
    let (notices, error) = driver.finish();
    for notice in &notices {
        warn(notice);
    }
    shutdown.finish();
    match ended {
        Some(Ok(())) if !display::is_lost() => error.map_or(Ok(()), Err),
        // The panic has been printed, and the player's work has been saved.
        None if !display::is_lost() => std::panic::resume_unwind(Box::new(())),
        _ => Err(WindowError::Other("the display went away\n  Start the game again.".to_owned())),
    }
}

/// The time of day for the app. A clock that is set before 1970 counts as the start of that year.
fn clock() -> Input {
    Input::Clock(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// With `GLOTONA_TRACE` set, prints when each key came, each frame was shown and a presenter failed, in microseconds.
fn trace(started: Instant, what: &str) {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("GLOTONA_TRACE").is_some());
    if *IS_ON {
        let _ = std::io::stderr().write_all(format!("{what} {}\n", started.elapsed().as_micros()).as_bytes());
    }
}

//! The only user of the window, sound, gamepads, threads and the real clock.

mod audio;
mod devices;
mod display;
mod gamepad;
mod present;
mod watch;
mod window;
mod workers;

use std::io::Write;
use std::sync::LazyLock;
use std::time::Instant;

use crate::app::{App, Context};
use crate::storage::profile::Profile;
use crate::storage::{Disk, Store, UserDirs};

/// Why the window would not open, or why the program must end with a failure.
pub(crate) enum WindowError {
    NoDisplay,
    /// The cause and the remedy.
    Other(String),
}

impl WindowError {
    fn window_refused() -> Self {
        Self::Other(
            "the desktop refused to open a window\n  Check that other programs can open one.".to_owned(),
        )
    }
}

/// Runs the game until the player quits. Also gives the notices that came too late to be shown.
pub(crate) fn run(fullscreen: bool, open: impl FnOnce(&mut Context)) -> (Vec<String>, Option<WindowError>) {
    let started = Instant::now();
    let event_loop = match display::connect() {
        Ok(event_loop) => event_loop,
        Err(error) => return (Vec::new(), Some(error)),
    };
    let Some(dirs) = UserDirs::find() else {
        let message = "cannot find a folder for scores and options\n  Set GLOTONA_HOME to one.";
        return (Vec::new(), Some(WindowError::Other(message.to_owned())));
    };
    let store = Store::new(Disk, dirs.clone());
    let mut profile = Profile::load(&store);
    profile.options.fullscreen |= fullscreen;
    let app = App::new(dirs, profile, crate::random::fresh_seed(), open);
    let mut driver = window::Driver::new(app, store, started, event_loop.create_proxy());
    let lost = event_loop.run_app(&mut driver).err();
    let (notices, error) = driver.finish();
    (
        notices,
        error.or(lost.map(|_| WindowError::Other("the display went away\n  Start the game again.".to_owned()))),
    )
}

/// With `GLOTONA_TRACE` set, prints when each key came and each frame was shown, in microseconds.
fn trace(started: Instant, what: &str) {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("GLOTONA_TRACE").is_some());
    if *IS_ON {
        let _ = std::io::stderr().write_all(format!("{what} {}\n", started.elapsed().as_micros()).as_bytes());
    }
}

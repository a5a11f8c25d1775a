//! The real clock: the time of day, and the times at which things happen.

use std::io::Write;
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use crate::app::Input;

/// The time of day for the app. A clock that is set before 1970 counts as the start of that year.
pub(super) fn time_of_day() -> Input {
    Input::Clock(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// With `GLOTONA_TRACE` set, prints when each key came, each frame was shown and a presenter failed, in microseconds.
pub(super) fn trace(started: Instant, what: &str) {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("GLOTONA_TRACE").is_some());
    if *IS_ON {
        let _ = std::io::stderr().write_all(format!("{what} {}\n", started.elapsed().as_micros()).as_bytes());
    }
}

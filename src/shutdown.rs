//! Shutting down in good order when the system asks: on SIGTERM, SIGINT, SIGHUP or SIGQUIT, or when the Windows
//! console closes.
//!
//! A front end calls [`Shutdown::listen`], saves its work when a request comes, and then calls
//! [`Shutdown::finish`].

use std::sync::{Mutex, Once, OnceLock, PoisonError};
use std::time::Duration;

/// How long saving may take before the process ends anyway. Windows allows a closing console no longer.
///
/// A second signal does not cut this short, because a closing terminal and `timeout` each send two.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

type Listener = Box<dyn FnOnce() + Send>;

/// The signal, or the Windows console event, that asked for the shutdown.
static REQUEST: OnceLock<i32> = OnceLock::new();
static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);

/// While this exists, a request to shut down is passed to the program instead of ending it.
pub(crate) struct Shutdown(());

impl Shutdown {
    /// Runs `on_request` on a background thread when the first request comes. Only one listener exists at a time.
    pub(crate) fn listen(on_request: impl FnOnce() + Send + 'static) -> Self {
        static INSTALL: Once = Once::new();
        set_listener(Some(Box::new(on_request)));
        INSTALL.call_once(system::install);
        Self(())
    }

    /// Ends the process as [`exit`] does if a shutdown was requested, and otherwise stops listening.
    pub(crate) fn finish(self) {
        if is_requested() {
            exit();
        }
    }
}

impl Drop for Shutdown {
    fn drop(&mut self) {
        set_listener(None);
    }
}

/// Whether a request has come. Anything that may wait for long asks this now and then, to leave time for saving.
pub(crate) fn is_requested() -> bool {
    REQUEST.get().is_some()
}

/// Ends the process as the request would have, so that a shell or a service manager sees why it ended.
pub(crate) fn exit() -> ! {
    std::process::exit(REQUEST.get().map_or(0, |&request| system::end_by_default_action(request)))
}

fn set_listener(listener: Option<Listener>) -> Option<Listener> {
    std::mem::replace(&mut LISTENER.lock().unwrap_or_else(PoisonError::into_inner), listener)
}

/// Tells the listener, and ends the process if the listener has not done so in time.
fn handle(request: i32) -> ! {
    let is_repeated = REQUEST.set(request).is_err();
    // The listener has a thread of its own, so that the time limit holds even if it blocks.
    let has_listener =
        set_listener(None).is_some_and(|listener| std::thread::Builder::new().spawn(listener).is_ok());
    if has_listener || is_repeated {
        std::thread::sleep(TIME_TO_SAVE);
    }
    exit()
}

#[cfg(unix)]
mod system {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    pub(super) fn install() {
        let wanted = [SIGTERM, SIGINT, SIGQUIT].into_iter().chain((!is_hangup_ignored()).then_some(SIGHUP));
        // If this fails, the signals end the process at once, as they do by default.
        if let Ok(mut signals) = Signals::new(wanted) {
            std::thread::spawn(move || signals.forever().next().map(super::handle));
        }
    }

    /// Returns whether the program was started by `nohup`. Only Linux tells this without unsafe code.
    fn is_hangup_ignored() -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
        u64::from_str_radix(mask.trim(), 16).is_ok_and(|ignored| ignored >> (SIGHUP - 1) & 1 == 1)
    }

    /// Lets the signal end the process. If it does not, returns the status that a shell would show for it.
    pub(super) fn end_by_default_action(signal: i32) -> i32 {
        _ = signal_hook::low_level::emulate_default_handler(signal);
        128 + signal
    }
}

#[cfg(windows)]
#[allow(
    unsafe_code,
    reason = "the signal crates return from the handler at once, and Windows then ends the process"
)]
mod system {
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetConsoleCtrlHandler(handler: Option<extern "system" fn(u32) -> i32>, add: i32) -> i32;
    }

    /// Windows calls this on a new thread for Ctrl+C, Ctrl+Break and the console closing.
    extern "system" fn on_console_event(event: u32) -> i32 {
        super::handle(event.cast_signed())
    }

    pub(super) fn install() {
        // SAFETY: the handler has the signature that Windows expects, and it lives as long as the process.
        unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
    }

    pub(super) fn end_by_default_action(_event: i32) -> i32 {
        STATUS_CONTROL_C_EXIT.cast_signed()
    }
}

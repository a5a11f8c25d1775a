//! Catching the panics with which wgpu and winit report a broken driver or a lost display.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::display;

thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });

/// Runs `work`, and returns `None` if it panics. The panic is printed, unless the display has gone away.
pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() && !display::is_lost() {
                print(panic);
            }
        }));
    });
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// As [`catch`], but the panic is never printed.
pub(super) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Option<T> {
    let was_quiet = IS_QUIET.replace(true);
    let result = catch(work);
    IS_QUIET.set(was_quiet);
    result
}

//! The game as a page runs it.

mod interruptions;

use glotona::internal::Harness;

use crate::support::Sandbox;

/// Opens the page. Whatever the sandbox's home holds is what the browser has stored.
fn page(sandbox: &Sandbox) -> Harness {
    Harness::in_browser(sandbox.files())
}

//! Opening, saving and closing a document, as one state machine.
//!
//! ```text
//!            ┌─────────── unsaved changes, which format, a refused save, an autosave to restore
//!            ▼
//! Idle ─▶ Asking ─▶ Browsing ─▶ Opening ─▶ Idle
//!            │          └─────▶ Saving ──▶ Idle, or Asking if the save was refused
//!            └────────────────▶ Autosaving ─▶ the editor closes
//! ```
//!
//! A browser has no folders to browse, so there `Listing` chooses what to open and `Naming` says what to save as.
//! A step that isn't needed is skipped: Ctrl+S on a file that is already open goes straight to `Saving`.
//! The editor takes no input unless the state is `Idle`, so the document can't change during a save.

mod autosaver;
mod name_prompt;
mod questions;
mod reloading;
mod request;
mod saving;
mod state;
mod transitions;

pub(super) use request::{FlowEffect, PendingAction, Request};
pub(super) use state::FileFlow;

//! Versus in the window: the lobby, and a match of several rounds.

#![allow(dead_code, reason = "the versus command is being added")]

mod controls;
mod crash_log;
mod lobby;
mod lobby_view;
mod play;
mod result;
mod seats;
mod series;

pub(crate) use lobby::Lobby;
pub(crate) use play::Versus;
pub(crate) use seats::Entrant;

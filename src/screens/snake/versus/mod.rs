//! Versus in the window: the lobby, and a match of several rounds.

mod controls;
pub(super) mod crash_log;
mod key_table;
pub(super) mod labels;
mod lobby;
mod lobby_view;
mod play;
mod result;
pub(super) mod scoreboard;
mod seats;
mod series;

pub(crate) use lobby::Lobby;
pub(crate) use play::Versus;

//! Versus in the window: the lobby, and a match of several rounds.

mod controls;
mod crash_log;
mod key_table;
mod labels;
mod lobby;
mod lobby_view;
mod play;
mod result;
mod seats;
mod series;

pub(crate) use lobby::Lobby;
pub(crate) use play::Versus;

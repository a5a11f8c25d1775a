//! Versus in the window: the lobby, and a match of several rounds.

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

impl Lobby {
    /// The most people that a match can have. Computers and bots may take the other seats.
    pub(crate) const MAX_PEOPLE: usize = seats::MAX_PEOPLE;
}

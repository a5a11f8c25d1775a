//! The games that come with Glotona.

mod fox;
mod hare;

pub use fox::FoxAndHounds;
pub use hare::HareAndHounds;

use super::Position;

/// The one list of games: the start of each set of rules, with a game's default first.
pub(crate) fn all() -> Vec<Position> {
    vec![
        Position::new(HareAndHounds::classic()),
        Position::new(HareAndHounds::forward()),
        Position::new(FoxAndHounds::classic()),
    ]
}

/// The places of the set bits, lowest first.
#[inline]
fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

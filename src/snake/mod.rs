//! The rules of Snake, replays and the autopilot.
//!
//! A level, a seed and one heading for each move fix a game completely.
//!
//! ```
//! use glotona::grid::{Cell, Heading, Mask};
//! use glotona::level::Draft;
//! use glotona::snake::{End, Game};
//!
//! let obstacles = Mask::from_rows(&["......", "....#.", "......"]).unwrap();
//! let level = Draft::new(obstacles).with_start(Cell::new(2, 1), Heading::Right).check()?;
//! let mut game = Game::new(&level, 7);
//! game.step(Heading::Right);
//! assert!(game.is_fatal(Heading::Right));
//! assert_eq!(game.step(Heading::Right).end(), Some(End::Wall));
//! assert_eq!((game.tick(), game.head()), (2, Cell::new(3, 1)));
//! # Ok::<(), glotona::level::Invalid>(())
//! ```

mod autopilot;
mod body;
mod eggs;
mod field;
#[cfg(test)]
pub(crate) mod fixtures;
mod game;
#[cfg(test)]
mod model_tests;
mod nearest;
mod playback;
mod replay;
mod score;
mod slots;
pub(crate) mod test_support;

pub use autopilot::{Autopilot, Stop};
pub use eggs::Egg;
pub(crate) use field::Segment;
pub use game::{End, Game, Step};
pub(crate) use playback::Playback;
pub(crate) use replay::Claim;
pub use replay::{Pilot, Replay};
pub use score::Payout;

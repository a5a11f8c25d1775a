//! What the unit tests of this folder share.

use super::{Autopilot, Game, Pilot, Replay};
use crate::grid::{Mask, Torus};
use crate::level::{Draft, Level};

/// A level with no obstacles, on which the snake starts facing right.
pub(crate) fn open_level(width: u16, height: u16, eggs: u8) -> Level {
    Draft::new(Mask::new(Torus::new(width, height).unwrap())).with_eggs(eggs).check().unwrap()
}

/// The autopilot's game, up to so many moves.
pub(crate) fn recorded(level: &Level, seed: u64, moves: u64) -> Replay {
    let mut game = Game::new(level, seed);
    let mut replay = Replay::new(level, seed, level.speed(), Pilot::Autopilot);
    Autopilot::new(level).play(&mut game, moves, |heading| replay.record(heading));
    replay.finish(&game);
    replay
}

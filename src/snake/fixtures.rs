//! Levels and replays that unit tests share.

use super::{Autopilot, Game, Pilot, Replay};
use crate::grid::{Mask, Torus};
use crate::level::{Draft, Level, survey};
use crate::random::Random;

/// A level with no obstacles, on which the snake starts facing right.
pub(crate) fn open_level(width: u16, height: u16, eggs: u8) -> Level {
    Draft::new(Mask::new(Torus::new(width, height).unwrap())).with_eggs(eggs).check().unwrap()
}

/// A small level with random obstacles. It often has dead ends, and is sometimes more than 64 cells wide.
pub(crate) fn scattered_level(random: &mut Random) -> Level {
    loop {
        let widest = [3, 10, 20, 80][random.below(4) as usize];
        let torus = Torus::new(3 + random.below(widest) as u16, 3 + random.below(9) as u16).unwrap();
        let density = random.below(4);
        let mut obstacles = Mask::from_fn(torus, |_| random.below(10) < density);
        survey::fill_pockets(&mut obstacles);
        if let Ok(level) = Draft::new(obstacles).with_eggs(1 + random.below(12) as u8).check() {
            return level;
        }
    }
}

/// The autopilot's game, up to so many moves.
pub(crate) fn recorded(level: &Level, seed: u64, moves: u64) -> Replay {
    let mut game = Game::new(level, seed);
    let mut replay = Replay::new(level, seed, level.speed(), Pilot::Autopilot);
    Autopilot::new(level).play(&mut game, moves, |game| replay.record(game.heading()));
    replay.finish(&game);
    replay
}

//! Levels and replays that unit tests share.

use super::{Autopilot, Pilot, Replay, Round};
use crate::grid::{Cell, Feature, Heading, Mask, Torus};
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

/// A draft like a [`scattered_level`], with warps, currents and gates in it. It is often not valid.
pub(crate) fn draft_with_features(random: &mut Random) -> Draft {
    let level = scattered_level(random);
    let (torus, mut draft) = (level.torus(), Draft::new(level.obstacles().clone()).with_eggs(level.eggs()));
    let mut features: Vec<_> =
        (1..=random.below(3) as u8).flat_map(|number| [Feature::Warp(number); 2]).collect();
    for _ in 0..random.below(7) {
        features.push(Feature::Current(Heading::ALL[random.below(4) as usize]));
    }
    for _ in 0..random.below(4) {
        features.push(Feature::Gate(1 + random.below(4) as u8));
    }
    for feature in features {
        let [x, y] = [torus.width(), torus.height()].map(|side| random.below(side.into()) as u16);
        draft.set_feature(Cell::new(x, y), feature);
    }
    draft
}

/// A [`scattered_level`] half of the time, and otherwise one with warps, currents and gates.
pub(crate) fn any_level(random: &mut Random) -> Level {
    if random.below(2) == 0 {
        return scattered_level(random);
    }
    std::iter::repeat_with(|| draft_with_features(random).check()).flatten().next().unwrap()
}

/// The autopilot's game, up to so many moves.
pub(crate) fn recorded(level: &Level, seed: u64, moves: u64) -> Replay {
    let mut round = Round::classic(level, seed);
    let mut replay = Replay::new(level, seed, level.speed(), Pilot::Autopilot);
    Autopilot::new(level).play(&mut round, moves, |round| replay.record(round.snake(0).heading()));
    replay.finish(&round);
    replay
}

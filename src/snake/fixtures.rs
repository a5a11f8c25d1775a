//! Levels and replays that unit tests share.

use super::{Autopilot, Pilot, Replay, Round};
use crate::grid::{Cell, Feature, Heading, Mask, Torus};
use crate::level::{Draft, Level};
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
        let mut draft = Draft::new(Mask::from_fn(torus, |_| random.below(10) < density));
        draft.fill_pockets();
        if let Ok(level) = draft.with_eggs(1 + random.below(12) as u8).check() {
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

/// A [`draft_with_features`] that may also have scenery, a long and coiled snake, starts for versus, and eggs.
pub(crate) fn draft_with_pieces(random: &mut Random) -> Draft {
    let mut draft = draft_with_features(random);
    draft.fill_pockets();
    let mut floor: Vec<_> = draft.obstacles.inverted().cells().collect();
    for cell in draft.obstacles.clone().cells().filter(|_| random.below(4) == 0).collect::<Vec<_>>() {
        if draft.features.get(cell).is_none() {
            draft.set_feature(
                cell,
                [Feature::Plants, Feature::Water, Feature::Wood][random.below(3) as usize],
            );
        }
    }
    let torus = draft.obstacles.torus();
    let mut chain = |random: &mut Random, length: u32| {
        let mut cells: Vec<Cell> = Vec::new();
        for _ in 0..length {
            let fits = |cell| cells.last().is_none_or(|&last| torus.distance(last, cell) == 1);
            let choices: Vec<_> = (0..floor.len()).filter(|&index| fits(floor[index])).collect();
            if !choices.is_empty() {
                cells.push(floor.swap_remove(choices[random.below(choices.len() as u32) as usize]));
            }
        }
        cells
    };
    let start_of = |cells: &[Cell]| Some((*cells.first()?, torus.heading_between(*cells.get(1)?, cells[0])?));
    let length = [0, 1, 2, 2, 4, 9][random.below(6) as usize];
    let snake = chain(random, length);
    (draft.start, draft.heading) = (snake.first().copied(), start_of(&snake).map(|(_, heading)| heading));
    draft.tail = snake.iter().skip(2).copied().collect();
    let rivals = random.below(9).saturating_sub(3);
    draft.starts = (0..rivals).filter_map(|_| start_of(&chain(random, 2))).collect();
    draft.starts.extend(start_of(&snake).filter(|_| rivals > 0 && random.below(2) == 0));
    if random.below(3) > 0 {
        draft.starts.sort_by_key(|&(head, _)| head);
    }
    let eggs = [0, 0, 1, 3, 9, 10][random.below(6) as usize];
    draft.with_egg_places((0..eggs).flat_map(|_| chain(random, 1)))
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

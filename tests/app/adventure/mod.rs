//! The Adventure's map, its first launch, its snakes and its ending. Nothing here depends on what its levels are.

mod first_launch;
mod map;
mod snakes;

use std::ops::Range;
use std::time::Duration;

use glotona::grid::Heading;
use glotona::internal::Harness;
use glotona::level::{Level, Medal};
use glotona::snake::{Autopilot, Difficulty, Mode, Pilot, Replay, Rival, Round, Rules, solve_puzzle};
use glotona::source::Source;

use crate::support::Sandbox;

fn level(index: usize) -> Level {
    Source::adventure().level(index).unwrap()
}

/// The name and the levels of a world.
fn world(number: usize) -> (String, Range<usize>) {
    let source = Source::adventure();
    let groups: Vec<_> =
        (0..source.len()).map(|index| source.summary(index).group().unwrap().to_owned()).collect();
    let mut names = groups.clone();
    names.dedup();
    let start = groups.iter().position(|group| *group == names[number]).unwrap();
    let count = groups.iter().filter(|group| **group == names[number]).count();
    (names[number].clone(), start..start + count)
}

fn of_mode(levels: Range<usize>, mode: Mode) -> Vec<usize> {
    levels.filter(|&index| level(index).mode() == mode).collect()
}

fn solution(level: &Level) -> Vec<Heading> {
    solve_puzzle(&Round::new(level, Rules::puzzle(level.moves()), 0).unwrap()).unwrap().moves().to_vec()
}

/// Solves the puzzle on the screen by keys.
fn solve(game: &mut Harness, index: usize) -> &mut Harness {
    for heading in solution(&level(index)) {
        game.keys(&heading.to_string());
    }
    game.expect("Solved!")
}

/// A person's run, which goes on for as long as `commands` gives any.
fn run(mut round: Round, mut commands: impl FnMut(&Round) -> Option<Vec<Heading>>) -> Replay {
    let mut replay = Replay::for_round(&round, round.level().speed(), Pilot::Person);
    while let Some(commands) = round.end().is_none().then(|| commands(&round)).flatten() {
        round.step(&commands);
        replay.record(commands);
    }
    replay.finish(&round);
    replay
}

/// A run that wins a level. A sprint is given up as soon as it has bronze.
fn winning_run(level: &Level) -> Replay {
    let start = |rules, seed| Round::new(level, rules, seed).unwrap();
    match level.mode() {
        Mode::Puzzle => {
            let mut moves = solution(level).into_iter();
            run(start(Rules::puzzle(level.moves()), 0), |_| Some(vec![moves.next()?]))
        }
        Mode::Sprint => {
            let (mut pilot, bronze) =
                (Autopilot::new(level), level.medals().unwrap().score_for(Medal::Bronze));
            let round = start(Rules::sprint(level.moves()), level.course());
            run(round, |round| (round.score(0) < bronze).then(|| vec![pilot.choose(round)]))
        }
        _ => {
            let snakes = 1 + level.rivals().len();
            let duel = |seed| {
                let mut hard = Rival::new(Difficulty::Hard, seed);
                run(start(Rules::versus(snakes, level.moves()), seed), |round| {
                    let rivals = (1..snakes).map(|snake| round.snake(snake).heading());
                    Some([hard.choose(round, 0)].into_iter().chain(rivals).collect())
                })
            };
            (0..).map(duel).find(|replay| replay.score() > 1000).unwrap()
        }
    }
}

/// Stores a win on each of these levels, as an earlier sitting would have.
fn win(sandbox: &Sandbox, levels: impl IntoIterator<Item = usize>) {
    levels.into_iter().for_each(|index| sandbox.files().add_run(winning_run(&level(index))));
}

fn open_map(sandbox: &Sandbox) -> Harness {
    let mut game = sandbox.choose("Adventure");
    game.frame_time = Duration::from_millis(100);
    game
}

fn open_everything(sandbox: &Sandbox) {
    sandbox.write("home/options.toml", "open_everything = true");
}

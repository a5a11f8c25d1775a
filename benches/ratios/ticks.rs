//! The slowest ticks, beside the time that a frame has.

use std::time::{Duration, Instant};

use glotona::grid::{Cell, Feature, Heading, Mask, Torus};
use glotona::internal::{game_with_snake, search_for_a_frame};
use glotona::level::{Draft, Level};
use glotona::snake::{Autopilot, Difficulty, Game, Planner, Rival, Round, Rules};
use glotona::source::{Overrides, Source};

use crate::support::{open_level, sample_levels};
use crate::table::{Goal, Table};

const FRAME: (&str, Duration) = ("a frame", Duration::from_millis(16));
const IN_TIME: Goal = Goal::AtMostTimes(1.0);

pub(crate) fn measure(table: &mut Table) {
    let path = sample_levels().join("mazesolving/braid2k.png");
    match Source::open_with(path, &Overrides::default().with_fill_pockets(true).with_eggs(99)) {
        Ok(source) => maze(table, &source.level(0).unwrap()),
        Err(_) => table.note("The worst tick in a large maze", "skipped: see GLOTONA_SHARED"),
    }
    table.times("Lay 99 eggs among the last 200 cells of 4096×4096", crowded_laying(), FRAME, IN_TIME);
    let campaign = Source::campaign();
    for (name, level, ticks) in [
        ("open 4096×4096", open_level(4096, 99), 50_000),
        ("open 40×40", open_level(40, 1), 200_000),
        ("the last level", campaign.level(campaign.len() - 1).unwrap(), 50_000),
    ] {
        table.times(
            &format!("The autopilot's worst move, {name}"),
            autopilot(&level, ticks).1,
            FRAME,
            IN_TIME,
        );
    }
    let arena = Source::arenas().level(5).unwrap();
    hard_rivals(table, "40×20", &arena);
    hard_rivals(table, "40×20 with warps, currents and gates", &rooms_with_features());
    planner(table, "the slowest campaign sprint", campaign.levels().map(Result::unwrap));
    planner(table, "40×20 with warps, currents and gates", [rooms_with_features()].into_iter());
}

/// Four rooms in a ring of currents, with gates between them and two pairs of warps across.
fn rooms_with_features() -> Level {
    let walls = Mask::from_fn(Torus::new(40, 20).unwrap(), |cell| cell.x() % 20 == 0 || cell.y() % 10 == 0);
    let mut draft = Draft::new(walls).with_eggs(6);
    for along in 0..3 {
        for (x, y, feature) in [
            (20, 4 + along, Feature::Current(Heading::Right)),
            (29 + along, 10, Feature::Current(Heading::Down)),
            (20, 14 + along, Feature::Current(Heading::Left)),
            (9 + along, 10, Feature::Current(Heading::Up)),
            (0, 4 + along, Feature::Gate(6)),
            (29 + along, 0, Feature::Gate(1)),
        ] {
            draft = draft.with_feature(Cell::new(x, y), feature);
        }
    }
    for (x, y, number) in [(5, 5, 1), (35, 15, 1), (35, 5, 2), (5, 15, 2)] {
        draft = draft.with_feature(Cell::new(x, y), Feature::Warp(number));
    }
    draft.check().unwrap()
}

/// Five hard rivals play a round against a sixth snake that goes straight on.
fn hard_rivals(table: &mut Table, name: &str, level: &Level) {
    let worst = worst_step(|| {
        let mut round = Round::new(level, Rules::versus(6, level.moves()), 1).unwrap();
        let mut rivals: Vec<_> =
            (0..5).map(|snake| Rival::for_snake(Difficulty::Hard, &round, snake)).collect();
        let tick = |_| {
            timed(|| {
                let choices = rivals.iter_mut().enumerate().map(|(snake, rival)| rival.choose(&round, snake));
                let moves: Vec<_> = choices.collect();
                round.step(&moves);
            })
        };
        (0..level.moves()).map(tick).collect()
    });
    table.times(
        &format!("The worst tick of five hard rivals, {name}"),
        worst,
        ("the goal", Duration::from_millis(2)),
        IN_TIME,
    );
}

fn planner(table: &mut Table, name: &str, levels: impl Iterator<Item = Level>) {
    let plan = |level: Level| {
        let game = Game::with_rules(&level, Rules::sprint(level.moves()), level.course()).unwrap();
        timed(|| drop(Planner::new(&game).finish()))
    };
    let slowest = levels.map(plan).max().unwrap();
    table.times(&format!("Planning {name}"), slowest, ("the goal", Duration::from_secs(2)), IN_TIME);
}

/// The slowest of some steps. Each is timed in three identical runs, and the least is taken: other work on the
/// machine would otherwise be all that is measured.
fn worst_step(mut run: impl FnMut() -> Vec<Duration>) -> Duration {
    let [a, b, c] = [(); 3].map(|()| run());
    a.into_iter().zip(b).zip(c).map(|((a, b), c)| a.min(b).min(c)).max().unwrap()
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The autopilot's moves, and the longest that it took over one.
fn autopilot(level: &Level, ticks: u64) -> (Vec<Heading>, Duration) {
    let mut moves = Vec::new();
    let worst = worst_step(|| {
        let (mut game, mut autopilot) = (Game::new(level, 1), Autopilot::new(level));
        moves.clear();
        let (mut times, mut last) = (Vec::new(), Instant::now());
        autopilot.play(&mut game, ticks, |game| {
            times.push(last.elapsed());
            moves.push(game.heading());
            last = Instant::now();
        });
        times
    });
    (moves, worst)
}

/// Makes a move on every frame, as at the highest speed.
fn maze(table: &mut Table, level: &Level) {
    let (moves, thinking) = autopilot(level, 120_000);
    let mut exact = Game::new(level, 1);
    for &heading in &moves {
        exact.step(heading);
        exact.score();
    }
    let mut longest_wait = 0;
    let worst = worst_step(|| {
        let (mut game, mut waited) = (Game::new(level, 1), 0);
        let frame = |&heading: &Heading| {
            timed(|| {
                game.step(heading);
                waited = if search_for_a_frame(&mut game) { 0 } else { waited + 1 };
                longest_wait = longest_wait.max(waited);
            })
        };
        let times = moves.iter().map(frame).collect();
        assert_eq!(game.score(), exact.score());
        times
    });
    let work = format!("The worst tick with payouts, large maze, Q = 99, {} eggs eaten", exact.length() - 2);
    table.times(&work, worst, FRAME, IN_TIME);
    table.amounts(
        "The longest wait for all payouts there",
        "frames",
        longest_wait.into(),
        ("a second", 60.0),
        IN_TIME,
    );
    table.times("The autopilot's worst move there", thinking, FRAME, IN_TIME);
}

/// The snake tours the torus from the last row, so the open cells lie there: the slowest place to find them.
fn crowded_laying() -> Duration {
    let level = open_level(4096, 99);
    let tour = (1..).map(|step| if step % 4096 == 0 { Heading::Down } else { Heading::Right });
    let layout: Vec<_> = tour.clone().take(4096 * 4096 - 300).collect();
    worst_step(|| {
        let mut game = game_with_snake(&level, 1, Cell::new(0, 4095), &layout).unwrap();
        let times = tour
            .clone()
            .skip(layout.len())
            .take(299)
            .map(|heading| timed(|| _ = game.step(heading)))
            .collect();
        assert!(game.length() >= layout.len() + 100, "a second batch was laid");
        times
    })
}

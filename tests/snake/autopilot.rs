//! How well the autopilot plays the classic mode.

use glotona::grid::{Cell, Heading, Mask, Torus};
use glotona::level::{Draft, Level};
use glotona::snake::{Autopilot, End, Game, Stop};
use glotona::source::Source;

use crate::open_floor;

fn play(level: &Level, seed: u64, max_ticks: u64) -> (Stop, Game) {
    let mut game = Game::new(level, seed);
    (Autopilot::new(level).play(&mut game, max_ticks, |_| {}), game)
}

fn drawn(side: u16, is_wall: impl Fn(u16, u16) -> bool) -> Draft {
    Draft::new(Mask::from_fn(Torus::new(side, side).unwrap(), |cell| is_wall(cell.x(), cell.y())))
}

#[test]
#[ignore = "plays 3,600 games"]
fn it_reaches_every_campaign_target_in_95_of_100_games() {
    for level in Source::campaign().levels().map(Result::unwrap) {
        let target = level.target().unwrap();
        let three_minutes = (180.0 * level.speed().per_second()) as u64;
        let clears = |&seed: &u64| {
            let (mut game, mut autopilot) = (Game::new(&level, seed), Autopilot::new(&level));
            while game.score() < target && game.end().is_none() && game.tick() < three_minutes {
                game.step(autopilot.choose(&game));
            }
            game.score() >= target
        };
        let cleared = (5000..5100).filter(clears).count();
        assert!(cleared >= 95, "{}: {cleared} of 100", level.name());
    }
}

#[test]
fn it_fills_a_walled_floor_of_30_by_30_in_few_moves() {
    let level = drawn(32, |x, y| x % 31 == 0 || y % 31 == 0).with_eggs(1).check().unwrap();
    for seed in 0..2 {
        let (stop, game) = play(&level, seed, 40_000);
        assert_eq!((stop, game.length()), (Stop::Ended(End::Full), 900));
    }
}

#[test]
fn it_orders_its_eggs_for_score() {
    // In no particular order, the eggs 1 to 7 pay 400 each on average.
    for width in [30, 31] {
        let (_, game) = play(&open_floor(width, 20).with_eggs(7).check().unwrap(), 1, 1000);
        assert!(game.score() > 550 * (game.length() as u64 - 2), "{game:?} scores {}", game.score());
    }
}

#[test]
fn it_gives_up_on_an_egg_in_a_dead_end_rather_than_die() {
    let rows = [".......", ".###...", ".#.....", ".###...", "......."];
    let draft = Draft::new(Mask::from_rows(&rows).unwrap()).with_start(Cell::new(5, 0), Heading::Right);
    let level = draft.with_eggs(1).check().unwrap();
    let seed = (0..).find(|&seed| Game::new(&level, seed).eggs()[0].at() == Cell::new(2, 2)).unwrap();
    let (stop, game) = play(&level, seed, 10_000);
    assert_eq!((stop, game.tick()), (Stop::Stuck, 4 * 28));
}

#[test]
fn it_finds_eggs_behind_walls_too_long_to_search_round_in_one_move() {
    let combs = drawn(601, |x, y| y == 0 || (x % 100 == 50 && y.abs_diff(x / 100 % 2 * 580 + 10) > 3));
    let (stop, game) = play(&combs.check().unwrap(), 1, 20_000);
    assert_eq!(stop, Stop::Limit);
    assert!(game.length() >= 12, "{game:?}");
}

#[test]
fn it_crosses_the_largest_level_directly() {
    let (stop, game) = play(&open_floor(4096, 4096).check().unwrap(), 1, 41_000);
    assert_eq!(stop, Stop::Limit);
    assert!(game.length() >= 12, "{game:?}");
}

//! The rules for one snake, as docs/rules.md states them.

use glotona::grid::Heading::{Down, Left, Right, Up};
use glotona::grid::{Cell, Heading};
use glotona::internal::game_with_snake;
use glotona::snake::{End, Game};

use crate::{open_floor, two_walls};

fn egg_cells(game: &Game) -> Vec<[u16; 2]> {
    game.eggs().iter().map(|egg| egg.at().into()).collect()
}

/// One move of a tour of a square torus: along a row, and down just before the row would repeat.
fn tour(game: &Game) -> Heading {
    let (head, side) = (game.head(), game.level().torus().width());
    if (head.x() + head.y()) % side == side - 1 { Down } else { Right }
}

fn touring(side: u16, eggs: u8, seed: u64) -> Game {
    Game::new(
        &open_floor(side, side).with_eggs(eggs).with_start(Cell::new(1, 0), Right).check().unwrap(),
        seed,
    )
}

#[test]
fn eggs_fall_where_the_documented_draw_puts_them() {
    assert_eq!(egg_cells(&Game::new(&two_walls(), 1)), [[6, 1], [6, 5], [11, 4]]);
    assert_eq!(egg_cells(&Game::new(&two_walls(), (1 << 53) - 1)), [[11, 2], [1, 4], [5, 6]]);
}

#[test]
fn an_egg_pays_the_nearest_other_egg_by_steps_over_the_floor() {
    let mut game = Game::new(&two_walls(), 282_116);
    assert_eq!(egg_cells(&game), [[1, 2], [6, 1], [3, 5]]);
    let third = game.eggs()[2];
    assert_eq!(game.payout(third).map(|payout| (payout.points, payout.from.value())), Some((100, 1)));
    for heading in [Right, Right, Up, Up] {
        game.step(heading);
    }
    assert_eq!((game.score(), game.payout(third)), (100, None));
}

#[test]
fn filling_the_world_ends_the_game_at_once() {
    for seed in 0..20 {
        let mut game = touring(4, 1, seed);
        while game.length() < 16 {
            assert_eq!(game.end(), None);
            game.step(tour(&game));
        }
        assert_eq!((game.end(), game.score(), game.eggs()), (Some(End::Full), 1400, &[][..]));
    }
}

#[test]
fn a_batch_is_short_when_too_few_cells_are_open() {
    let mut game = touring(3, 4, 1);
    while game.length() < 6 {
        game.step(tour(&game));
    }
    assert_eq!(game.eggs().iter().map(|egg| egg.value()).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn no_egg_is_laid_on_the_snake_or_on_another() {
    for seed in 0..300 {
        let game = touring(4, 14, seed);
        let mut cells: Vec<_> = game.body().chain(game.eggs().iter().map(|egg| egg.at())).collect();
        cells.sort();
        assert!(cells.into_iter().eq(game.level().torus().cells()), "seed {seed}");
    }
}

#[test]
fn the_head_wraps_on_the_same_move_and_can_turn_at_once() {
    for (start, heading, beyond, turn, turned) in [
        ([2, 0], Up, [2, 4], Left, [1, 4]),
        ([2, 4], Down, [2, 0], Right, [3, 0]),
        ([0, 2], Left, [5, 2], Down, [5, 3]),
        ([5, 2], Right, [0, 2], Up, [0, 1]),
    ] {
        let level = open_floor(6, 5).with_start(Cell::new(start[0], start[1]), heading).check().unwrap();
        let mut game = Game::new(&level, 1);
        for (command, head) in [(heading, beyond), (turn, turned)] {
            assert_eq!(game.step(command).end(), None);
            assert_eq!(<[u16; 2]>::from(game.head()), head);
        }
    }
}

#[test]
fn a_tight_loop_is_safe_at_length_four_and_fatal_at_five() {
    let level = open_floor(40, 40).with_eggs(1).check().unwrap();
    for (length, end, ticks) in [(4, None, 12), (5, Some(End::Bite), 3)] {
        let mut game = game_with_snake(&level, 1, Cell::new(0, 0), &vec![Right; length - 1]).unwrap();
        for heading in [Down, Left, Up, Right].repeat(3) {
            game.step(heading);
        }
        assert_eq!((game.length(), game.end(), game.tick()), (length, end, ticks));
    }
}

#[test]
fn a_score_that_is_asked_for_only_at_the_end_is_the_same() {
    let (mut asked, mut unasked) = (touring(48, 99, 3), touring(48, 99, 3));
    while asked.end().is_none() {
        unasked.step(tour(&asked));
        asked.step(tour(&asked));
        asked.score();
    }
    assert_eq!((unasked.end(), unasked.score()), (Some(End::Full), asked.score()));
}

#[test]
fn the_fingerprint_is_the_documented_hash_of_what_affects_play() {
    let hex: String = two_walls().fingerprint().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "4ba83d6843729278f5172b9f272aa56517084915dc090a0efb66e261cbe53e84");
    let renamed = two_walls().to_draft().with_name("Other").with_theme("reef").with_target(5);
    assert_eq!(renamed.check().unwrap().fingerprint(), two_walls().fingerprint());
}

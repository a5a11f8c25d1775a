//! Checks the solver against a search of every sequence of moves, and tests a puzzle in play.

use super::*;
use crate::grid::{Cell, Feature, Mask, Torus};
use crate::level::Draft;
use crate::random::Random;
use crate::snake::fixtures::any_level;
use crate::snake::{Game, Rules};

fn puzzle(draft: Draft, places: &[(u16, u16)], moves: u32) -> Game {
    let places = places.iter().map(|&(x, y)| Cell::new(x, y));
    let draft = draft.with_start(Cell::new(1, 0), Heading::Right).with_egg_places(places).with_moves(moves);
    Game::with_rules(&draft.check().unwrap(), Rules::puzzle(moves), 0).unwrap()
}

fn open(side: u16) -> Draft {
    Draft::new(Mask::new(Torus::new(side, side).unwrap()))
}

/// The best score of every sequence of moves, and the fewest moves that reach it.
fn brute_force(game: &Game) -> (u64, u64) {
    let turns =
        Heading::ALL.into_iter().filter(|&turn| game.end().is_none() && turn != game.heading().opposite());
    let results = turns.map(|turn| {
        let mut next = game.clone();
        next.step(turn);
        brute_force(&next)
    });
    results
        .chain([(game.score(), game.tick())])
        .max_by_key(|&(score, tick)| (score, u64::MAX - tick))
        .unwrap()
}

#[test]
fn the_solver_finds_the_best_score_and_the_shortest_route_from_any_position() {
    let mut random = Random::new(1);
    let (mut puzzles, mut worthless) = (0, 0);
    while puzzles < 250 {
        let level = any_level(&mut random);
        let floor: Vec<_> = level.obstacles().inverted().cells().collect();
        let places: Vec<_> = (0..=random.below(6)).map(|_| *random.pick(&floor).unwrap()).collect();
        let moves = 1 + random.below(8);
        let Ok(level) = level.to_draft().with_egg_places(places).with_moves(moves).check() else { continue };
        let mut game = Game::with_rules(&level, Rules::puzzle(moves), 0).unwrap();
        let is_worthless = solve_puzzle(&game).unwrap().score() == 0;
        assert_eq!(puzzle_warning(&level).is_some(), is_worthless);
        for _ in 0..random.below(3) {
            game.step(*random.pick(&Heading::ALL).unwrap());
        }
        let (best, plan) = (brute_force(&game), solve_puzzle(&game).unwrap());
        for &heading in plan.moves() {
            game.step(heading);
        }
        assert_eq!([(plan.score(), game.tick()), (game.score(), game.tick())], [best; 2], "{game:?}");
        puzzles += 1;
        worthless += u32::from(is_worthless);
    }
    assert!((5..170).contains(&worthless), "{worthless}");
}

#[test]
fn the_body_can_rule_out_the_best_order() {
    // The snake faces egg 1, which is in a dead end. With no body it could turn round and earn 200 more.
    let draft = Draft::new(Mask::from_rows(&["....#", ".####", "...##", "#####"]).unwrap());
    let game = puzzle(draft, &[(3, 0), (2, 2)], 30);
    assert_eq!(solve_puzzle(&game).unwrap().score(), 200);
}

#[test]
fn the_largest_size_is_solved_and_anything_larger_is_refused() {
    let places: Vec<_> = (0..11).map(|egg| (3 + egg * 7 % 17, 2 + egg * 5 % 13)).collect();
    for moves in [60, PuzzleSolver::MAX_MOVES] {
        assert!(solve_puzzle(&puzzle(open(20), &places[..10], moves)).unwrap().score() > 5000);
    }
    for game in [puzzle(open(20), &places, 20), puzzle(open(20), &places[..1], 401)] {
        assert_eq!(solve_puzzle(&game).unwrap_err().code(), "large-puzzle");
        assert_eq!(puzzle_warning(game.level()).unwrap().code(), "large-puzzle");
    }
}

#[test]
fn a_puzzle_in_play_refuses_fatal_moves_and_takes_moves_back() {
    let draft = Draft::new(Mask::from_rows(&[".....", "..#..", "....."]).unwrap());
    let start = puzzle(draft, &[(3, 0), (2, 0)], 4);
    let mut play = PuzzlePlay::new(start.round().clone(), solve_puzzle(&start).unwrap());
    assert_eq!((play.best(), play.step(Heading::Left)), (200, PuzzleMove::Blocked));
    assert!(matches!(play.step(Heading::Right), PuzzleMove::Ate(Meal { points: 100, .. })));
    assert_eq!(play.step(Heading::Down), PuzzleMove::Blocked);
    assert_eq!(play.step(Heading::Up), PuzzleMove::Moved);
    assert!(play.undo() && !play.is_solved());
    play.step(Heading::Right);
    assert!(play.is_solved() && play.meals().count() == 2);
    assert_eq!((play.step(Heading::Right), play.replay().score()), (PuzzleMove::Over, 200));
    play.restart();
    assert!(!play.undo() && play.round().tick() == 0);
}

#[test]
fn a_long_snake_has_to_go_round_itself() {
    let tail = [(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1)].map(|(x, y)| Cell::new(x, y));
    let moves_needed = |draft| solve_puzzle(&puzzle(draft, &[(1, 2)], 20)).unwrap().moves().len();
    assert_eq!([open(12), open(12).with_tail(tail)].map(moves_needed), [2, 6]);
}

#[test]
fn on_a_current_any_heading_makes_the_forced_move() {
    let start = puzzle(open(6).with_feature(Cell::new(2, 0), Feature::Current(Heading::Down)), &[(2, 2)], 9);
    let mut play = PuzzlePlay::new(start.round().clone(), solve_puzzle(&start).unwrap());
    assert_eq!([Heading::Right, Heading::Left].map(|heading| play.step(heading)), [PuzzleMove::Moved; 2]);
    assert_eq!(play.round().snake(0).head(), Cell::new(2, 1));
}

//! Sprints on the batches that a level states.

use glotona::grid::{Cell, Feature, Heading};
use glotona::level::{Draft, Level, Medals, Speed};
use glotona::snake::{Autopilot, Course, End, Game, Habit, Rules, Stop};

use crate::open_floor;

fn cells<const N: usize>(places: [(u16, u16); N]) -> Vec<Cell> {
    places.map(|(x, y)| Cell::new(x, y)).to_vec()
}

/// The snake heads right along row 0, from (1, 0).
fn draft(batches: &[[(u16, u16); 2]]) -> Draft {
    let draft = open_floor(20, 6).with_start(Cell::new(1, 0), Heading::Right).with_eggs(2);
    draft.with_batches(batches.iter().copied().map(cells))
}

fn sprint(level: &Level, course: u64) -> Game {
    Game::with_rules(level, Rules::sprint(50), course).unwrap()
}

fn places(game: &Game) -> Vec<Cell> {
    game.eggs().iter().map(|egg| egg.at()).collect()
}

#[test]
fn batches_fall_in_order_and_then_again_and_an_egg_under_the_snake_moves() {
    let level = draft(&[[(3, 0), (2, 0)], [(4, 0), (5, 0)]]).check().unwrap();
    let mut game = sprint(&level, level.course());
    assert_eq!((places(&game), game.next_batch()), (cells([(3, 0), (2, 0)]), &level.batches()[1][..]));
    let mut eat_batch = || {
        game.step(Heading::Right);
        game.step(Heading::Right);
        (places(&game), game.next_batch().to_vec())
    };
    assert_eq!(eat_batch(), (cells([(4, 0), (5, 0)]), cells([(3, 0), (2, 0)])));
    assert_eq!(eat_batch(), (cells([(3, 1), (2, 1)]), cells([(4, 0), (5, 0)])));
}

#[test]
fn any_other_seed_gives_the_drawn_course_without_the_medals() {
    let medals = Medals::new(100, 200, 300).unwrap();
    let stated = draft(&[[(3, 0), (2, 0)]]).with_medals(medals).check().unwrap();
    let drawn = draft(&[]).check().unwrap();
    for seed in [0, 7, stated.course() + 1] {
        let game = sprint(&stated, seed);
        assert_eq!(places(&game), places(&sprint(&drawn, seed)));
        assert_eq!(game.next_batch(), Course::new(&drawn, seed).batch(1));
        assert_eq!(stated.medals_for(seed, stated.moves()), None);
    }
    assert_eq!(stated.medals_for(stated.course(), stated.moves()), Some(medals));
    assert!(Game::new(&stated, stated.course()).next_batch().is_empty());
}

#[test]
fn the_number_of_a_stated_course_is_as_documented_and_depends_only_on_its_batches() {
    let number = |draft: Draft| draft.check().unwrap().course();
    // This was worked out by a separate program that follows docs/formats.md.
    assert_eq!(number(draft(&[[(3, 0), (2, 5)]]).with_course(9)), 7_488_249_274_002_681);
    assert_ne!(number(draft(&[[(2, 5), (3, 0)]])), number(draft(&[[(3, 0), (2, 5)]])));
    assert_eq!(number(draft(&[]).with_course(9)), 9);
}

#[test]
fn a_faulty_batch_is_named_with_its_egg_and_cell() {
    let second = |batch| draft(&[[(3, 0), (2, 0)], batch]);
    let on_current = second([(4, 4), (5, 5)]).with_feature(Cell::new(5, 5), Feature::Current(Heading::Up));
    for (draft, cause) in [
        (second([(20, 0), (1, 1)]), "egg 1 of batch 2 at (20, 0) is outside the level"),
        (second([(4, 4), (4, 4)]), "egg 2 of batch 2 at (4, 4) is on egg 1"),
        (on_current, "egg 2 of batch 2 at (5, 5) is not on plain floor"),
        (second([(4, 4), (5, 5)]).with_eggs(3), "batch 1 lists 2 eggs, but eggs is 3"),
    ] {
        let invalid = draft.check().unwrap_err();
        let problem = &invalid.problems()[0];
        assert_eq!((problem.code(), problem.cause()), ("bad-batch", cause));
        assert!(problem.remedy().contains("glotona course"));
    }
    assert!(draft(&[[(3, 0), (2, 0)]; 1001]).check().is_err());
}

#[test]
fn the_bot_that_thinks_goes_round_the_highest_egg_and_minds_the_clock() {
    let score = |batch, moves| {
        let level = draft(&[batch]).check().unwrap();
        let mut game = Game::with_rules(&level, Rules::sprint(moves), level.course()).unwrap();
        Autopilot::with_best_orders(&level).play(&mut game, moves.into(), |_| {});
        game.score()
    };
    assert_eq!(score([(3, 2), (3, 0)], 6), 400);
    assert_eq!(score([(6, 0), (1, 3)], 4), 100);
}

#[test]
fn a_persons_delays_cost_more_at_a_higher_speed_and_never_a_life() {
    let total = |speed: Option<f64>| {
        let level = crate::two_walls().to_draft().with_speed(Speed::new(speed.unwrap_or(8.0)).unwrap());
        let level = level.check().unwrap();
        let score = |seed| {
            let (mut game, bot) = (sprint(&level, seed), Autopilot::with_habit(&level, Habit::Nearest));
            let mut bot = if speed.is_some() { bot.like_a_person(seed) } else { bot };
            assert_eq!(bot.play(&mut game, 50, |_| {}), Stop::Ended(End::Time));
            game.score()
        };
        (0..40).map(score).sum::<u64>()
    };
    let totals = [None, Some(4.0), Some(16.0)].map(total);
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

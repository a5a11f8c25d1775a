//! Tests that plans are true to the rules. `tests/snake/sprints.rs` measures how strong it is.

use super::*;
use crate::grid::{Cell, Feature, Mask, Torus};
use crate::level::Draft;
use crate::random::Random;
use crate::snake::fixtures::{any_level, open_level};
use crate::snake::{End, Game, Rules};

/// Enough for a narrow beam on a small level.
const EFFORT: usize = 100_000;

fn played(mut game: Game, moves: &[Heading]) -> Game {
    for &heading in moves {
        assert_eq!(game.end(), None, "the plan goes on after the end");
        game.step(heading);
    }
    game
}

#[test]
fn a_plan_from_any_position_ends_the_game_with_its_score_and_is_no_worse_than_any_habit() {
    let mut random = Random::new(1);
    for course in 0..60 {
        let level = any_level(&mut random);
        let mut game = Game::with_rules(&level, Rules::sprint(1 + random.below(50)), course).unwrap();
        let mut bot = Autopilot::new(&level);
        for _ in 0..random.below(12) {
            game.step(bot.choose(&game));
        }
        let mut planner = Planner::with_effort(&game, EFFORT);
        let plan = std::iter::repeat_with(|| planner.advance()).flatten().next().unwrap();
        let ended = played(game.clone(), plan.moves());
        assert!(ended.end().is_some() && ended.score() == plan.score(), "course {course}");
        assert!(planner.habit_scores.iter().all(|&score| score <= plan.score()));
        assert_eq!(Planner::with_effort(&game, EFFORT).finish(), plan);
    }
}

#[test]
fn the_replay_of_a_plan_has_its_score() {
    let game = Game::with_rules(&open_level(9, 7, 4), Rules::sprint(40), 3).unwrap();
    let plan = Planner::with_effort(&game, EFFORT).finish();
    let replay = plan.replay(&game);
    assert_eq!((replay.play().score(), replay.end()), (plan.score(), Some(End::Time)));
}

#[test]
fn a_small_level_is_filled_when_there_is_time() {
    let game = Game::with_rules(&open_level(6, 4, 2), Rules::sprint(2000), 0).unwrap();
    let plan = Planner::with_effort(&game, EFFORT).finish();
    assert_eq!(played(game, plan.moves()).end(), Some(End::Full));
}

#[test]
fn a_level_too_large_to_search_gets_the_run_of_the_best_habit() {
    let level = Draft::new(Mask::new(Torus::new(200, 200).unwrap())).with_eggs(4).check().unwrap();
    let mut planner = Planner::new(&Game::with_rules(&level, Rules::sprint(100), 0).unwrap());
    let plan = std::iter::repeat_with(|| planner.advance()).flatten().next().unwrap();
    assert!(plan.score() > 0);
    assert_eq!(Some(plan.score()), planner.habit_scores.into_iter().max());
}

#[test]
fn a_classic_game_is_planned_for_the_length_of_a_sprint() {
    let level = open_level(12, 12, 3).to_draft().with_moves(25).check().unwrap();
    assert_eq!(Planner::with_effort(&Game::new(&level, 1), EFFORT).finish().moves().len(), 25);
}

#[test]
fn each_habit_goes_for_its_own_egg() {
    // The head is at (1, 0). The eggs pay 300, 400, 100 and 200, and are 8, 4, 9 and 3 steps away.
    let places = [(9, 0), (1, 4), (10, 0), (1, 3)].map(|(x, y)| Cell::new(x, y));
    let draft = open_level(40, 40, 1).to_draft().with_start(Cell::new(1, 0), Heading::Right);
    let level = draft.with_egg_places(places).check().unwrap();
    let first_egg = |habit, moves| {
        let mut game = Game::with_rules(&level, Rules::puzzle(moves), 0).unwrap();
        let mut bot = Autopilot::with_habit(&level, habit);
        (0..moves).find_map(|_| game.step(bot.choose(&game)).eaten()).map(|egg| egg.value())
    };
    let firsts: Vec<_> = Habit::ALL.iter().map(|&habit| first_egg(habit, 30)).collect();
    assert_eq!(firsts, [4, 2, 2, 1, 2, 2, 2, 4].map(Some));
    assert_eq!(first_egg(Habit::Lowest, 7), Some(2), "egg 1 is out of reach");
}

#[test]
fn the_planner_and_the_habits_go_through_a_warp_and_wait_for_a_gate() {
    // Egg 2 is far away but for the warps, and egg 1 is behind the gate that egg 2 opens.
    let rows = [".".repeat(40), ".#".to_owned() + &".".repeat(38), "#.#".to_owned() + &".".repeat(37)];
    let walls = Mask::from_rows(&[&rows[0], &rows[0], &rows[1], &rows[2], &rows[1], &rows[0]]).unwrap();
    let features = [((6, 0), Feature::Warp(1)), ((25, 0), Feature::Warp(1)), ((2, 3), Feature::Gate(2))];
    let draft = features
        .into_iter()
        .fold(Draft::new(walls), |draft, ((x, y), it)| draft.with_feature(Cell::new(x, y), it));
    let draft = draft
        .with_start(Cell::new(4, 0), Heading::Right)
        .with_egg_places([Cell::new(1, 3), Cell::new(27, 0)]);
    let start = Game::with_rules(&draft.check().unwrap(), Rules::puzzle(20), 0).unwrap();
    let ended = played(start.clone(), Planner::with_effort(&start, EFFORT).finish().moves());
    assert_eq!((ended.end(), ended.score()), (Some(End::Done), 200));
    let (mut game, mut bot) = (start.clone(), Autopilot::with_habit(start.level(), Habit::Nearest));
    bot.play(&mut game, 3, |_| {});
    assert_eq!(game.score(), 100);
}

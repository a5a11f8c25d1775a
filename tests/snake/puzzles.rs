//! The built-in puzzles: each has a solution, and after the warm-up no habit finds it.

use std::collections::BTreeSet;

use glotona::grid::Heading;
use glotona::level::Level;
use glotona::snake::{Egg, Game, Habit, Rules, solve_puzzle};
use glotona::source::Source;
use serde_json::Value;

use crate::folder::Folder;
use crate::{bodiless, play_by_habit};

const WARM_UP: usize = 5;

fn puzzles() -> Vec<Game> {
    let start = |level: Level| Game::with_rules(&level, Rules::puzzle(level.moves()), 0).unwrap();
    Source::puzzles().levels().map(Result::unwrap).map(start).collect()
}

fn best(game: &Game) -> u64 {
    solve_puzzle(game).unwrap().score()
}

#[test]
fn every_puzzle_has_a_hint_and_after_the_warm_up_every_habit_bot_falls_short() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= WARM_UP + 30);
    for (index, start) in puzzles.iter().enumerate() {
        let (level, best) = (start.level(), best(start));
        assert!(best > 0 && level.hint().is_some(), "{}", level.name());
        assert_eq!(level.group() == puzzles[0].level().group(), index < WARM_UP);
        for &habit in Habit::BASIC.iter().filter(|_| index >= WARM_UP) {
            assert!(play_by_habit(start, habit).score() < best, "{}: {habit:?}", level.name());
        }
    }
}

/// Whether a habit could choose the egg with this value next, however it breaks ties and whether or not it
/// passes over the eggs that are out of reach.
fn allows(habit: Habit, game: &Game, value: u8) -> bool {
    let steps = bodiless::distances(game.level(), game.head());
    let preferences = game.eggs().iter().map(|&egg| {
        let steps = steps[game.level().torus().index(egg.at())];
        (
            egg.value(),
            steps,
            bodiless::preference(
                habit,
                egg.value().into(),
                game.batch_size().into(),
                game.payout(egg).unwrap().points,
                steps,
            ),
        )
    });
    let preferences: Vec<_> = preferences.collect();
    [u32::MAX, game.moves_left().unwrap()].into_iter().any(|reach| {
        let in_reach = preferences.iter().filter(|&&(_, steps, _)| steps <= reach);
        let most = in_reach.clone().map(|&(.., preference)| preference).max();
        in_reach.into_iter().any(|&(egg, _, preference)| egg == value && Some(preference) == most)
    })
}

/// Whether some route from `game` reaches `goal` while eating only what the habit chooses. `chosen_at` is the
/// position in which the habit chose the egg that it is going for.
fn can_solve(habit: Habit, game: &Game, chosen_at: &Game, goal: u64) -> bool {
    let try_heading = |heading: Heading| {
        let mut next = game.clone();
        let eaten = next.step(heading).eaten();
        let is_allowed = eaten.is_none_or(|egg| allows(habit, chosen_at, egg.value()));
        is_allowed
            && best(&next) == goal
            && can_solve(habit, &next, if eaten.is_some() { &next } else { chosen_at }, goal)
    };
    game.score() == goal
        || Heading::ALL.into_iter().filter(|&turn| turn != game.heading().opposite()).any(try_heading)
}

#[test]
#[ignore = "slow"]
fn after_the_warm_up_no_habit_reaches_the_best_even_with_perfect_steering() {
    let puzzles = puzzles();
    assert!(can_solve(Habit::Lowest, &puzzles[2], &puzzles[2], best(&puzzles[2])));
    for start in &puzzles[WARM_UP..] {
        for &habit in Habit::BASIC {
            assert!(!can_solve(habit, start, start, best(start)), "{}: {habit:?}", start.level().name());
        }
    }
}

/// Whether `goal` is reached by a route on which every move leads towards an egg that `choose` gives just then.
fn can_solve_afresh(choose: &dyn Fn(&Game) -> Vec<Egg>, game: &Game, goal: u64) -> bool {
    let torus = game.level().torus();
    let maps: Vec<_> = choose(game).iter().map(|egg| bodiless::distances(game.level(), egg.at())).collect();
    let try_heading = |heading: Heading| {
        let [from, to] = [game.head(), torus.step(game.head(), heading)].map(|cell| torus.index(cell));
        let mut next = game.clone();
        next.step(heading);
        maps.iter().any(|steps| steps[to] < steps[from])
            && best(&next) == goal
            && can_solve_afresh(choose, &next, goal)
    };
    let mut turns = Heading::ALL.into_iter().filter(|&turn| turn != game.heading().opposite());
    game.score() == goal || game.end().is_none() && turns.any(try_heading)
}

/// The numbers of the puzzles after the warm-up that `choose` solves.
fn solved_afresh(choose: &dyn Fn(&Game) -> Vec<Egg>) -> Vec<usize> {
    let numbered = (1..).zip(puzzles()).skip(WARM_UP);
    numbered
        .filter(|(_, start)| can_solve_afresh(choose, start, best(start)))
        .map(|(number, _)| number)
        .collect()
}

/// The manual also names 22 and 31, which these rules solve only if they steer in some other way.
#[test]
fn other_simple_rules_solve_a_few_puzzles() {
    let allowed = |habit, game: &Game| {
        game.eggs().iter().copied().filter(|egg| allows(habit, game, egg.value())).collect()
    };
    let by_habits: BTreeSet<_> =
        Habit::BASIC.iter().flat_map(|&habit| solved_afresh(&|game| allowed(habit, game))).collect();
    let by_highest_last = solved_afresh(&|game| {
        let (steps, mut eggs) = (bodiless::distances(game.level(), game.head()), game.eggs().to_vec());
        let highest = eggs.iter().map(|egg| egg.value()).max();
        let rank = |egg: &Egg| (Some(egg.value()) == highest, steps[game.level().torus().index(egg.at())]);
        let first = eggs.iter().map(rank).min();
        eggs.retain(|egg| Some(rank(egg)) == first);
        eggs
    });
    assert_eq!((Vec::from_iter(by_habits), by_highest_last), (vec![14, 26], vec![10, 14, 15, 26]));
}

/// What `autopilot` says of the puzzle that these arguments name.
pub(crate) fn report_on(arguments: &str) -> Value {
    Folder::new().run(&format!("autopilot --mode puzzle --json {arguments}"), "").json(0)["puzzle"].take()
}

pub(crate) fn habits_that_solve(report: &Value) -> Vec<&str> {
    let habits = report["habits"].as_array().unwrap().iter();
    habits.filter(|it| it["score"] == report["best"]).map(|it| it["habit"].as_str().unwrap()).collect()
}

#[test]
fn after_the_warm_up_one_order_reaches_the_best_and_few_habits_find_it() {
    let mut solved = Vec::new();
    for number in WARM_UP + 1..=puzzles().len() {
        let report = report_on(&format!("--level {number}"));
        assert_eq!(report["orders"].as_array().map(Vec::len), Some(1), "{number}");
        solved.extend((!habits_that_solve(&report).is_empty()).then_some(number));
    }
    assert_eq!(solved, [10, 14, 15, 16, 22, 24, 26, 27, 29]);
}

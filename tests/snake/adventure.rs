//! In the Adventure, thinking wins. With `--nocapture` these tests print their tables.

use glotona::level::Level;
use glotona::snake::{Game, Mode, Rules, solve_puzzle};
use glotona::source::Source;

use crate::medal_claims::Outcome;
use crate::puzzles::{habits_that_solve, report_on};

/// The levels of one mode, with their numbers.
fn levels(mode: Mode) -> Vec<(usize, Level)> {
    let source = Source::adventure();
    let levels: Vec<_> =
        (1..).zip(source.levels().map(Result::unwrap)).filter(|(_, it)| it.mode() == mode).collect();
    assert!(!levels.is_empty());
    levels
}

#[test]
#[ignore = "slow"]
fn every_medal_takes_what_it_should_and_the_best_orders_beat_every_habit_by_three_tenths() {
    let sprints = levels(Mode::Sprint);
    assert!(sprints.iter().all(|(_, level)| !level.batches().is_empty()));
    println!("{}", Outcome::HEADINGS);
    let outcomes: Vec<_> =
        sprints.iter().map(|(_, level)| Outcome::of(level)).inspect(|it| println!("{it}")).collect();
    let mean_gain = outcomes.iter().map(Outcome::gain).sum::<f64>() / outcomes.len() as f64;
    println!("The mean gain is {mean_gain:.2}.");
    outcomes.iter().for_each(Outcome::assert_claims_hold);
    assert!(mean_gain >= 1.3);
}

/// The solver's search is exhaustive, so no route scores more. Its route is played by the rules, and a second
/// search must find that route's order.
#[test]
#[ignore = "slow"]
fn every_puzzle_has_a_proved_best_and_outside_the_lessons_one_order_and_no_habit_reaches_it() {
    println!("level                best  moves  limit  orders  habits that solve it");
    let mut too_easy = Vec::new();
    for (number, level) in levels(Mode::Puzzle) {
        let mut game = Game::with_rules(&level, Rules::puzzle(level.moves()), 0).unwrap();
        let solution = solve_puzzle(&game).unwrap();
        let meals = solution.moves().iter().filter_map(|&heading| game.step(heading).eaten());
        let order: Vec<_> = meals.map(|egg| egg.value()).collect();
        let report = report_on(&format!("builtin:adventure --level {number}"));
        let (name, best, orders) = (level.name(), solution.score(), report["orders"].as_array().unwrap());
        let habits = habits_that_solve(&report).join(", ");
        println!("{name:18} {best:6} {:6} {:6} {:7}  {habits}", game.tick(), level.moves(), orders.len());
        assert!(best > 0 && game.score() == best && orders.contains(&order.into()), "{name}");
        let is_lesson = level.hint().is_some_and(|hint| hint.starts_with("Lesson: "));
        too_easy.extend((!is_lesson && (orders.len() > 1 || !habits.is_empty())).then_some(number));
    }
    assert_eq!(too_easy, [0; 0]);
}

//! The campaign's medals, and the strength of the planner. Run the slow tests with `--nocapture` for the figures.

use glotona::level::{Level, Medal};
use glotona::snake::{Game, Habit, Planner, Rules};
use glotona::source::Source;

use crate::{bodiless, play_by_habit};

fn campaign() -> Vec<Level> {
    Source::campaign().levels().map(Result::unwrap).collect()
}

fn sprint(level: &Level, course: u64) -> Game {
    Game::with_rules(level, Rules::sprint(level.moves()), course).unwrap()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn every_level_has_a_hint_and_medals_whose_gold_no_habit_reaches_even_with_no_body() {
    for level in campaign() {
        let gold = level.medals().unwrap().score_for(Medal::Gold);
        assert!(level.hint().is_some(), "{}", level.name());
        for &habit in Habit::BASIC.iter().filter(|_| level.eggs() >= 4) {
            assert!(
                bodiless::habit_score(&level, level.course(), habit) < gold,
                "{}: {habit:?}",
                level.name()
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn on_every_level_a_habit_earns_silver_and_only_a_route_earns_gold() {
    let mut leads = Vec::new();
    for level in campaign() {
        let (name, start) = (level.name(), sprint(&level, level.course()));
        let [bronze, silver, gold] = level.medals().unwrap().scores();
        let mut best_habit = 0;
        for &habit in Habit::BASIC {
            let game = play_by_habit(&start, habit);
            best_habit = best_habit.max(game.score());
            if habit == Habit::Nearest {
                assert!(game.score() >= silver && game.score() >= 2 * bronze, "{name}");
            }
            // A bot that steered badly would prove nothing about gold.
            if level.eggs() >= 4 {
                let perfect = bodiless::habit_score(&level, level.course(), habit);
                assert!(
                    4 * game.score() >= 3 * perfect && !game.end().unwrap().is_crash(),
                    "{name}: {habit:?}"
                );
            }
        }
        assert!(best_habit < gold || level.eggs() < 4, "{name}");
        let planned = Planner::new(&start).finish().replay(&start).play();
        assert!(10 * gold <= 9 * planned.score() && !planned.end().unwrap().is_crash(), "{name}");
        leads.push(planned.score() as f64 / best_habit as f64);
    }
    println!("the planner scores {:.3} times the best habit", mean(&leads));
    assert!(mean(&leads) >= 1.2);
}

#[test]
#[ignore = "slow"]
fn even_with_a_quarter_of_its_effort_the_planner_comes_close_to_the_optimum() {
    let mut shares = Vec::new();
    for level in campaign().iter().filter(|level| (4..=8).contains(&level.eggs())) {
        let share = |course| {
            let planned = Planner::quick(&sprint(level, course)).finish().score();
            planned as f64 / bodiless::optimum(level, course) as f64
        };
        shares.push(mean(&(0..10).map(share).collect::<Vec<_>>()));
        assert!(shares[shares.len() - 1] >= 0.9, "{}: {shares:?}", level.name());
    }
    println!("on {} levels the planner scores {:.3} of the optimum", shares.len(), mean(&shares));
}

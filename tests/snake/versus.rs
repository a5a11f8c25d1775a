//! The rules for several snakes.

use glotona::grid::Heading::{Down, Left, Right, Up};
use glotona::grid::{Cell, Heading, Mask};
use glotona::level::{Draft, Level};
use glotona::snake::{Autopilot, Crash, End, Event, Pilot, Planner, Replay, Round, Rules};

type Start = (u16, u16, Heading);

fn open_field(starts: &[Start]) -> Draft {
    let starts = starts.iter().map(|&(x, y, heading)| (Cell::new(x, y), heading));
    Draft::new(Mask::from_rows(&["................"; 12]).unwrap()).with_eggs(1).with_starts(starts)
}

/// A round whose first egg lies out of the way, in the bottom rows.
fn round_of(starts: &[Start]) -> Round {
    let level = open_field(starts).check().unwrap();
    let rounds = (0..).map(|seed| Round::new(&level, Rules::versus(starts.len(), 100), seed).unwrap());
    rounds.into_iter().find(|round| round.eggs()[0].at().y() > 8).unwrap()
}

fn crashes(events: &[Event]) -> Vec<(usize, Crash, Option<usize>)> {
    let crash = |event: &Event| match *event {
        Event::Crashed { snake, cause, other, .. } => Some((snake, cause, other)),
        _ => None,
    };
    events.iter().filter_map(crash).collect()
}

#[test]
fn adjacent_heads_that_pass_through_each_other_both_crash() {
    let mut round = round_of(&[(4, 2, Right), (5, 2, Left)]);
    assert_eq!(crashes(round.step(&[])), [(0, Crash::Head, Some(1)), (1, Crash::Head, Some(0))]);
}

#[test]
fn heads_that_enter_one_cell_both_crash() {
    let mut round = round_of(&[(4, 2, Right), (6, 2, Left)]);
    assert_eq!(crashes(round.step(&[])), [(0, Crash::Head, Some(1)), (1, Crash::Head, Some(0))]);
}

#[test]
fn hitting_a_side_crashes_only_the_snake_that_hit() {
    let mut round = round_of(&[(4, 2, Right), (5, 2, Down)]);
    assert_eq!(crashes(round.step(&[])), [(0, Crash::Snake, Some(1))]);
    assert_eq!((round.snake(0).length(), round.snake(1).length()), (0, 2));
}

#[test]
fn a_head_may_follow_a_tail_even_of_a_snake_that_crashes() {
    let mut round = round_of(&[(4, 2, Right), (5, 3, Down), (5, 5, Up)]);
    assert_eq!(crashes(round.step(&[])), [(1, Crash::Head, Some(2)), (2, Crash::Head, Some(1))]);
    assert_eq!(round.snake_at(Cell::new(5, 2)), Some(0));
}

#[test]
fn a_crashed_snake_comes_back_after_16_ticks_far_from_the_other_head() {
    let mut round = round_of(&[(4, 2, Right), (5, 2, Down)]);
    round.step(&[]);
    for ticks_left in (1..=16).rev() {
        assert_eq!(round.snake(0).returns_in(), Some(ticks_left));
        round.step(&[Up, Right]);
    }
    let (back, other) = (round.snake(0), round.snake(1));
    assert_eq!((back.length(), back.crash()), (2, None));
    assert_eq!(round.level().torus().distance(back.head(), other.head()), 14);
}

/// Heads for the first egg without looking where it goes, and so crashes often.
fn reckless(round: &Round, snake: usize) -> Heading {
    let (torus, head) = (round.level().torus(), round.snake(snake).head());
    let distance = |&way: &Heading| torus.distance(torus.step(head, way), round.eggs()[0].at());
    Heading::ALL.into_iter().min_by_key(distance).unwrap()
}

fn play_recklessly(level: &Level, rules: Rules, seed: u64) -> (Round, usize) {
    let mut round = Round::new(level, rules, seed).unwrap();
    let mut returns = 0;
    while round.end().is_none() {
        let commands: Vec<_> = (0..rules.snakes()).map(|snake| reckless(&round, snake)).collect();
        returns +=
            round.step(&commands).iter().filter(|event| matches!(event, Event::Returned { .. })).count();
    }
    (round, returns)
}

#[test]
fn listing_the_snakes_in_another_order_gives_the_same_round() {
    let starts = [(2, 2, Right), (12, 2, Down), (12, 8, Left), (2, 8, Up)];
    let order = [2, 0, 3, 1];
    let [level, reordered] = [starts, order.map(|index| starts[index])]
        .map(|starts| open_field(&starts).with_eggs(4).check().unwrap());
    for seed in 0..10 {
        let (round, returns) = play_recklessly(&level, Rules::versus(4, 200), seed);
        let (other, _) = play_recklessly(&reordered, Rules::versus(4, 200), seed);
        assert!(returns > 4);
        assert_eq!((round.eggs(), round.end()), (other.eggs(), Some(End::Time)));
        for (snake, index) in other.snakes().zip(order) {
            assert_eq!(snake.score(), round.score(index));
            assert!(snake.body().eq(round.snake(index).body()));
        }
    }
}

#[test]
fn players_change_seats() {
    let level = open_field(&[(2, 2, Right), (12, 2, Down), (12, 8, Left)]).check().unwrap();
    let round = Round::new(&level, Rules::versus(3, 10).with_first_seat(4), 0).unwrap();
    assert_eq!(round.snakes().map(|snake| snake.heading()).collect::<Vec<_>>(), [Down, Left, Right]);
}

#[test]
fn a_level_is_refused_only_when_the_bodies_cannot_be_fitted() {
    // Spreading out from the middle of a corridor of six leaves room for two; packing fits three.
    let corridor = Mask::from_rows(&["########", "#......#", "########"]).unwrap();
    let level = Draft::new(corridor).with_start(Cell::new(3, 1), Right).check().unwrap();
    assert_eq!(Round::new(&level, Rules::versus(3, 10), 0).unwrap().end(), Some(End::Full));
    let problem = Round::new(&level, Rules::versus(4, 10), 0).unwrap_err();
    assert_eq!((problem.code(), problem.cause()), ("no-room", "the level has room for 3 of the 4 snakes"));
}

#[test]
fn impossible_rules_are_refused() {
    let level = open_field(&[(2, 2, Right), (12, 2, Down)]).check().unwrap();
    for rules in [Rules::versus(1, 10), Rules::versus(7, 10), Rules::versus(0, 10), Rules::sprint(0)] {
        assert_eq!(Round::new(&level, rules, 0).unwrap_err().code(), "bad-rules");
    }
    assert_eq!(Round::new(&level, Rules::puzzle(5), 0).unwrap_err().code(), "not-a-puzzle");
}

#[test]
fn the_autopilot_and_the_planner_cope_with_a_snake_that_is_off_the_field() {
    let round = round_of(&[(2, 2, Right), (6, 2, Left)]);
    let mut replay = Replay::for_round(&round, round.level().speed(), Pilot::Person);
    (0..2).for_each(|_| replay.record([Right, Left]));
    let game = replay.play();
    assert_eq!((game.length(), game.end()), (0, None));
    assert_eq!(Autopilot::new(game.level()).choose(&game), Right);
    assert!(!Planner::quick(&game).finish().moves().is_empty());
}

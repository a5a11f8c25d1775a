//! Proofs of the built-in puzzles, and tests of an attempt at one.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::board::{Move, Progress, PuzzleMark, Wording};

/// Whether `side` can force a win within `plies`. This plain search shares no code with the solver.
fn can_force_win(
    position: &Position,
    side: Side,
    plies: u32,
    known: &mut HashMap<(usize, u32), bool>,
) -> bool {
    if position.outcome.is_some() || plies == 0 {
        return position.outcome.and_then(|outcome| outcome.winner()) == Some(side);
    }
    let key = (position.rules.index().unwrap(), plies);
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let wins = |&legal: &Move| can_force_win(&position.rules.after(legal), side, plies - 1, known);
    let answer =
        if position.turn == side { position.moves.iter().any(wins) } else { position.moves.iter().all(wins) };
    known.insert(key, answer);
    answer
}

#[test]
fn every_puzzle_has_one_winning_move_which_wins_in_the_stated_number_of_moves() {
    for game in BuiltInGame::ALL {
        let solution = game.starts()[0].rules.solve().unwrap();
        for puzzle @ Puzzle { position, number, .. } in game.puzzles() {
            let (side, plies) = (puzzle.side(), 2 * puzzle.moves - 1);
            let forecasts = solution.of_moves(position).unwrap();
            let winning: Vec<_> =
                forecasts.iter().filter(|(_, forecast)| forecast.winner() == Some(side)).collect();
            assert!(forecasts.len() > 1 && winning.len() == 1, "{game:?} {number}");
            assert_eq!(winning[0].1.plies(), plies, "{game:?} {number}");

            let mut known = HashMap::new();
            let wins_in_time =
                |legal: &&Move| can_force_win(&position.rules.after(**legal), side, plies - 1, &mut known);
            let found: Vec<_> = position.moves.iter().filter(wins_in_time).collect();
            assert_eq!(found, [&winning[0].0], "{game:?} {number}");
        }
    }
}

#[test]
fn the_puzzles_are_distinct_and_in_order_with_every_grade_for_both_sides() {
    for game in BuiltInGame::ALL {
        let puzzles = game.puzzles();
        let positions: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.position.rules.index()).collect();
        let kinds: BTreeSet<_> =
            puzzles.iter().map(|puzzle| (puzzle.grade(), puzzle.side() as usize)).collect();
        assert_eq!((puzzles.len(), positions.len(), kinds.len()), (40, 40, 10), "{game:?}");
        assert!(
            puzzles.chunk_by(|a, b| a.grade() == b.grade()).all(|grade| grade.len() == PUZZLES_PER_GRADE)
        );
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.moves), "{game:?}");
    }
}

fn play_hinted_move(attempt: &mut Attempt) {
    attempt.ask_for_hint();
    attempt.ask_for_hint();
    let Some(PuzzleHint::Move(best)) = attempt.hint() else { panic!("the second hint is the move") };
    attempt.play(best).unwrap();
}

#[test]
fn the_hints_solve_each_hare_puzzle_and_every_other_first_move_is_refuted() {
    for puzzle in BuiltInGame::HareAndHounds.puzzles() {
        let mut attempt = Attempt::new(puzzle, &Progress::default());
        let right = attempt.game().hint().unwrap();
        for &wrong in puzzle.position.moves.iter().filter(|&&legal| legal != right) {
            attempt.play(wrong).unwrap();
            assert!(attempt.refutation(Wording::Spelled).is_some());
            while attempt.play_best().is_some() {}
            assert_eq!(attempt.game().outcome().unwrap().winner(), Some(puzzle.side().other()));
            attempt.retry();
        }
        while attempt.state() == AttemptState::Open {
            play_hinted_move(&mut attempt);
            attempt.play_best();
        }
        assert_eq!((attempt.state(), attempt.moves_left()), (AttemptState::Solved(PuzzleMark::Solved), 0));
    }
}

#[test]
fn a_later_move_that_wins_too_slowly_is_wrong() {
    let refute_slow_move = |puzzle: &'static Puzzle| {
        let mut attempt = Attempt::new(puzzle, &Progress::default());
        play_hinted_move(&mut attempt);
        attempt.play_best();
        let forecasts = attempt.game().forecasts()?;
        let &(slow, _) = forecasts
            .iter()
            .find(|other| other.1.winner() == Some(puzzle.side()) && other.1 != forecasts[0].1)?;
        attempt.play(slow).unwrap();
        Some(attempt.refutation(Wording::Typed))
    };
    let refutation = BuiltInGame::HareAndHounds.puzzles().iter().find_map(refute_slow_move).unwrap();
    assert!(refutation.unwrap().starts_with("That is too slow."));
}

//! Forecasts, blunders and the way that `perfect` defends.

use glotona::board::games::{FoxAndHounds, HareAndHounds};
use glotona::board::{Match, Move, Player, Side, Skill};

use crate::{finish, played};

#[test]
fn a_moves_forecast_counts_the_move_and_the_best_comes_first() {
    let game = played(HareAndHounds::classic(), "");
    let forecasts = game.forecasts().unwrap();
    assert_eq!((forecasts.len(), Some(forecasts[0].1)), (7, game.forecast()));
    for (legal, forecast) in forecasts {
        let then = played(HareAndHounds::classic(), &legal.to_string()).forecast().unwrap();
        assert_eq!((forecast.winner(), forecast.plies()), (then.winner(), then.plies() + 1));
    }
}

#[test]
fn the_blunder_is_the_last_move_that_gave_up_a_win() {
    let mut game = Match::new(FoxAndHounds::classic(), [Skill::Random; 2].map(Player::computer)).seeded(0);
    let mut found = 0;
    for _ in 0..40 {
        game = game.rematch();
        let loser = finish(&mut game).unwrap().other();
        let mut review = game.clone();
        let mut winner_at = |ply| {
            review.go_to(ply);
            review.forecast().unwrap().winner()
        };
        let last_won = (0..game.history().len()).rfind(|&ply| winner_at(ply) == Some(loser));
        let blunder = game.blunder(loser);
        assert_eq!(blunder.map(|blunder| blunder.ply()), last_won);
        let Some(blunder) = blunder else { continue };
        assert_eq!(blunder.played(), game.history()[blunder.ply()]);
        game.go_to(blunder.ply());
        assert_eq!(game.forecast(), Some(blunder.missed()));
        game.play(blunder.better()).unwrap();
        assert_eq!(game.forecast().unwrap().winner(), Some(loser));
        found += 1;
    }
    assert!(found > 30);
}

#[test]
fn a_side_that_never_had_a_win_threw_nothing_away() {
    let mut game =
        Match::new(HareAndHounds::classic(), [Skill::Perfect, Skill::Random].map(Player::computer));
    finish(&mut game);
    assert_eq!(game.blunder(Side::Second), None);
}

/// Plays 2,000 perfect openings, and then two random moves for the hounds against a fox that plays `defend`.
/// Returns how often the hounds lose their win.
fn count_lost_wins(defend: impl Fn(&Match) -> Move) -> usize {
    let mut game = played(FoxAndHounds::classic(), "");
    let loses_win = |round: &usize| {
        game = game.rematch();
        for _ in 0..2 * (round % 16) {
            game.play(game.forecasts().unwrap()[0].0).unwrap();
        }
        for _ in 0..2 {
            game.play(defend(&game)).unwrap();
            let Some(guess) = game.choice(Skill::Random) else { break };
            game.play(guess).unwrap();
            if game.forecast().unwrap().winner() == Some(Side::First) {
                return true;
            }
        }
        false
    };
    (0..2000).filter(loses_win).count()
}

#[test]
fn when_it_is_losing_perfect_causes_more_mistakes_than_an_arbitrary_longest_defence() {
    let tricky = count_lost_wins(|game| game.choice(Skill::Perfect).unwrap());
    let merely_long = count_lost_wins(|game| {
        let forecasts = game.forecasts().unwrap();
        let longest: Vec<_> =
            forecasts.iter().filter(|other| other.1 == forecasts[0].1).map(|long| long.0).collect();
        let drawn = game.choice(Skill::Random).unwrap();
        if longest.contains(&drawn) { drawn } else { longest[0] }
    });
    assert!(tricky > merely_long + 50, "{tricky} against {merely_long}");
}

//! How well the computer plays at each skill.

use glotona::board::games::{FoxAndHounds, HareAndHounds};
use glotona::board::{Game, Match, Player, Side, Skill};

use crate::finish;

const SKILLS: [Skill; 4] = [Skill::Random, Skill::Greedy, Skill::Search, Skill::Perfect];

/// Runs a generic check on every game.
macro_rules! for_every_game {
    ($check:ident) => {
        $check(HareAndHounds::classic());
        $check(HareAndHounds::forward());
        $check(FoxAndHounds::classic());
    };
}

/// The first side's wins in `games` games.
fn wins(start: impl Game, skills: [Skill; 2], games: usize) -> usize {
    let first = Match::new(start, skills.map(Player::computer)).seeded(1);
    let series = std::iter::successors(Some(first), |game| Some(game.rematch()));
    series.take(games).filter(|game| finish(&mut game.clone()) == Some(Side::First)).count()
}

#[test]
fn greedy_hounds_beat_a_random_hare_more_often_than_not() {
    let greedy = wins(HareAndHounds::classic(), [Skill::Greedy, Skill::Random], 1000);
    assert!((500..=650).contains(&greedy), "{greedy}");
    let random = wins(HareAndHounds::classic(), [Skill::Random, Skill::Random], 1000);
    assert!((5..=40).contains(&random), "{random}");
}

#[test]
fn each_skill_beats_the_one_below_with_the_sides_shared_evenly() {
    fn check(start: impl Game) {
        for &[weaker, stronger] in SKILLS.array_windows() {
            let as_first = wins(start.clone(), [stronger, weaker], 100);
            let as_second = 100 - wins(start.clone(), [weaker, stronger], 100);
            assert!(
                as_first + as_second > 100,
                "{stronger:?} won {as_first} + {as_second} at {}",
                start.about().title()
            );
        }
    }
    for_every_game!(check);
}

#[test]
fn perfect_wins_every_won_position_within_the_plies_it_announced() {
    fn check(start: impl Game) {
        let mut opening = Match::new(start, [Skill::Random; 2].map(Player::computer)).seeded(0);
        let mut winners = Vec::new();
        for random_plies in (0..12).cycle().take(60) {
            opening = opening.rematch();
            for _ in 0..random_plies {
                opening.play_computer();
            }
            let forecast = opening.forecast().unwrap();
            let winner = forecast.winner().unwrap();
            winners.push(winner);
            for opponent in SKILLS {
                let mut game = opening.clone();
                while let Some(chosen) =
                    game.choice(if game.turn() == winner { Skill::Perfect } else { opponent })
                {
                    game.play(chosen).unwrap();
                }
                let plies = (game.history().len() - opening.history().len()) as u32;
                assert_eq!(game.outcome().unwrap().winner(), Some(winner), "{game:?}");
                assert!(plies <= forecast.plies(), "{game:?}");
                assert!(
                    opponent != Skill::Perfect || plies == forecast.plies(),
                    "it gave in early: {game:?}"
                );
            }
        }
        assert!(Side::BOTH.iter().all(|side| winners.contains(side)));
    }
    for_every_game!(check);
}

#[test]
fn a_seed_fixes_a_match_and_seeds_differ() {
    let moves = |seed| {
        let mut game =
            Match::new(FoxAndHounds::classic(), [Skill::Greedy, Skill::Random].map(Player::computer))
                .seeded(seed);
        finish(&mut game);
        game.history().to_vec()
    };
    assert_eq!(moves(7), moves(7));
    assert_ne!(moves(7), moves(8));
}

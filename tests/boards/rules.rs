//! The rules of the built-in games, against their known values.

use std::collections::HashSet;
use std::hash::Hash;

use glotona::board::games::{FoxAndHounds, HareAndHounds};
use glotona::board::{Game, Outcome, Side, Solution, perft};

use crate::played;

fn assert_known(start: impl Game, winner: &str, plies: u32, positions: usize, counts: [u64; 10]) {
    let solution = Solution::of(&start).unwrap();
    let forecast = solution.forecast(&start).unwrap();
    assert_eq!(start.about().role(forecast.winner().unwrap()).name(), winner);
    assert_eq!((forecast.plies(), solution.positions()), (plies, positions));
    assert_eq!(perft(&start, 10), counts);
}

#[test]
fn classic_hare_and_hounds_has_its_known_values() {
    let counts = [7, 21, 133, 443, 2879, 9044, 55384, 169_004, 995_512, 2_968_790];
    assert_known(HareAndHounds::classic(), "hounds", 23, 23_246, counts);
}

#[test]
fn forward_hare_and_hounds_has_its_known_values() {
    let counts = [5, 14, 62, 186, 663, 1923, 5112, 12321, 24668, 55025];
    assert_known(HareAndHounds::forward(), "hare", 13, 946, counts);
}

#[test]
fn fox_and_hounds_has_its_known_values() {
    let counts = [1, 7, 28, 172, 387, 2349, 9361, 56712, 152_954, 924_580];
    assert_known(FoxAndHounds::classic(), "hounds", 44, 892_699, counts);
}

/// Every reachable position, found without the help of indices.
fn reachable<G: Game + Hash + Eq>(start: G) -> HashSet<G> {
    let (mut seen, mut open) = (HashSet::from([start.clone()]), vec![start]);
    while let Some(game) = open.pop() {
        if game.outcome().is_none() {
            open.extend(game.moves().map(|legal| game.after(legal)).filter(|next| seen.insert(next.clone())));
        }
    }
    seen
}

#[test]
fn no_two_positions_share_an_index() {
    fn check(start: impl Game + Hash + Eq) {
        let positions = reachable(start);
        assert_eq!(positions.iter().filter_map(Game::index).collect::<HashSet<_>>().len(), positions.len());
    }
    check(HareAndHounds::classic());
    check(HareAndHounds::forward());
    check(FoxAndHounds::classic());
}

const NINE_STALLS: &str =
    "c0c2 i2g2 c2c0 g2i2 c0c2 i2g2 c2c0 g2i2 c0c2 i2g2 c2c0 g2i2 c0c2 i2g2 c2c0 g2i2 c0c2 i2g2";

#[test]
fn the_tenth_vertical_move_in_a_row_loses() {
    let after = |moves: &str| played(HareAndHounds::classic(), &format!("{NINE_STALLS} {moves}")).outcome();
    assert_eq!(after(""), None);
    assert_eq!(after("c2c0"), Some(Outcome::win(Side::Second, "the hounds stalled for ten moves")));
    assert_eq!(after("a2c0 g2i2 c0e0 i2g2 c2c0"), None, "a move rightwards starts the count again");
}

#[test]
fn a_tenth_vertical_move_that_traps_the_hare_wins() {
    let trapped_on_the_tenth = |game: &HareAndHounds| {
        game.counter().unwrap().to_string() == "Stalling: 10 of 10"
            && game.outcome() == Some(Outcome::win(Side::First, "the hare is trapped"))
    };
    assert!(reachable(HareAndHounds::classic()).iter().any(trapped_on_the_tenth));
}

#[test]
fn drawing_level_is_an_escape_only_under_forward_rules() {
    let escape = Some(Outcome::win(Side::Second, "the hare has escaped"));
    assert_eq!(played(HareAndHounds::forward(), "c0e0 i2g2 a2c0 g2e2 e0g0 e2c2").outcome(), escape);
    let level = "c0e0 i2g2 a2c0 g2e2 e0g0 e2c2";
    assert_eq!(played(HareAndHounds::classic(), level).outcome(), None);
    assert_eq!(played(HareAndHounds::classic(), &format!("{level} c0e0 c2a2")).outcome(), escape);
}

#[test]
fn evaluations_follow_their_formulas() {
    // The hare can reach seven points, and the hounds are spread over two columns of x.
    assert_eq!(HareAndHounds::classic().evaluate(), -(2 * 7 + 2));
    // In twentieths: no progress, and hounds 1, 3, 5 and 7 columns away.
    assert_eq!(FoxAndHounds::classic().evaluate(), 1 + 3 + 5 + 7);
}

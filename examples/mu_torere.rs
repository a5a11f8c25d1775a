//! Mu Torere, a Maori game whose positions repeat. Play it with `cargo run --example mu_torere`.
//!
//! It shows how a game opts in to the rule of repetition and to the solver.

use std::error::Error;
use std::io;

use glotona::board::{About, Game, Match, Move, Outcome, Piece, Player, Point, Role, Side, Skill, Terminal};
use glotona::board_window;

/// The eight points of the ring in clockwise order, and then the centre.
const POINTS: [(u8, u8); 9] = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1)];
const CENTRE: usize = 8;

#[derive(Clone)]
struct MuTorere {
    /// Whose stone stands on each of [`POINTS`].
    stones: [Option<Side>; 9],
    turn: Side,
}

fn point(index: usize) -> Point {
    Point::new(POINTS[index].0, POINTS[index].1)
}

fn index_of(at: Point) -> usize {
    POINTS.iter().position(|&known| known == (at.x(), at.y())).expect("a legal move stays on the board")
}

/// The two points beside a point of the ring.
fn beside(index: usize) -> [usize; 2] {
    [(index + 1) % 8, (index + 7) % 8]
}

fn is_linked(a: usize, b: usize) -> bool {
    a == CENTRE || b == CENTRE || beside(a).contains(&b)
}

impl MuTorere {
    fn new() -> Self {
        let stones = std::array::from_fn(|index| (index != CENTRE).then(|| Side::BOTH[index / 4]));
        Self { stones, turn: Side::First }
    }

    fn can_move(&self, from: usize, to: usize) -> bool {
        let is_beside_enemy =
            || beside(from).iter().any(|&next| self.stones[next] == Some(self.turn.other()));
        self.stones[from] == Some(self.turn)
            && self.stones[to].is_none()
            && is_linked(from, to)
            && (to != CENTRE || is_beside_enemy())
    }
}

impl Game for MuTorere {
    fn about(&self) -> About {
        let movement = "A stone steps along a line, and enters the centre only from beside an enemy.";
        let role = |name| Role::new(name, "Leave the other side with no move.", movement);
        About::new("mu-torere", "Mu Torere", [role("blacks"), role("whites")])
            .points((0..9).map(point))
            .links(|a, b| is_linked(index_of(a), index_of(b)))
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let piece = |index, side: Side| Piece::new("stone", ['B', 'W'][side as usize], side, point(index));
        (0..9).filter_map(move |index| Some(piece(index, self.stones[index]?)))
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let pairs = (0..9).flat_map(|from| (0..9).map(move |to| (from, to)));
        pairs
            .filter(|&(from, to)| self.can_move(from, to))
            .map(|(from, to)| Move::new(point(from), point(to)))
    }

    fn after(&self, played: Move) -> Self {
        let mut stones = self.stones;
        stones.swap(index_of(played.from()), index_of(played.to()));
        Self { stones, turn: self.turn.other() }
    }

    /// The only way to lose is to have no move, and the framework sees to that.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// Reads the turn and the nine points as the digits of a number in base 3.
    fn index(&self) -> Option<usize> {
        let digits = self.stones.map(|stone| stone.map_or(0, |side| side as usize + 1));
        Some(digits.iter().fold(self.turn as usize, |index, digit| 3 * index + digit))
    }

    fn can_repeat(&self) -> bool {
        true
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    match board_window::open(MuTorere::new()) {
        Err(board_window::Error::NoDisplay) => {
            let mut game = Match::new(MuTorere::new(), [Player::human(""), Player::computer(Skill::Perfect)]);
            Ok(Terminal::new(io::stdin().lock(), io::stdout().lock()).asking_side().play(&mut game)?)
        }
        result => Ok(result?),
    }
}

#[test]
fn it_is_a_draw_of_1180_positions() {
    let solution = glotona::board::Solution::of(&MuTorere::new()).unwrap();
    assert_eq!(solution.positions(), 1180);
    assert_eq!(solution.forecast(&MuTorere::new()).unwrap().winner(), None);
}

#[cfg(test)]
fn play_out(skills: [Skill; 2], seed: u64) -> Outcome {
    let mut game = Match::new(MuTorere::new(), skills.map(Player::computer)).seeded(seed);
    while game.play_computer().is_some() {}
    game.outcome().unwrap()
}

#[test]
fn perfect_players_draw_by_repetition() {
    assert_eq!(play_out([Skill::Perfect; 2], 1), Outcome::draw("the same position has come up three times"));
}

#[test]
fn perfect_beats_a_random_player_and_never_loses() {
    let winners: Vec<_> =
        (0..20).map(|seed| play_out([Skill::Random, Skill::Perfect], seed).winner()).collect();
    assert!(winners.contains(&Some(Side::Second)) && !winners.contains(&Some(Side::First)), "{winners:?}");
}

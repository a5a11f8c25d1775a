//! Five Field Kono: a new board game in one file. Play it with `cargo run --example kono`.

use std::error::Error;
use std::io;

use glotona::board::{
    About, Counter, Game, Match, Move, Outcome, Piece, Player, Point, Role, Side, Skill, Terminal,
};
use glotona::board_window;

const LONGEST_GAME: u32 = 200;

#[derive(Clone)]
struct Kono {
    /// Where each side's seven stones stand.
    stones: [[Point; 7]; 2],
    plies: u32,
}

/// A side starts on its back row and on both ends of the next.
fn starting_points(side: Side) -> [Point; 7] {
    let row = |rank| if side == Side::First { 4 - rank } else { rank };
    [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (0, 1), (4, 1)].map(|(x, rank)| Point::new(x, row(rank)))
}

fn points() -> impl Iterator<Item = Point> {
    (0..25).map(|n| Point::new(n % 5, n / 5))
}

fn diagonal(a: Point, b: Point) -> bool {
    a.x().abs_diff(b.x()) == 1 && a.y().abs_diff(b.y()) == 1
}

impl Kono {
    fn new() -> Self {
        Self { stones: Side::BOTH.map(starting_points), plies: 0 }
    }

    /// Adds up, for each point that a side has yet to fill, the steps to it from the nearest free stone.
    fn distance_left(&self, side: Side) -> i32 {
        let (stones, goals) = (self.stones[side as usize], starting_points(side.other()));
        let steps = |a: Point, b: Point| {
            let (across, down) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
            // Diagonal steps reach only every other point.
            ((across + down) % 2 == 0).then_some(i32::from(across.max(down)))
        };
        let nearest = |&goal| {
            stones.iter().filter(|stone| !goals.contains(stone)).filter_map(|&stone| steps(stone, goal)).min()
        };
        goals.iter().filter(|goal| !stones.contains(goal)).filter_map(nearest).map(|steps| 10 + steps).sum()
    }
}

impl Game for Kono {
    fn about(&self) -> About {
        let role =
            |name| Role::new(name, "Fill the other side's starting points.", "A stone steps diagonally.");
        About::new("kono", "Five Field Kono", [role("blacks"), role("whites")])
            .note("A side with no move loses, and 200 moves make a draw.")
            .points(points())
            .links(diagonal)
            .sprite("stone", Side::First, include_bytes!("kono-black.png"))
            .sprite("stone", Side::Second, include_bytes!("kono-white.png"))
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let of =
            |side: Side, letter| self.stones[side as usize].map(|at| Piece::new("stone", letter, side, at));
        of(Side::First, 'B').into_iter().chain(of(Side::Second, 'W'))
    }

    fn turn(&self) -> Side {
        Side::BOTH[self.plies as usize % 2]
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let is_empty = |point: &Point| !self.stones.as_flattened().contains(point);
        self.stones[self.turn() as usize].into_iter().flat_map(move |from| {
            points().filter(move |to| diagonal(from, *to) && is_empty(to)).map(move |to| Move::new(from, to))
        })
    }

    fn after(&self, played: Move) -> Self {
        let moved = |stone| if stone == played.from() { played.to() } else { stone };
        Self { stones: self.stones.map(|stones| stones.map(moved)), plies: self.plies + 1 }
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn().other();
        if starting_points(self.turn()).iter().all(|goal| self.stones[mover as usize].contains(goal)) {
            return Some(Outcome::win(mover, "all seven stones have crossed the board"));
        }
        (self.plies >= LONGEST_GAME).then_some(Outcome::draw("200 moves have been played"))
    }

    fn evaluate(&self) -> i32 {
        self.distance_left(Side::Second) - self.distance_left(Side::First)
    }

    fn counter(&self) -> Option<Counter> {
        Some(Counter::new("Moves", self.plies, LONGEST_GAME))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    match board_window::open(Kono::new()) {
        Err(board_window::Error::NoDisplay) => {
            let mut game = Match::new(Kono::new(), [Player::human(""), Player::computer(Skill::Search)]);
            Ok(Terminal::new(io::stdin().lock(), io::stdout().lock()).asking_side().play(&mut game)?)
        }
        result => Ok(result?),
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    assert_eq!(glotona::board::perft(&Kono::new(), 5), [8, 62, 564, 4904, 45194]);
}

#[test]
fn search_wins_games_against_a_random_player_and_loses_none() {
    let winner = |seed| {
        let mut game =
            Match::new(Kono::new(), [Skill::Search, Skill::Random].map(Player::computer)).seeded(seed);
        while game.play_computer().is_some() {}
        game.outcome().and_then(Outcome::winner)
    };
    let winners: Vec<_> = (0..6).map(winner).collect();
    assert!(winners.contains(&Some(Side::First)) && !winners.contains(&Some(Side::Second)), "{winners:?}");
}

//! Games unlike the built-in ones: placing, draws, a notation of its own, and rules that cannot be solved.

use glotona::board::{
    About, Game, Match, Move, Outcome, Piece, Player, Point, Role, Side, Skill, Solution, Unsolvable,
};

use crate::{finish, played};

#[derive(Clone, Default)]
struct Noughts {
    cells: [Option<Side>; 9],
    /// Makes every move leave the board as it is, so that the game never ends.
    endless: bool,
    opts_out: bool,
}

fn point(cell: usize) -> Point {
    Point::new(cell as u8 % 3, cell as u8 / 3)
}

fn cell(placing: Move) -> usize {
    usize::from(3 * placing.to().y() + placing.to().x())
}

impl Game for Noughts {
    fn about(&self) -> About {
        let roles =
            ["crosses", "noughts"].map(|name| Role::new(name, "Make a row.", "Mark an empty square."));
        About::new("noughts", "Noughts and Crosses", roles).points((0..9).map(point))
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        (0..9).filter_map(|at| {
            self.cells[at].map(|side| Piece::new("mark", ['X', 'O'][side as usize], side, point(at)))
        })
    }

    fn turn(&self) -> Side {
        Side::BOTH[self.pieces().count() % 2]
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        (0..9).filter(|&at| self.cells[at].is_none()).map(|at| Move::place(point(at)))
    }

    fn after(&self, played: Move) -> Self {
        let mut next = self.clone();
        next.cells[cell(played)] = Some(self.turn()).filter(|_| !self.endless);
        next
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = self.turn().other();
        let rows = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
        if rows.iter().any(|(first, step)| (0..3).all(|n| self.cells[first + n * step] == Some(mover))) {
            return Some(Outcome::win(mover, "three in a row"));
        }
        self.cells.iter().all(Option::is_some).then_some(Outcome::draw("the board is full"))
    }

    fn notation(&self, legal: Move) -> String {
        (cell(legal) + 1).to_string()
    }

    fn index(&self) -> Option<usize> {
        let digits = self.cells.map(|cell| cell.map_or(0, |side| side as usize + 1));
        (!self.opts_out).then(|| digits.iter().fold(0, |index, digit| 3 * index + digit))
    }
}

#[test]
fn noughts_and_crosses_is_a_draw_of_5478_positions() {
    let solution = Solution::of(&Noughts::default()).unwrap();
    assert_eq!(
        (solution.positions(), solution.forecast(&Noughts::default()).unwrap().winner()),
        (5478, None)
    );
    assert_eq!(finish(&mut Match::new(Noughts::default(), [Skill::Perfect; 2].map(Player::computer))), None);
}

#[test]
fn giving_up_a_draw_is_a_blunder() {
    let blunder = played(Noughts::default(), "5 2 1 9 7 3 4").blunder(Side::Second).unwrap();
    assert_eq!((blunder.ply(), blunder.missed().winner()), (1, None));
}

#[test]
fn a_game_without_end_is_refused() {
    assert_eq!(
        Solution::of(&Noughts { endless: true, ..Noughts::default() }).unwrap_err(),
        Unsolvable::Endless
    );
}

#[test]
fn without_a_solution_hints_come_from_search() {
    let game = played(Noughts { opts_out: true, ..Noughts::default() }, "1 5 2");
    assert_eq!(game.forecasts(), None);
    assert_eq!(game.notation(game.hint().unwrap()), "3");
}

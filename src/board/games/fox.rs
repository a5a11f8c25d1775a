//! Fox and Hounds. The solver calls these functions millions of times, hence the bit sets and `#[inline]`.

use super::members;
use crate::board::{About, Game, Move, Outcome, Piece, Point, Role, Side};

const FOX: Side = Side::First;
const HOUNDS: Side = Side::Second;

// A set of squares has the bit 8 × y + x for each.
const DARK_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
const TOP_ROW: u64 = 0xff;

#[inline]
fn point(square: u8) -> Point {
    Point::new(square % 8, square / 8)
}

#[inline]
fn bit(point: Point) -> u64 {
    1 << (8 * point.y() + point.x())
}

#[inline]
fn steps_down(from: u64) -> u64 {
    (from & !LEFT_EDGE) << 7 | (from & !RIGHT_EDGE) << 9
}

#[inline]
fn steps_up(from: u64) -> u64 {
    (from & !LEFT_EDGE) >> 9 | (from & !RIGHT_EDGE) >> 7
}

/// `CHOOSE[k][n]` is the number of ways to choose k + 1 things from n.
const CHOOSE: [[u16; 32]; 4] = {
    let mut table = [[0; 32]; 4];
    let mut entry = 4;
    while entry < 4 * 32 {
        let (n, k) = (entry / 4, entry % 4);
        table[k][n] = table[k][n - 1] + if k == 0 { 1 } else { table[k - 1][n - 1] };
        entry += 1;
    }
    table
};

/// A position of Fox and Hounds: a fox, who moves first, tries to get past four hounds on a chessboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoxAndHounds {
    fox: u64,
    hounds: u64,
    turn: Side,
}

impl FoxAndHounds {
    /// The start of the game.
    pub fn classic() -> Self {
        Self { fox: bit(Point::new(0, 7)), hounds: TOP_ROW & DARK_SQUARES, turn: FOX }
    }

    #[inline]
    fn movers(&self) -> u64 {
        if self.turn == FOX { self.fox } else { self.hounds }
    }

    /// The empty squares that the side to move can step to from any of `from`.
    #[inline]
    fn steps(&self, from: u64) -> u64 {
        let upwards = if self.turn == FOX { steps_up(from) } else { 0 };
        (steps_down(from) | upwards) & !(self.fox | self.hounds)
    }

    #[inline]
    fn fox_square(&self) -> u8 {
        self.fox.trailing_zeros() as u8
    }
}

impl Game for FoxAndHounds {
    fn about(&self) -> About {
        let fox = Role::new("fox", "Reach the top row.", "The fox steps diagonally, up or down.");
        let hounds =
            Role::new("hounds", "Leave the fox with no move.", "A hound steps diagonally, and only down.");
        About::new("fox", "Fox and Hounds", [fox, hounds])
            .points(members(DARK_SQUARES).map(point))
            .links(|a, b| steps_down(bit(a)) & bit(b) != 0)
            .chequered()
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let fox = Piece::new("fox", 'F', FOX, point(self.fox_square()));
        members(self.hounds).map(|hound| Piece::new("hound", 'H', HOUNDS, point(hound))).chain([fox])
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        members(self.movers())
            .flat_map(|from| members(self.steps(1 << from)).map(move |to| Move::new(point(from), point(to))))
    }

    #[inline]
    fn after(&self, played: Move) -> Self {
        let change = bit(played.from()) | bit(played.to());
        match self.turn {
            FOX => Self { fox: self.fox ^ change, turn: HOUNDS, ..*self },
            HOUNDS => Self { hounds: self.hounds ^ change, turn: FOX, ..*self },
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.fox & TOP_ROW != 0 {
            return Some(Outcome::win(FOX, "the fox has reached the top row"));
        }
        (self.steps(self.movers()) == 0).then_some(match self.turn {
            FOX => Outcome::win(HOUNDS, "the fox is trapped"),
            HOUNDS => Outcome::win(FOX, "the hounds have no move"),
        })
    }

    /// In twentieths of a row: the fox's progress, the hounds that it has passed, and how wide the rest are.
    fn evaluate(&self) -> i32 {
        let fox = point(self.fox_square());
        let comfort = |hound: Point| if hound.y() >= fox.y() { 10 } else { hound.x().abs_diff(fox.x()) };
        i32::from(20 * (7 - fox.y()) + members(self.hounds).map(point).map(comfort).sum::<u8>())
    }

    /// The hounds' rank among all sets of four dark squares, then the fox's square. The turn needs no place:
    /// every move changes the sum of the rows by one, so it follows from the pieces.
    #[inline]
    fn index(&self) -> Option<usize> {
        let hounds = CHOOSE.iter().zip(members(self.hounds));
        let rank: usize = hounds.map(|(choose, square)| usize::from(choose[usize::from(square / 2)])).sum();
        Some(rank * 32 + usize::from(self.fox_square() / 2))
    }
}

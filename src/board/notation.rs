//! Points and moves, and how they are written.

use std::fmt;

/// A place on the board, written as a column letter and its y: `a2` is x = 0, y = 2. y grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    x: u8,
    y: u8,
}

impl Point {
    /// The point in column `x` and row `y`. Columns have letters, so keep `x` below 26.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column, from 0 at the left.
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from 0 at the top.
    pub const fn y(self) -> u8 {
        self.y
    }

    pub(crate) fn column_letter(self) -> char {
        ('a'..='z').nth(self.x.into()).unwrap_or('?')
    }

    /// Reads a point from the front of `text`, and returns the rest too.
    fn read(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
        let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let y = text[1..text.len() - rest.len()].parse().ok()?;
        Some((Self::new(letter - b'a', y), rest))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.y)
    }
}

/// A piece's move from one point to another, or the placing of a new piece.
///
/// ```
/// use glotona::board::{Move, Point};
///
/// assert_eq!(Move::new(Point::new(0, 2), Point::new(2, 2)).to_string(), "a2c2");
/// assert_eq!(Move::place(Point::new(1, 1)).to_string(), "b1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    from: Point,
    to: Point,
}

impl Move {
    /// Takes the piece on `from` to `to`.
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// Puts a new piece on `at`, which is then both ends of the move.
    pub const fn place(at: Point) -> Self {
        Self::new(at, at)
    }

    /// Where the piece starts.
    pub const fn from(self) -> Point {
        self.from
    }

    /// Where it lands.
    pub const fn to(self) -> Point {
        self.to
    }

    pub(crate) fn is_placing(self) -> bool {
        self.from == self.to
    }

    /// Reads one or two points from text that has been through [`plain`].
    pub(super) fn read(text: &str) -> Option<Self> {
        match Point::read(text)? {
            (at, "") => Some(Self::place(at)),
            (from, rest) => Point::read(rest).filter(|to| to.1.is_empty()).map(|to| Self::new(from, to.0)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_placing() { self.to.fmt(f) } else { write!(f, "{}{}", self.from, self.to) }
    }
}

/// Typed text without the spaces, hyphens and capitals that mean nothing in a move.
pub(super) fn plain(typed: &str) -> String {
    typed.chars().filter(|&c| !c.is_whitespace() && c != '-').flat_map(char::to_lowercase).collect()
}

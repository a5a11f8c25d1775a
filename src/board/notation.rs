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

/// A piece's move from one point to another, the placing of a new piece, or a pass.
///
/// Where several legal moves start and end on the same points, each carries the choice that tells it apart:
/// a piece to [take](Self::taking), or one of the game's [options](Self::with_option).
///
/// ```
/// use glotona::board::{Move, Point};
///
/// assert_eq!(Move::new(Point::new(0, 2), Point::new(2, 2)).to_string(), "a2c2");
/// assert_eq!(Move::place(Point::new(1, 1)).to_string(), "b1");
/// let capture = Move::place(Point::new(1, 1)).taking(Point::new(3, 0));
/// assert_eq!((capture.to_string().as_str(), capture.taken()), ("b1xd0", Some(Point::new(3, 0))));
/// assert_eq!(Move::new(Point::new(0, 2), Point::new(2, 2)).with_option(1).to_string(), "a2c2=1");
/// assert_eq!(Move::pass().to_string(), "pass");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    from: Point,
    to: Point,
    kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum MoveKind {
    Plain,
    Taking(Point),
    WithOption(u8),
    Pass,
}

impl Move {
    /// Takes the piece on `from` to `to`.
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to, kind: MoveKind::Plain }
    }

    /// Puts a new piece on `at`, which is then both ends of the move.
    pub const fn place(at: Point) -> Self {
        Self::new(at, at)
    }

    /// Leaves the board as it is. Both ends of a pass are a point that is on no board.
    pub const fn pass() -> Self {
        let nowhere = Point::new(u8::MAX, u8::MAX);
        Self { from: nowhere, to: nowhere, kind: MoveKind::Pass }
    }

    /// The same move, with the choice to take the piece on `at`. A move carries at most one choice.
    #[must_use]
    pub const fn taking(self, at: Point) -> Self {
        Self { kind: MoveKind::Taking(at), ..self }
    }

    /// The same move, with the choice of one of the game's [options](super::About::options), counted from 0.
    #[must_use]
    pub const fn with_option(self, option: u8) -> Self {
        Self { kind: MoveKind::WithOption(option), ..self }
    }

    /// Whether this is a pass.
    pub const fn is_pass(self) -> bool {
        matches!(self.kind, MoveKind::Pass)
    }

    /// The point that was given to [`taking`](Self::taking).
    pub const fn taken(self) -> Option<Point> {
        if let MoveKind::Taking(at) = self.kind { Some(at) } else { None }
    }

    /// The number that was given to [`with_option`](Self::with_option).
    pub const fn option(self) -> Option<u8> {
        if let MoveKind::WithOption(option) = self.kind { Some(option) } else { None }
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
        self.from == self.to && !self.is_pass()
    }

    /// The move's two points alone.
    pub(crate) fn without_choice(self) -> Self {
        Self::new(self.from, self.to)
    }

    /// Reads one or two points from text that has been through [`normalised`].
    pub(super) fn read(text: &str) -> Option<Self> {
        match Point::read(text)? {
            (at, "") => Some(Self::place(at)),
            (from, rest) => Point::read(rest).filter(|to| to.1.is_empty()).map(|to| Self::new(from, to.0)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_pass() {
            return f.write_str("pass");
        }
        if !self.is_placing() {
            write!(f, "{}", self.from)?;
        }
        write!(f, "{}", self.to)?;
        match self.kind {
            MoveKind::Taking(at) => write!(f, "x{at}"),
            MoveKind::WithOption(option) => write!(f, "={option}"),
            MoveKind::Plain | MoveKind::Pass => Ok(()),
        }
    }
}

/// Typed text without the spaces, hyphens and capitals that mean nothing in a move.
pub(super) fn normalised(typed: &str) -> String {
    typed.chars().filter(|&c| !c.is_whitespace() && c != '-').flat_map(char::to_lowercase).collect()
}

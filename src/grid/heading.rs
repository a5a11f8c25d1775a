//! The four directions of travel.

use std::fmt;

/// One of the four directions of travel. There will never be a fifth, so a `match` needs no `_`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Towards a smaller `y`.
    Up,
    /// Towards a smaller `x`.
    Left,
    /// Towards a greater `y`.
    Down,
    /// Towards a greater `x`.
    Right,
}

impl Heading {
    /// Every heading, in the order of W, A, S and D.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The heading that points the other way.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The heading after a command. A snake cannot reverse, so the opposite command goes straight on.
    #[inline]
    pub(crate) fn turned(self, command: Self) -> Self {
        if command == self.opposite() { self } else { command }
    }

    /// How one step changes `x` and `y`.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }

    /// `up`, `left`, `down` or `right`.
    pub const fn name(self) -> &'static str {
        ["up", "left", "down", "right"][self as usize]
    }

    /// The heading with this [`name`](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.name().eq_ignore_ascii_case(name))
    }
}

/// One heading is the commands for a round of one snake.
impl AsRef<[Self]> for Heading {
    fn as_ref(&self) -> &[Self] {
        std::slice::from_ref(self)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

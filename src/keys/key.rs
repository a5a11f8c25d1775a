//! A key, and its name.

use std::fmt;

use crate::grid::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Heading),
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// Lists what the screen's other keys do, for a gamepad to choose from.
    Menu,
    Function(u8),
    /// A lower-case letter, a digit or a mark.
    Char(char),
    /// A digit of the numeric keypad. It is only ever a position: its label is a digit or an arrow.
    Keypad(u8),
    Other,
}

const NAMES: [(Key, &str); 15] = [
    (Key::Arrow(Heading::Up), "Up"),
    (Key::Arrow(Heading::Left), "Left"),
    (Key::Arrow(Heading::Down), "Down"),
    (Key::Arrow(Heading::Right), "Right"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Space, "Space"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Menu, "Menu"),
];

impl Key {
    /// The keys that [`for_steering`](Self::for_steering) accepts, in words.
    pub(crate) const FOR_STEERING: &str = "a letter, a digit, a mark, an arrow, Home, End, Del, PgUp or PgDn";

    /// The key as a set holds it, unless the game needs it for itself. The keypad stands for its digits.
    pub(crate) fn for_steering(self) -> Option<Self> {
        match self {
            Self::Keypad(digit) => char::from_digit(digit.into(), 10).map(Self::Char),
            Self::Char(_) | Self::Arrow(_) => Some(self),
            Self::Home | Self::End | Self::Delete | Self::PageUp | Self::PageDown => Some(self),
            _ => None,
        }
    }

    /// Whether it can be the key that slows time. R is needed to start a sprint again.
    pub(crate) fn can_slow_time(self) -> bool {
        matches!(self, Self::Tab | Self::Space | Self::Char(_)) && self != Self::Char('r')
    }

    /// Parses a key's name, in either case, as the options file and the tests write it.
    pub(crate) fn named(name: &str) -> Option<Self> {
        if let &[mark @ b'!'..=b'~'] = name.as_bytes() {
            return Some(Self::Char(mark.to_ascii_lowercase().into()));
        }
        if let Some(digit) = name.to_ascii_lowercase().strip_prefix("keypad") {
            return digit.parse().ok().map(Self::Keypad);
        }
        let listed = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(key, _)| key);
        listed.or_else(|| name.strip_prefix(['F', 'f'])?.parse().ok().map(Self::Function))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(mark) => write!(f, "{}", mark.to_ascii_uppercase()),
            Self::Keypad(digit) => write!(f, "Keypad{digit}"),
            Self::Function(number) => write!(f, "F{number}"),
            _ => f.write_str(NAMES.iter().find(|(key, _)| key == self).map_or("?", |&(_, name)| name)),
        }
    }
}

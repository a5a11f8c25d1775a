//! Keys, presses and the events that screens get, which depend on no device or window library.

use std::fmt;

use crate::gfx::Point;
use crate::grid::Heading;

/// What the app tells the screen on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Key(Press),
    /// The pointer moved over a widget. [`Event::Pointer`] follows.
    Hover(WidgetId),
    /// The left button went down on a widget.
    Click(WidgetId),
    Pointer(Point),
    /// A button went up anywhere, or down where there is no widget.
    Button {
        button: Button,
        down: bool,
        at: Point,
    },
    Wheel(i32),
    Resized,
    FocusLost,
    FilesChanged,
    /// The screen has come to the top, because it is new or because the one above it closed.
    Shown,
}

impl Event {
    /// The key, if this is a press without Ctrl or Alt.
    pub(crate) fn key(self) -> Option<Key> {
        match self {
            Self::Key(press) if !press.ctrl && !press.alt => Some(press.key),
            _ => None,
        }
    }

    /// As [`key`](Self::key), but not for the repeats of a held one.
    pub(crate) fn fresh_key(self) -> Option<Key> {
        self.key().filter(|_| !matches!(self, Self::Key(Press { repeat: true, .. })))
    }
}

/// Identifies something to point at by the name of a widget and an index within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WidgetId(pub(crate) &'static str, pub(crate) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    /// The key as the user's layout labels it. Shortcuts go by this.
    pub(crate) key: Key,
    /// The key in the same place on a US keyboard. Steering goes by this.
    pub(crate) position: Key,
    /// The character that the key types.
    pub(crate) text: Option<char>,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) alt: bool,
    pub(crate) repeat: bool,
    /// The number of the gamepad that it came from, or `None` for the keyboard and for a clicked hint.
    pub(crate) pad: Option<u32>,
}

impl Press {
    /// A press that neither types nor steers by position, such as a clicked hint or a gamepad's button.
    pub(crate) const fn of(key: Key) -> Self {
        Self {
            key,
            position: Key::Other,
            text: None,
            ctrl: false,
            shift: false,
            alt: false,
            repeat: false,
            pad: None,
        }
    }

    pub(crate) const fn letter(letter: char) -> Self {
        Self::of(Key::Char(letter))
    }

    pub(crate) const fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    pub(crate) const fn with_shift(self) -> Self {
        Self { shift: true, ..self }
    }

    /// Parses a press as the tests write it, such as `Esc`, `R` or `Ctrl+Shift+S`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let Some((modifier, rest)) = name.split_once('+').filter(|_| name != "+") else {
            return Key::named(name).map(Self::of);
        };
        let mut press = Self::named(rest)?;
        let held = [("ctrl", &mut press.ctrl), ("shift", &mut press.shift), ("alt", &mut press.alt)];
        *held.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(modifier))?.1 = true;
        Some(press)
    }

    /// The heading that this press steers in, for a player whose own steering keys have these names.
    pub(crate) fn heading(self, own_keys: &[String; 4]) -> Option<Heading> {
        let place_in = |keys: [Option<Key>; 4], wanted| {
            keys.iter().position(|&key| key == Some(wanted)).map(|index| Heading::ALL[index])
        };
        let own_keys = own_keys.each_ref().map(|name| Key::named(name));
        match (self.key, self.position) {
            (Key::Arrow(heading), _) => Some(heading),
            // A digit that the player steers with works on the keypad too, and wins over the keypad's own arrows.
            (_, Key::Keypad(digit)) => place_in(own_keys, Key::Char(char::from_digit(digit.into(), 10)?))
                .or_else(|| place_in([8, 4, 2, 6].map(|digit| Some(Key::Keypad(digit))), self.position)),
            _ => place_in(own_keys, self.position),
        }
    }

    /// The press of the key at `position`, whose cap the user's layout labels `label`.
    pub(crate) fn typed(position: Key, label: Option<char>) -> Self {
        let key = match (position, label) {
            // AZERTY keeps its digits under Shift.
            (Key::Char('0'..='9'), Some(label)) if !label.is_ascii_alphanumeric() => position,
            (_, Some(label @ '!'..='~')) => Key::Char(label.to_ascii_lowercase()),
            _ => position,
        };
        Self { position, text: label.filter(|label| !label.is_control()), ..Self::of(key) }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (is_held, modifier) in [(self.ctrl, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            if is_held {
                f.write_str(modifier)?;
            }
        }
        self.key.fmt(f)
    }
}

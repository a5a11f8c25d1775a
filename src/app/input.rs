//! What can happen to the game, in its own words: no device or window library shows here.

use std::fmt;
use std::path::PathBuf;

use super::jobs::Answer;
use crate::gfx::{Point, Size};
use crate::grid::Heading;

/// What the platform tells the app.
pub(crate) enum Input {
    Key(Press),
    /// The pointer is at this pixel of the frame.
    Pointer(Point),
    Button {
        button: Button,
        down: bool,
    },
    /// Notches of the wheel; positive is away from the user.
    Wheel(i32),
    /// The frame has a new size.
    Resized(Size),
    Focus(bool),
    Dropped(PathBuf),
    /// Something changed among the files being watched.
    FilesChanged,
    CloseRequested,
    Answer(Answer),
}

/// What the app tells the screen on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Key(Press),
    /// The pointer moved over a spot. [`Event::Pointer`] follows.
    Hover(WidgetId),
    /// The left button went down on a spot.
    Click(WidgetId),
    Pointer(Point),
    /// A button went up anywhere, or down where there is no spot.
    Button {
        button: Button,
        down: bool,
        at: Point,
    },
    Wheel(i32),
    Resized,
    FocusLost,
    FilesChanged,
    /// The screen has come to the top: new, or uncovered.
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

/// Something to point at: the name of a widget, and a number within it.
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
    /// The key that prints as `name`, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        if let &[mark @ b'!'..=b'~'] = name.as_bytes() {
            return Some(Self::Char(mark.to_ascii_lowercase().into()));
        }
        let listed = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(key, _)| key);
        listed.or_else(|| name.strip_prefix(['F', 'f'])?.parse().ok().map(Self::Function))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(mark) => write!(f, "{}", mark.to_ascii_uppercase()),
            Self::Function(number) => write!(f, "F{number}"),
            _ => f.write_str(NAMES.iter().find(|(key, _)| key == self).map_or("?", |&(_, name)| name)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    /// The key as the user's layout labels it: for shortcuts.
    pub(crate) key: Key,
    /// The key in that place on a US keyboard: for steering.
    pub(crate) position: Key,
    /// What it types.
    pub(crate) text: Option<char>,
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) alt: bool,
    pub(crate) repeat: bool,
}

impl Press {
    /// A press that neither types nor steers by position: a clicked hint, or a gamepad's button.
    pub(crate) const fn of(key: Key) -> Self {
        Self { key, position: Key::Other, text: None, ctrl: false, shift: false, alt: false, repeat: false }
    }

    /// A press written as `Esc`, `R` or `Ctrl+Shift+S`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let Some((modifier, rest)) = name.split_once('+').filter(|_| name != "+") else {
            return Key::named(name).map(Self::of);
        };
        let mut press = Self::named(rest)?;
        let held = [("ctrl", &mut press.ctrl), ("shift", &mut press.shift), ("alt", &mut press.alt)];
        *held.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(modifier))?.1 = true;
        Some(press)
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

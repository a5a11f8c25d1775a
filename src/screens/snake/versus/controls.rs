//! What each person steers with: a set of four keys that nobody else has, or a gamepad.

use std::fmt;

use crate::grid::Heading;
use crate::ui::Context;
use crate::ui::input::{Key, Press};

const KEY_SETS: usize = 4;
const ARROWS: [Key; 4] = [
    Key::Arrow(Heading::Up),
    Key::Arrow(Heading::Left),
    Key::Arrow(Heading::Down),
    Key::Arrow(Heading::Right),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Controls {
    /// The positions of the keys for up, left, down and right.
    Keys([Key; 4]),
    Pad(u32),
}

impl Controls {
    /// The sets of keys on offer, starting with the one from the options. No key is in two of them: a set
    /// that would share a key with an earlier one is left out.
    pub(super) fn key_sets(cx: &Context) -> Vec<Self> {
        let chosen = cx.options().keys.each_ref().map(|name| Key::named(name).unwrap_or(Key::Other));
        let letters = [b"wasd", b"ijkl", b"tfgh"].map(|set| set.map(|letter| Key::Char(letter.into())));
        let block = [Key::Home, Key::Delete, Key::End, Key::PageDown];
        let mut sets: Vec<[Key; 4]> = Vec::new();
        for set in [chosen, ARROWS].into_iter().chain(letters).chain([block]) {
            if !sets.as_flattened().iter().any(|key| set.contains(key)) {
                sets.push(set);
            }
        }
        sets.into_iter().take(KEY_SETS).map(Self::Keys).collect()
    }

    /// The controls that a press comes from, if it is on a gamepad or in one of the sets of keys.
    pub(super) fn of(press: Press, cx: &Context) -> Option<Self> {
        let keys = || Self::key_sets(cx).into_iter().find(|set| set.heading(press).is_some());
        press.pad.map(Self::Pad).or_else(keys)
    }

    /// The way that a press steers, if it is one of these controls. As in a game alone, the keypad stands
    /// for the arrows and for the digits.
    pub(super) fn heading(self, press: Press) -> Option<Heading> {
        let place_in = |keys: [Key; 4], wanted: Key| keys.iter().position(|&key| key == wanted);
        let arrow = place_in(ARROWS, press.key);
        let digit = match press.position {
            Key::Keypad(digit) => char::from_digit(digit.into(), 10).map(Key::Char),
            _ => None,
        };
        let index = match self {
            Self::Pad(pad) => arrow.filter(|_| press.pad == Some(pad)),
            Self::Keys(_) if press.pad.is_some() || press.ctrl || press.alt => None,
            Self::Keys(ARROWS) => arrow.or(place_in([8, 4, 2, 6].map(Key::Keypad), press.position)),
            Self::Keys(keys) => place_in(keys, press.position).or_else(|| place_in(keys, digit?)),
        };
        index.map(|index| Heading::ALL[index])
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pad(pad) => write!(f, "Gamepad {}", pad + 1),
            Self::Keys(ARROWS) => f.write_str("↑←↓→"),
            Self::Keys(keys @ [Key::Char(_), Key::Char(_), Key::Char(_), Key::Char(_)]) => {
                keys.iter().try_for_each(|key| key.fmt(f))
            }
            Self::Keys([up, left, down, right]) => write!(f, "{up} {left} {down} {right}"),
        }
    }
}

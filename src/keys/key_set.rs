//! Four keys that steer one snake, and which way a press steers.

use std::fmt;

use arrayvec::ArrayVec;

use super::key::Key;
use crate::grid::Heading::{self, Down, Left, Right, Up};

/// Versus has a set of keys for each person who can play.
pub(crate) const VERSUS_SETS: usize = 4;

/// The positions of the keys for up, left, down and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySet(pub(crate) [Key; 4]);

impl KeySet {
    pub(crate) const ARROWS: Self =
        Self([Key::Arrow(Up), Key::Arrow(Left), Key::Arrow(Down), Key::Arrow(Right)]);
    const KEYPAD: Self = Self([Key::Keypad(8), Key::Keypad(4), Key::Keypad(2), Key::Keypad(6)]);
    const BLOCK: Self = Self([Key::Home, Key::Delete, Key::End, Key::PageDown]);

    pub(crate) fn of(marks: &[u8; 4]) -> Self {
        Self(marks.map(|mark| Key::Char(mark.into())))
    }

    pub(crate) fn key(self, heading: Heading) -> Key {
        self.0[heading as usize]
    }

    /// The way that a press steers someone who plays alone with this set. The arrows steer them too.
    pub(crate) fn steering(self, label: Key, position: Key) -> Option<Heading> {
        Self::steering_among(&[self, Self::ARROWS], label, position).map(|(_, heading)| heading)
    }

    /// The set that a press belongs to, and the way that it steers.
    ///
    /// A key of the keypad stands for its digit if a set has that digit, and otherwise for its arrow.
    pub(crate) fn steering_among(sets: &[Self], label: Key, position: Key) -> Option<(usize, Heading)> {
        let arrow = match label {
            Key::Arrow(_) => Some(label),
            _ => Self::KEYPAD.heading_of(position).map(Key::Arrow),
        };
        position.for_steering().into_iter().chain(arrow).find_map(|key| Self::owner(sets, key))
    }

    /// Gives a key to one direction of one set. Whatever had that key gets the old one in exchange, so that no
    /// key is ever shared, and is returned.
    pub(crate) fn bind(
        sets: &mut [Self],
        set: usize,
        heading: Heading,
        key: Key,
    ) -> Option<(usize, Heading)> {
        let (other_set, other_heading) = Self::owner(sets, key).unwrap_or((set, heading));
        sets[other_set].0[other_heading as usize] = sets[set].key(heading);
        sets[set].0[heading as usize] = key;
        Some((other_set, other_heading)).filter(|&other| other != (set, heading))
    }

    /// A key that these sets hold more than once.
    pub(crate) fn repeated_key(sets: &[Self]) -> Option<Key> {
        let keys = || sets.iter().flat_map(|set| set.0);
        keys().find(|&key| keys().filter(|&other| other == key).count() > 1)
    }

    /// The sets for versus until the player chooses others: this one, and the first that share no key with it.
    pub(crate) fn with_usual_sets(self) -> [Self; VERSUS_SETS] {
        // Four letters can rule out four of these, and three must remain.
        let [wasd, ijkl, tfgh, zxcv, bnm] = [b"wasd", b"ijkl", b"tfgh", b"zxcv", b"bnm,"].map(Self::of);
        let usual = [Self::ARROWS, wasd, ijkl, tfgh, Self::BLOCK, zxcv, bnm];
        let free = usual.into_iter().filter(|set| !set.0.iter().any(|key| self.0.contains(key)));
        let sets: ArrayVec<_, VERSUS_SETS> = [self].into_iter().chain(free).take(VERSUS_SETS).collect();
        sets.into_inner().expect("enough sets remain")
    }

    fn owner(sets: &[Self], key: Key) -> Option<(usize, Heading)> {
        sets.iter().enumerate().find_map(|(index, set)| Some((index, set.heading_of(key)?)))
    }

    fn heading_of(self, key: Key) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.key(heading) == key)
    }
}

/// Keys that take one character each are run together, as in `WASD`.
impl fmt::Display for KeySet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_short = self.0.iter().all(|key| matches!(key, Key::Char(_) | Key::Arrow(_)));
        for (index, key) in self.0.into_iter().enumerate() {
            if index > 0 && !is_short {
                f.write_str(" ")?;
            }
            match key {
                Key::Arrow(heading) => ['↑', '←', '↓', '→'][heading as usize].fmt(f)?,
                _ => key.fmt(f)?,
            }
        }
        Ok(())
    }
}

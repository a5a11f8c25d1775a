//! The W3C's names for keys, which browsers and winit both use.

use super::{Key, Press};

impl Key {
    /// The key that a US keyboard has at the position with this code, such as `KeyW` or `Numpad8`.
    pub(crate) fn at_position(code: &str) -> Self {
        if let Some(digit) = code.strip_prefix("Numpad").and_then(|digit| digit.parse().ok()) {
            return Self::Keypad(digit);
        }
        Self::Char(match code {
            "Space" => return Self::Space,
            "Backquote" => '`',
            "Minus" => '-',
            "Equal" => '=',
            "BracketLeft" => '[',
            "BracketRight" => ']',
            "Backslash" => '\\',
            "Semicolon" => ';',
            "Quote" => '\'',
            "Comma" => ',',
            "Period" => '.',
            "Slash" => '/',
            _ => {
                let mark = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
                return mark.filter(|mark| mark.len() == 1).and_then(Self::named).unwrap_or(Self::Other);
            }
        })
    }
}

impl Press {
    /// The press of a key that types nothing, such as `ArrowUp`; `None` if the game has no use for it.
    ///
    /// These go by name and not by position, so that they follow Num Lock and any keys that the user has swapped.
    pub(crate) fn of_named_key(name: &str, position: Key) -> Option<Self> {
        let key = Key::named(match name {
            "Escape" => "Esc",
            "Delete" => "Del",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            "ContextMenu" => "Menu",
            _ => name.strip_prefix("Arrow").unwrap_or(name),
        });
        match position {
            // Without Num Lock, the middle of the keypad has no name that we know, but it can still steer.
            Key::Keypad(_) => Some(Self { position, ..Self::typed(key.unwrap_or(Key::Other), None) }),
            _ => Some(Self::typed(key?, None)),
        }
    }
}

#[test]
fn the_middle_of_the_keypad_has_its_position_without_num_lock() {
    let position = Key::at_position("Numpad5");
    assert_eq!(Press::of_named_key("Clear", position).map(|press| press.position), Some(Key::Keypad(5)));
    assert_eq!(Press::of_named_key("Clear", Key::Other), None);
}

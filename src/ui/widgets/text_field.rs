//! One line of text to type in.

use crate::gfx::{Color, Point, Rect, Style};
use crate::grid::Heading;
use crate::ui::Ui;
use crate::ui::input::{Event, Key, Press};

pub(crate) struct TextField {
    text: String,
    /// The position of the caret, in bytes.
    caret: usize,
    most_letters: usize,
    /// The text that it came with is selected, so typing replaces it.
    untouched: bool,
}

impl TextField {
    pub(crate) fn new(text: impl Into<String>, most_letters: usize) -> Self {
        let text = text.into();
        Self { caret: text.len(), untouched: !text.is_empty(), text, most_letters }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Returns whether the field used the event. It never uses Enter, Esc, Tab, Up or Down.
    pub(crate) fn event(&mut self, event: Event) -> bool {
        let Event::Key(press) = event else { return false };
        let before = self.text[..self.caret].chars().next_back().map_or(0, char::len_utf8);
        let after = self.text[self.caret..].chars().next().map_or(0, char::len_utf8);
        match press {
            // Windows reports AltGr as Ctrl with Alt, and macOS reports Option as Alt.
            Press { text: Some(letter), ctrl, alt, .. } if alt || !ctrl => self.insert(letter),
            Press { key: Key::Backspace, .. } => self.erase(self.caret - before..self.caret),
            Press { key: Key::Delete, .. } => self.erase(self.caret..self.caret + after),
            Press { key: Key::Arrow(Heading::Left), .. } => self.caret -= before,
            Press { key: Key::Arrow(Heading::Right), .. } => self.caret += after,
            Press { key: Key::Home, .. } => self.caret = 0,
            Press { key: Key::End, .. } => self.caret = self.text.len(),
            _ => return false,
        }
        self.untouched = false;
        true
    }

    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect, focused: bool) {
        ui.takes_text |= focused;
        ui.fill_rounded(area, if focused { Color::GOLD } else { Color::STEEL });
        ui.fill(area.inset(1, 1), Color::INK);
        let (style, room) = (Style::plain(Color::WHITE).for_name(), area.inset(4, 1));
        let caret = style.width(&self.text[..self.caret]);
        let start = Point::new(room.x - (caret + 3 - room.w).max(0), room.y + (room.h - style.height()) / 2);
        let mut inside = ui.clipped(room.inset(-1, 0));
        if focused && self.untouched {
            inside.fill(Rect::new(start.x - 1, start.y - 2, caret + 2, 11), Color::OCEAN);
        }
        inside.text(start, style, &self.text);
        if focused {
            inside.fill(Rect::new(start.x + caret, start.y - 2, 1, 11), Color::GOLD);
        }
    }

    fn insert(&mut self, letter: char) {
        self.erase(self.caret..self.caret);
        if self.text.chars().count() < self.most_letters {
            self.text.insert(self.caret, letter);
            self.caret += letter.len_utf8();
        }
    }

    fn erase(&mut self, bytes: std::ops::Range<usize>) {
        let bytes = if self.untouched { 0..self.text.len() } else { bytes };
        self.caret = bytes.start;
        self.text.replace_range(bytes, "");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn option_and_altgr_type_their_characters_and_ctrl_types_nothing() {
        let mut field = TextField::new("", 10);
        for (letter, ctrl, alt) in [('å', false, true), ('@', true, true), ('s', true, false)] {
            field.event(Event::Key(Press { ctrl, alt, ..Press::typed(Key::Char('a'), Some(letter)) }));
        }
        assert_eq!(field.text(), "å@");
    }
}

//! Makes users' text safe to show in a terminal, which would obey some of its characters in place of showing them.

use std::io::{self, Write};

/// Whether a character can send a command to a terminal, break a line, or reorder the text around it.
pub(crate) fn is_unprintable(character: char) -> bool {
    let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_separator || sets_direction
}

/// The text on one line, with each unprintable character escaped as in Rust.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Passes lines of text on to a writer, with each line made [`printable`]. Every write must be of whole characters,
/// as those of `write!` are, so a buffer goes inside it and not around it.
#[derive(Debug)]
pub(crate) struct PrintableWriter<W>(pub(crate) W);

impl<W: Write> Write for PrintableWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines: Vec<_> = String::from_utf8_lossy(bytes).split('\n').map(printable).collect();
        self.0.write_all(lines.join("\n").as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_writer_keeps_lines_and_letters_and_escapes_the_rest() {
        let mut out = PrintableWriter(Vec::new());
        write!(out, "Zoë שלום\n\x1b[2J\r\u{9b}\u{202e}\u{200f}\u{2028}\n").unwrap();
        assert_eq!(out.0, "Zoë שלום\n\\u{1b}[2J\\r\\u{9b}\\u{202e}\\u{200f}\\u{2028}\n".as_bytes());
    }
}

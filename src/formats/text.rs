//! Decodes text as any editor saves it: UTF-8 or UTF-16, with or without a BOM, with any line ending.

use std::borrow::Cow;

use crate::level::{Code, Problem};

const MAX_LINE: usize = 64 << 10;
/// UTF-16 must be copied to be read, so it has a lower limit than UTF-8. This is twice the largest grid.
const MAX_UTF16: usize = 64 << 20;

/// Decodes a whole file, and checks that no line is over the limit.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let text = match Utf16::of(bytes) {
        Some(_) if bytes.len() > MAX_UTF16 => {
            return Err(Problem::new(
                Code::TooLarge,
                "the file is over 64 MiB of UTF-16",
                "Save it as UTF-8.",
            ));
        }
        Some(_) if bytes.len() % 2 == 1 => {
            return Err(bad_encoding("the UTF-16 text ends in half a character"));
        }
        Some(utf16) => {
            let text: Result<String, _> = char::decode_utf16(utf16.units()).collect();
            Cow::Owned(text.map_err(|_| bad_encoding("the text is not valid UTF-16"))?)
        }
        None => Cow::Borrowed(str::from_utf8(without_bom(bytes)).map_err(|error| {
            let line = line_at(without_bom(bytes), error.valid_up_to());
            bad_encoding(format!("line {line} is not UTF-8 text"))
        })?),
    };
    // Measuring every line is slow. A line that is too long must cover a whole chunk, so look for that first.
    let has_no_line_break = |chunk: &[u8]| !chunk.iter().any(|&byte| byte == b'\n' || byte == b'\r');
    if text.as_bytes().chunks_exact(MAX_LINE / 2).any(has_no_line_break)
        && let Some((number, _)) = lines(&text).find(|(_, line)| line.len() > MAX_LINE)
    {
        let cause = format!("line {number} is over 64 KiB long");
        return Err(Problem::new(Code::TooLarge, cause, "Shorten it, or check that this is the right file."));
    }
    Ok(text)
}

/// Decodes the first bytes of a file, replacing whatever is not valid text.
pub(crate) fn decode_start(bytes: &[u8]) -> Cow<'_, str> {
    match Utf16::of(bytes) {
        Some(utf16) => String::from_utf16_lossy(&utf16.units().collect::<Vec<_>>()).into(),
        None => String::from_utf8_lossy(without_bom(bytes)),
    }
}

/// Yields each line with its number. A line that is too long is cut just past the limit, and ends the iteration.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(std::iter::from_fn(move || {
        let window = &text[..text.ceil_char_boundary(MAX_LINE + 1)];
        let Some(end) = window.bytes().position(|byte| byte == b'\n' || byte == b'\r') else {
            text = "";
            return Some(window).filter(|last| !last.is_empty());
        };
        text = text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]);
        Some(&window[..end])
    }))
}

/// Returns the number of the line that holds the byte at `offset`.
pub(super) fn line_at(text: &[u8], offset: usize) -> usize {
    text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1
}

/// The start of some text, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}

fn bad_encoding(cause: impl Into<String>) -> Problem {
    Problem::new(Code::BadEncoding, cause, "Save the file as UTF-8.")
}

struct Utf16<'a> {
    bytes: &'a [u8],
    unit: fn([u8; 2]) -> u16,
}

impl<'a> Utf16<'a> {
    /// Recognises UTF-16 by its BOM or, without one, by the zero byte in its first line ending.
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let little = |bytes| Self { bytes, unit: u16::from_le_bytes };
        let big = |bytes| Self { bytes, unit: u16::from_be_bytes };
        match bytes {
            [0xff, 0xfe, rest @ ..] => Some(little(rest)),
            [0xfe, 0xff, rest @ ..] => Some(big(rest)),
            _ => bytes.as_chunks().0.iter().take(MAX_LINE).find_map(|pair| match pair {
                [b'\n' | b'\r', 0] => Some(little(bytes)),
                [0, b'\n' | b'\r'] => Some(big(bytes)),
                _ => None,
            }),
        }
    }

    fn units(&self) -> impl Iterator<Item = u16> {
        self.bytes.as_chunks().0.iter().copied().map(self.unit)
    }
}

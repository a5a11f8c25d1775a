//! Laying out and drawing text. Anything `Display` is drawn as it is formatted, with no allocation.

use std::fmt::{self, Display, Write};

use super::font::{ACCENT_ROWS, Glyph};
use super::{Caption, Color, Frame, Point, Rect, accents};

/// The distance from one line of plain text to the next.
pub(crate) const LINE_HEIGHT: i32 = 12;
const CAPITAL_HEIGHT: i32 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    color: Color,
    bold: bool,
    scale: i32,
    shadow: Option<Color>,
    align: Align,
}

/// Which part of a line lies at its anchor.
#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a width lies left of the anchor. The width is measured only if it is needed.
    fn offset(self, width: impl FnOnce() -> i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width() / 2,
            Self::Right => width(),
        }
    }
}

impl Style {
    pub(crate) const fn plain(color: Color) -> Self {
        Self { color, bold: false, scale: 1, shadow: None, align: Align::Left }
    }

    pub(crate) const fn bold(color: Color) -> Self {
        Self { bold: true, ..Self::plain(color) }
    }

    pub(crate) const fn times(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    pub(crate) const fn shadowed(self, shadow: Color) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) fn width(self, text: impl Display) -> i32 {
        let mut width = 0;
        each_letter(text, |letter| width += self.advance(letter));
        (width - self.scale).max(0)
    }

    /// This style at the largest scale, up to `most`, at which `text` is no wider than `width`.
    pub(crate) fn fitting(self, most: i32, text: impl Display, width: i32) -> Self {
        let scale = (2..=most).rfind(|&scale| self.times(scale).width(&text) <= width);
        self.times(scale.unwrap_or(1))
    }

    /// The height of a capital.
    pub(crate) const fn height(self) -> i32 {
        CAPITAL_HEIGHT * self.scale
    }

    fn glyph(self, letter: char) -> Glyph {
        Glyph::of(letter, self.bold)
    }

    fn advance(self, letter: char) -> i32 {
        self.glyph(letter).advance * self.scale
    }
}

impl Frame<'_> {
    /// Draws a line whose capitals have their top at `anchor`. Returns the `x` at which it ends.
    pub(crate) fn text(&mut self, anchor: Point, style: Style, text: impl Display) -> i32 {
        let mut pen = anchor.moved(-style.align.offset(|| style.width(&text)), 0);
        self.add_caption(pen, i32::MAX, style, &text);
        each_letter(text, |letter| pen.x += self.letter(pen, style, letter));
        pen.x - style.scale
    }

    /// Draws a line in `area`, centred from top to bottom, cut short with "…" if it is too long.
    pub(crate) fn label(&mut self, area: Rect, style: Style, text: impl Display) -> i32 {
        let mut pen = Point::new(area.x, area.y + (area.h - style.height()) / 2);
        if style.width(&text) <= area.w {
            return self.text(pen.moved(style.align.offset(|| area.w), 0), style, text);
        }
        self.add_caption(pen, area.w, style, &text);
        let mut room = area.w - style.advance('…');
        each_letter(text, |letter| {
            room -= style.advance(letter);
            if room >= 0 {
                pen.x += self.letter(pen, style, letter);
            }
        });
        pen.x + self.letter(pen, style, '…')
    }

    /// Draws as many wrapped lines as fit in `area`. Returns the height used.
    pub(crate) fn paragraph(&mut self, area: Rect, style: Style, text: &str) -> i32 {
        let (mut rest, line_height) = (area, LINE_HEIGHT * style.scale);
        let mut lines = wrap(text, style, area.w);
        for line in lines.by_ref().take((area.h / line_height).max(0) as usize) {
            self.label(rest.cut_top(line_height), style, line);
        }
        if let Some(last) = self.captions().and_then(|captions| captions.last_mut()) {
            last.is_cut |= lines.next().is_some();
        }
        area.h - rest.h
    }

    /// Notes a line of text, if the frame keeps captions.
    fn add_caption(&mut self, at: Point, room: i32, style: Style, text: impl Display) {
        if self.captions.is_some() {
            let area = Rect::new(at.x, at.y, style.width(&text).min(room), style.height());
            if let (Some(under), Some(captions)) = (self.color_at(area.centre()), &mut self.captions) {
                let (ink, paper) = (style.color, style.shadow.unwrap_or(under));
                captions.push(Caption {
                    text: text.to_string(),
                    area,
                    ink,
                    paper,
                    is_cut: room < style.width(&text),
                });
            }
        }
    }

    /// Draws a letter, and returns how far to move on.
    fn letter(&mut self, at: Point, style: Style, letter: char) -> i32 {
        let (glyph, scale) = (style.glyph(letter), style.scale);
        let layers = style.shadow.map(|shadow| (shadow, scale)).into_iter().chain([(style.color, 0)]);
        for (color, offset) in layers {
            for (y, mut bits) in (-ACCENT_ROWS..).zip(glyph.rows) {
                while bits != 0 {
                    let dot = at.moved(bits.trailing_zeros() as i32 * scale, y * scale + offset);
                    match scale {
                        1 => self.dot(dot, color),
                        _ => self.fill(Rect::new(dot.x, dot.y, scale, scale), color),
                    }
                    bits &= bits - 1;
                }
            }
        }
        glyph.advance * scale
    }
}

/// Splits `text` into lines no wider than `width`: at line feeds, at spaces, or failing that anywhere.
pub(crate) fn wrap(text: &str, style: Style, width: i32) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |line| {
        let mut rest = Some(line.trim());
        std::iter::from_fn(move || {
            let (line, mut used) = (rest.take()?, -style.scale);
            let overflow = line.char_indices().find(|&(index, letter)| {
                used += style.advance(letter);
                used > width && index > 0 && letter != ' '
            });
            let Some((overflow, _)) = overflow else { return Some(line) };
            let (fits, more) = line.split_at(line[..overflow].rfind(' ').unwrap_or(overflow));
            rest = Some(more.trim_start());
            Some(fits.trim_end())
        })
    })
}

/// Visits each character of the text, with combining accents joined to their letters.
fn each_letter(text: impl Display, visit: impl FnMut(char)) {
    struct Letters<F> {
        visit: F,
        /// The last letter waits here, because an accent may follow it.
        pending: Option<char>,
    }

    impl<F: FnMut(char)> Write for Letters<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for next in text.chars() {
                if let Some(joined) = self.pending.and_then(|letter| accents::compose(letter, next)) {
                    self.pending = Some(joined);
                } else if let Some(letter) = self.pending.replace(next) {
                    (self.visit)(letter);
                }
            }
            Ok(())
        }
    }

    let mut letters = Letters { visit, pending: None };
    // Writing to `Letters` never fails.
    let _ = write!(letters, "{text}");
    if let Some(last) = letters.pending {
        (letters.visit)(last);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_breaks_at_spaces_and_inside_long_words() {
        let style = Style::plain(Color::WHITE);
        let lines: Vec<_> = wrap("non non non\n\nnnnnnnnnnn", style, style.width("non non")).collect();
        assert_eq!(lines, ["non non", "non", "", "nnnnnn", "nnnn"]);
    }

    #[test]
    fn a_combining_accent_joins_the_letter_before_it() {
        let mut letters = String::new();
        each_letter(format_args!("an\u{303}o cafe{}", '\u{301}'), |letter| letters.push(letter));
        assert_eq!(letters, "año café");
    }
}

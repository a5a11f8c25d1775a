//! The shapes of letters: our own sheet first, then borrowed ones for other alphabets.

use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self, MonoFont};

use super::{Point, Sprite};

pub(super) const GLYPH_HEIGHT: usize = 10;
const SHEET_COLUMNS: usize = 16;
const SHEET_CELL_WIDTH: usize = 8;
/// What follows ASCII on the sheet. The last stands for a character that no font has.
const SYMBOLS: &str = "↑←↓→◀▶▲▼×·★✓…—□";
const OTHER_ALPHABETS: [&MonoFont; 7] = [
    &mono_font::iso_8859_1::FONT_6X10,
    &mono_font::iso_8859_2::FONT_6X10,
    &mono_font::iso_8859_5::FONT_6X10,
    &mono_font::iso_8859_7::FONT_6X10,
    &mono_font::iso_8859_9::FONT_6X10,
    &mono_font::iso_8859_13::FONT_6X10,
    &mono_font::iso_8859_15::FONT_6X10,
];

static SHEET: LazyLock<Vec<Glyph>> = LazyLock::new(|| {
    let sheet = Sprite::embedded(include_bytes!("../../sprites/font.png"));
    let glyph = |index: usize| {
        let (column, row) = (index % SHEET_COLUMNS, index / SHEET_COLUMNS);
        let corner = Point::new((column * SHEET_CELL_WIDTH) as i32, (row * GLYPH_HEIGHT) as i32);
        Glyph::traced(0, SHEET_CELL_WIDTH as i32, |at| !sheet.pixel(corner + at).is_clear())
    };
    (0..(' '..='~').count() + SYMBOLS.chars().count()).map(glyph).collect()
});

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The lowest bit is the leftmost pixel.
    pub(super) rows: [u16; GLYPH_HEIGHT],
    /// The row of the line at which `rows` starts: accents reach above it.
    pub(super) top: i32,
    pub(super) advance: i32,
}

impl Glyph {
    pub(super) fn of(letter: char) -> Self {
        if (' '..='~').contains(&letter) {
            return SHEET[letter as usize - ' ' as usize];
        }
        let symbols = &SHEET[(' '..='~').count()..];
        let symbol = SYMBOLS.chars().position(|symbol| symbol == letter).map(|index| symbols[index]);
        symbol.or_else(|| Self::borrowed(letter)).unwrap_or(symbols[symbols.len() - 1])
    }

    /// Thickened to the right, except where that would close a gap.
    pub(super) fn bold(self) -> Self {
        Self { rows: self.rows.map(|row| row | (row << 1 & !(row >> 1))), advance: self.advance + 1, ..self }
    }

    fn borrowed(letter: char) -> Option<Self> {
        let has_letter = |font: &&MonoFont| font.glyph_mapping.index(letter) != font.glyph_mapping.index('?');
        let font = OTHER_ALPHABETS.into_iter().find(has_letter).filter(|_| !letter.is_control())?;
        let (index, width) = (font.glyph_mapping.index(letter), font.character_size.width as i32);
        let (left, top) =
            ((index % SHEET_COLUMNS) as i32 * width, (index / SHEET_COLUMNS * GLYPH_HEIGHT) as i32);
        let inked =
            |at: Point| font.image.pixel((left + at.x, top + at.y).into()).is_some_and(|ink| ink.is_on());
        Some(Self::traced(-1, width, inked))
    }

    fn traced(top: i32, width: i32, inked: impl Fn(Point) -> bool) -> Self {
        let row = |y: usize| (0..width).map(|x| u16::from(inked(Point::new(x, y as i32))) << x).sum();
        let rows: [u16; GLYPH_HEIGHT] = std::array::from_fn(row);
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        Self { rows, top, advance: columns.checked_ilog2().map_or(4, |last| last as i32 + 2) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn european_alphabets_have_letters_and_the_rest_a_box() {
        let is_box = |letter| Glyph::of(letter).rows == Glyph::of('□').rows;
        assert!(!"AzéŁñЖяΩğ€★".chars().any(is_box));
        assert!("蛇\u{1b}".chars().all(is_box));
        assert_eq!(Glyph::of('А').rows[1..8], Glyph::of('Α').rows[1..8], "Cyrillic and Greek capital A");
    }
}

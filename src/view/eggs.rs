//! Draws numbered eggs, in colours that rank them within their batch.

use std::sync::LazyLock;

use super::theme::Art;
use crate::gfx::{Color, Frame, Point, Rect, Size, Sprite, Style};

/// How an egg's number, or the number that a bite pays, compares with the others in its batch.
///
/// The variants are in the order of the columns of an egg sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Low,
    Middle,
    High,
    Top,
}

impl Grade {
    const ALL: [Self; 4] = [Self::Low, Self::Middle, Self::High, Self::Top];

    /// Only the `highest` value of a batch has the top grade. The other grades share the rest evenly.
    pub(crate) fn of(value: u8, highest: u8) -> Self {
        if value >= highest {
            return Self::Top;
        }
        Self::ALL[usize::from(value.saturating_sub(1)) * 3 / usize::from(highest - 1).max(1)]
    }

    /// The grade of a bite, which is that of the egg whose number it paid.
    pub(crate) fn of_points(points: u64, highest: u8) -> Self {
        Self::of(u8::try_from(points / 100).unwrap_or(u8::MAX), highest)
    }

    pub(crate) fn color(self) -> Color {
        [Color::CLOUD, Color::ICE, Color::CREAM, Color::GOLD][self as usize]
    }
}

/// Draws an egg of a batch whose values go up to `highest`. The side of `square` must be one that has [`Art`].
pub(crate) fn draw(frame: &mut Frame, square: Rect, value: u8, highest: u8) {
    let Some(art) = Art::for_cell(square.w) else { return };
    let grade = Grade::of(value, highest);
    if art.sheet_side() == 8 {
        // The smallest sheet has no room for an outline, which an egg needs on a bright floor.
        frame.fill_rounded(square.inset(-1, 0), Color::INK);
        frame.fill_rounded(square.inset(1, -1), Color::INK);
    }
    frame.blit(art.egg(grade as usize), square.corner(), art.scale);
    let corner_for = |size: Size| {
        square
            .corner()
            .moved((art.side() - size.w + 1) / 2 * art.scale, (art.side() - size.h + 1) / 2 * art.scale)
    };
    let style = match (art.side(), value) {
        (12.., ..10) => Style::bold(Color::INK),
        (16.., _) => Style::plain(Color::INK),
        _ => {
            let size = small_number_size(value.into());
            frame
                .fill_rounded(Rect::at(corner_for(size), size.times(art.scale)).inset(-1, -1), grade.color());
            return draw_small_number(frame, corner_for(size), value.into(), None, art.scale);
        }
    };
    frame.text(corner_for(Size::new(style.width(value), style.height())), style.times(art.scale), value);
}

/// As [`draw`], with a crown on the highest egg, so that it stands out by shape as well as by colour.
pub(crate) fn draw_crowned(frame: &mut Frame, square: Rect, value: u8, highest: u8) {
    static CROWN: LazyLock<Sprite> =
        LazyLock::new(|| Sprite::embedded(include_bytes!("../../sprites/crown.png")));
    draw(frame, square, value, highest);
    let rise = crown_height(square.w, value, highest);
    if rise > 0 {
        let scale = (square.w / 16).max(1);
        frame.blit(&CROWN, Point::new(square.centre().x - 11 * scale / 2, square.y - rise), scale);
    }
}

/// How far an egg's crown reaches above its square, which is 0 if it has none.
pub(super) fn crown_height(side: i32, value: u8, highest: u8) -> i32 {
    if value == highest && highest > 1 { 4 * (side / 16).max(1) } else { 0 }
}

fn digit_count(number: u64) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

pub(crate) fn small_number_size(number: u64) -> Size {
    Size::new(digit_count(number) as i32 * 4 - 1, 5)
}

/// Draws a number in digits of 3 × 5 pixels, in the colour of a grade or else dark.
pub(crate) fn draw_small_number(
    frame: &mut Frame,
    corner: Point,
    number: u64,
    grade: Option<Grade>,
    scale: i32,
) {
    static DIGITS: LazyLock<Vec<[Sprite; 10]>> = LazyLock::new(|| {
        let sheet = Sprite::embedded(include_bytes!("../../sprites/digits.png"));
        let digits_in = |color| {
            let colored = sheet.recoloured(&[(Color::WHITE, color)]);
            std::array::from_fn(|digit| colored.part(Rect::new(digit as i32 * 3, 0, 3, 5)))
        };
        Grade::ALL.map(Grade::color).into_iter().chain([Color::INK]).map(digits_in).collect()
    });
    let digits = &DIGITS[grade.map_or(Grade::ALL.len(), |grade| grade as usize)];
    for (place, power) in (0..).zip((0..digit_count(number)).rev()) {
        let digit = &digits[(number / 10u64.pow(power) % 10) as usize];
        frame.blit(digit, corner.moved(place * 4 * scale, 0), scale);
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{High, Low, Middle, Top};
    use super::*;

    #[test]
    fn grades_rise_with_the_value_and_only_the_highest_egg_is_top() {
        let grades = |highest| (1..=highest).map(|value| Grade::of(value, highest)).collect::<Vec<_>>();
        assert_eq!(grades(2), [Low, Top]);
        assert_eq!(grades(4), [Low, Middle, High, Top]);
        for highest in 1..=99 {
            assert!(grades(highest).is_sorted());
            assert_eq!(grades(highest).iter().filter(|&&grade| grade == Top).count(), 1);
        }
    }
}

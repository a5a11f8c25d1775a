//! Numbers in digits of 3 × 5 pixels, for where text has no room.

use std::sync::LazyLock;

use crate::gfx::{Color, Frame, Point, Rect, Size, Sprite};

const DIGIT: Size = Size::new(3, 5);

fn count(number: u64) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

pub(crate) fn size(number: u64) -> Size {
    Size::new(count(number) as i32 * (DIGIT.w + 1) - 1, DIGIT.h)
}

pub(crate) fn draw(frame: &mut Frame, corner: Point, number: u64, color: Color) {
    static SHEET: LazyLock<Sprite> =
        LazyLock::new(|| Sprite::embedded(include_bytes!("../../sprites/digits.png")));
    for (place, power) in (0..).zip((0..count(number)).rev()) {
        let on_sheet = Point::new((number / 10u64.pow(power) % 10) as i32 * DIGIT.w, 0);
        let area = Rect::at(corner.moved(place * (DIGIT.w + 1), 0), DIGIT);
        frame.paint(area, |at| (!SHEET.pixel(at - area.corner() + on_sheet).is_clear()).then_some(color));
    }
}

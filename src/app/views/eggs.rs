//! Numbered eggs, and the tags that say what they pay.

use crate::app::theme::{self, Art};
use crate::gfx::{Color, Frame, Point, Rect, Size, Style};
use crate::snake::Payout;

/// An egg that fills `square`, whose side must be one that has [`Art`].
pub(crate) fn draw(frame: &mut Frame, square: Rect, value: u8) {
    let Some(art) = Art::for_cell(square.w) else { return };
    if art.side() < 12 {
        // The smallest eggs have no outline of their own, and would fade into a bright floor.
        let outline = square.inset(-1, -1);
        frame.fill_rounded(outline.inset(0, 1), Color::INK);
        frame.fill_rounded(outline.inset(2, 0), Color::INK);
    }
    frame.blit(art.egg(value), square.corner(), art.scale);
    let at = |x: i32, y: i32| square.corner().moved(x * art.scale, y * art.scale);
    let (bold, plain) = (Style::bold(Color::INK).times(art.scale), Style::plain(Color::INK).times(art.scale));
    let middle = art.side() / 2;
    match (art.side(), value) {
        (12.., ..10) => _ = frame.text(at(middle - 3, middle - 3), bold, value),
        (16.., _) => _ = frame.text(at(middle - 5, middle - 3), plain, value),
        (side, _) => {
            let size = small_size(value.into());
            let corner = at((side - size.w + 1) / 2, side / 2 - 2);
            frame.fill_rounded(Rect::at(corner, size.times(art.scale)).inset(-1, -1), theme::egg_tint(value));
            small_number(frame, corner, value.into(), None, art.scale);
        }
    }
}

/// What the egg in `square` pays, under or over it, in the tint of the egg that this comes from.
pub(crate) fn draw_tag(frame: &mut Frame, square: Rect, bounds: Rect, payout: Payout, is_room_below: bool) {
    let style = Style::plain(theme::egg_tint(payout.from.value()));
    let is_small = square.w < 20;
    let size = if is_small {
        small_size(payout.points)
    } else {
        Size::new(style.width(payout.points), style.height())
    };
    let margin = if is_small { 1 } else { 2 };
    let below =
        Rect::at(Point::new(square.centre().x - size.w / 2, square.bottom()), size).inset(-margin, -margin);
    let tag = if !is_room_below || below.bottom() > bounds.bottom() {
        below.moved(0, -square.h - size.h)
    } else {
        below
    };
    let tag = tag.kept_within(bounds);
    frame.fill_rounded(tag, Color::INK);
    let corner = tag.corner().moved(margin, margin);
    if is_small {
        small_number(frame, corner, payout.points, Some(payout.from.value()), 1);
    } else {
        frame.text(corner, style, payout.points);
    }
}

fn digit_count(number: u64) -> u32 {
    number.checked_ilog10().unwrap_or(0) + 1
}

fn small_size(number: u64) -> Size {
    Size::new(digit_count(number) as i32 * 4 - 1, 5)
}

fn small_number(frame: &mut Frame, corner: Point, number: u64, tint: Option<u8>, scale: i32) {
    for (place, power) in (0..).zip((0..digit_count(number)).rev()) {
        frame.blit(
            theme::small_digit(number / 10u64.pow(power), tint),
            corner.moved(place * 4 * scale, 0),
            scale,
        );
    }
}

//! The round tokens that stand for levels on the Adventure's map.

use std::time::Duration;

use super::icons::Icon;
use super::medals;
use crate::gfx::{Color, Frame, Point, Rect, Size};
use crate::runner::Award;
use crate::snake::Mode;

pub(crate) const RADIUS: i32 = 13;

pub(crate) fn of_mode(mode: Mode) -> (Icon, Color) {
    match mode {
        Mode::Puzzle => (Icon::Puzzle, Color::VIOLET),
        Mode::Versus => (Icon::Swords, Color::RED),
        _ => (Icon::Stopwatch, Color::OCEAN),
    }
}

/// Draws a token, with what has been won on it at its foot.
pub(crate) fn draw(
    frame: &mut Frame,
    centre: Point,
    icon: Icon,
    color: Color,
    is_lit: bool,
    award: Option<Award>,
) {
    let (radius, rim) = if is_lit { (RADIUS + 1, Color::GOLD) } else { (RADIUS, Color::WHITE) };
    fill_disc(frame, centre.moved(0, 2), radius, Color::INK);
    for (radius, color) in [(radius, Color::INK), (radius - 1, rim), (RADIUS - 3, color)] {
        fill_disc(frame, centre, radius, color);
    }
    icon.draw(frame, Rect::around(centre, Size::default()));
    if let Some(award) = award {
        medals::draw_award(frame, Rect::around(centre.moved(11, 11), medals::SMALL), award);
    }
}

fn fill_disc(frame: &mut Frame, centre: Point, radius: i32, color: Color) {
    frame.paint(Rect::around(centre, Size::new(2 * radius, 2 * radius)), |at| {
        let Point { x, y } = at - centre;
        ((2 * x + 1).pow(2) + (2 * y + 1).pow(2) <= 4 * radius * radius).then_some(color)
    });
}

/// Draws an arrow that bobs above `tip`.
pub(crate) fn draw_pointer(frame: &mut Frame, tip: Point, time: Duration) {
    let tip = tip.moved(0, -2 * (time.as_millis() / 500 % 2) as i32);
    for (rows, inset, color) in [(0..9, 0, Color::INK), (2..8, 1, Color::GOLD)] {
        for row in rows {
            let half = row + 1 - 2 * inset;
            frame.fill(Rect::new(tip.x - half, tip.y - row, 2 * half, 1), color);
        }
    }
}

//! The figures around a game: the score above it, and what each egg pays below.

use std::cmp::Reverse;
use std::fmt::Display;

use arrayvec::ArrayVec;

use super::eggs;
use crate::app::ui::{ACCENT, FAINT, STRONG};
use crate::gfx::{Color, Frame, Rect, Size, Style};
use crate::level::Draft;
use crate::snake::{Egg, End, Game};

const EGG_SIDE: i32 = 16;
const SOURCE_SIDE: i32 = 12;

/// The level's name, the score, the target, the length and the best score, across `area`.
pub(crate) fn draw_status(frame: &mut Frame, mut area: Rect, game: &Game, best: Option<u64>) {
    let (score, is_exact) = game.known_score();
    let mut middle = area.centred(Size::new(104, area.h));
    let mut left = area.cut_left(middle.x - area.x);
    area.cut_left(middle.w);

    let digits = Style::bold(Color::WHITE).times(2).centred();
    let digits = if digits.width(score) > middle.w { STRONG.centred() } else { digits };
    middle.y += 1;
    frame.label(middle, digits, format_args!("{score}{}", if is_exact { "" } else { "…" }));

    figure(frame, left.cut_right(76), "Length", game.length());
    frame.label(Rect { w: left.w - 6, ..left }, ACCENT, game.level().name());
    if let Some(best) = best {
        figure(frame, area.cut_right(FAINT.width("Best ") + 2 + STRONG.width(best)), "Best", best);
    }
    if let Some(target) = game.level().target() {
        let is_reached = score >= target;
        area.cut_left(6);
        area.cut_left(
            figure(frame, area, if is_reached { "✓ Target" } else { "Target" }, target) + 6 - area.x,
        );
        let meter = Rect { w: (area.w - 10).min(70), ..area }.inset(0, (area.h - 7) / 2);
        draw_meter(frame, meter, score, target, if is_reached { Color::LIME } else { Color::GOLD });
    }
}

/// Why a game ended, if it has.
pub(crate) fn ending(end: Option<End>) -> Option<&'static str> {
    Some(match end? {
        End::Wall => "You hit a wall",
        End::Bite => "You bit yourself",
        End::Full => "A perfect game!",
        End::Time => "Time is up",
        End::Done => "Every egg is eaten",
    })
}

/// A bar that is `done` of `whole` full.
pub(crate) fn draw_meter(frame: &mut Frame, area: Rect, done: u64, whole: u64, color: Color) {
    frame.fill_rounded(area, Color::SLATE);
    let inside = area.inset(1, 1);
    let full = (u128::from(done.min(whole)) * inside.w.max(0) as u128).checked_div(whole.into());
    frame.fill(Rect { w: full.map_or(inside.w, |full| full as i32), ..inside }, color);
}

fn figure(frame: &mut Frame, mut area: Rect, name: &str, value: impl Display) -> i32 {
    frame.label(area.cut_left(FAINT.width(name) + 6), FAINT, name);
    frame.label(area, STRONG, value)
}

/// Each egg, what it pays now, and the egg that this comes from. If not all fit, those that pay most.
pub(crate) fn draw_payouts(frame: &mut Frame, mut area: Rect, game: &Game) {
    let mut eggs: ArrayVec<Egg, { Draft::MAX_EGGS as usize }> = game.eggs().iter().copied().collect();
    let points_width = STRONG.width(100 * u32::from(game.level().eggs()));
    let width_with = |link: &str| EGG_SIDE + points_width + FAINT.width(link) + SOURCE_SIDE + 18;
    let link = if width_with("from") * i32::from(game.level().eggs()) <= area.w { "from" } else { "◀" };
    let width = width_with(link);
    if eggs.len() as i32 * width > area.w {
        let more = area.cut_right(22);
        eggs.sort_unstable_by_key(|&egg| {
            (Reverse(game.known_payout(egg).map(|pay| pay.points)), egg.value())
        });
        eggs.truncate((area.w / width).max(0) as usize);
        frame.label(more, FAINT, format_args!("+{}", game.eggs().len() - eggs.len()));
    }
    for egg in eggs {
        let mut entry = area.cut_left(width);
        frame.fill_rounded(Rect { w: width - 4, ..entry.inset(0, 1) }, Color::DUSK);
        eggs::draw(
            frame,
            entry.cut_left(EGG_SIDE + 2).centred(Size::new(EGG_SIDE, EGG_SIDE)).moved(0, 1),
            egg.value(),
        );
        let Some(payout) = game.known_payout(egg) else {
            frame.label(entry, STRONG, '…');
            continue;
        };
        frame.label(entry.cut_left(points_width + 4), STRONG, payout.points);
        if payout.from == egg {
            frame.label(entry, FAINT, if link == "from" { "last" } else { "★" });
        } else {
            frame.label(entry.cut_left(FAINT.width(link) + 3), FAINT, link);
            let source = entry.cut_left(SOURCE_SIDE).centred(Size::new(SOURCE_SIDE, SOURCE_SIDE));
            eggs::draw(frame, source, payout.from.value());
        }
    }
}

//! The strip under the picker's cards, about the level under the cursor.

use super::cards::Cards;
use crate::app::ui::{ACCENT, FAINT, STRONG, TEXT, Ui};
use crate::app::views::hud;
use crate::gfx::{Color, Rect, Style};
use crate::storage::Source;

pub(super) const HEIGHT: i32 = 54;

pub(super) fn draw(ui: &mut Ui, area: Rect, source: &Source, index: usize, cards: &Cards) {
    ui.fill(area, Color::DUSK);
    let (mut room, summary) = (area.inset(10, 6), source.summary(index));
    let (scores, goal) = (room.cut_right(124), room.cut_right(150).inset(14, 0));
    ui.label(room.cut_top(18), STRONG.times(2), format_args!("{}. {}", index + 1, summary.name()));
    let facts = match cards.get(index).map(|card| &card.facts) {
        Some(Ok(facts)) => facts,
        Some(Err(cause)) => {
            ui.paragraph(Rect { w: area.w - 20, ..room }, Style::plain(Color::PINK), cause);
            return;
        }
        None => return,
    };
    if let Some(size) = summary.size() {
        let (width, height, eggs, speed) = (size.width(), size.height(), facts.eggs, facts.speed);
        ui.label(
            room.cut_top(12),
            TEXT,
            format_args!("{width} × {height}  ·  Eggs {eggs}  ·  Speed {speed}"),
        );
    }
    if let Some(author) = &facts.author {
        ui.label(room, FAINT, format_args!("by {author}"));
    }
    if let Some(target) = summary.target() {
        draw_goal(ui, goal, target, cards.best(index, ui.cx).unwrap_or(0));
    }
    draw_scores(ui, scores, cards, index);
}

fn draw_goal(ui: &mut Ui, mut room: Rect, target: u64, best: u64) {
    let line = room.cut_top(14);
    ui.label(line, FAINT, "Target");
    ui.label(line, STRONG.right(), target);
    let color = if best >= target { Color::LIME } else { Color::GOLD };
    hud::draw_meter(ui, room.cut_top(13).inset(0, 3), best, target, color);
    if best >= target {
        ui.label(room, Style::bold(color), "✓ Cleared");
    }
}

fn draw_scores(ui: &mut Ui, mut room: Rect, cards: &Cards, index: usize) {
    let top = cards.board(index, ui.cx).map_or(&[][..], |board| ui.cx.scores.top(&board));
    if top.is_empty() {
        ui.label(room.cut_top(14), FAINT.right(), "No scores yet");
    }
    for (rank, entry) in (1..=3).zip(top) {
        let (mut row, style) = (room.cut_top(14), if rank == 1 { ACCENT } else { TEXT });
        ui.label(row.cut_left(14), style, rank);
        ui.label(row.cut_left(34), style, &entry.initials);
        ui.label(row, style.right(), entry.score);
    }
}

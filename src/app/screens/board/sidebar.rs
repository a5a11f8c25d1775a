//! The panel beside the board: who plays, whose turn it is, the count, and what the coach says.

use super::marks;
use super::pieces::{self, PiecePose};
use crate::app::ui::{ACCENT, FAINT, STRONG, TEXT, Ui, capitalised};
use crate::board::{Counter, Forecast, Match, Move, Side};
use crate::gfx::{Color, LINE_HEIGHT, Rect, Size, Style};

pub(super) const WIDTH: i32 = 184;
pub(super) const COACH_HEADING: &str = "Coach: with best play";
const TALLEST: i32 = 400;
const LAMPS: u64 = 10;

/// Draws what is always there. Returns the room that is left below it.
pub(super) fn draw(ui: &mut Ui, column: Rect, game: &Match) -> Rect {
    let panel = column.centred(Size::new(column.w, column.h.min(TALLEST))).inset(4, 6).moved(-3, -1);
    let mut room = ui.panel(panel).inset(-4, -2);
    for side in Side::BOTH {
        card(ui, room.cut_top(38), game, side);
        room.cut_top(3);
    }
    let row = room.cut_top(14).inset(2, 0);
    ui.label(row, FAINT, "Last move");
    match game.history().len().checked_sub(1) {
        Some(ply) => ui.label(row, STRONG.right(), game.position_at(ply).rules.notation(game.history()[ply])),
        None => ui.label(row, FAINT.right(), "none yet"),
    };
    if let Some(counter) = game.position().counter {
        count(ui, room.cut_top(14).inset(2, 0), counter);
    }
    ui.fill(room.cut_top(7).inset(0, 3), Color::SLATE);
    room.inset(2, 0)
}

fn card(ui: &mut Ui, area: Rect, game: &Match, side: Side) {
    let winner = game.outcome().map(|outcome| outcome.winner());
    let (lit, status) = match winner {
        None if game.turn() != side => (false, ""),
        None if game.player(side).is_human() => (true, "◀ to move"),
        None => (true, "thinking…"),
        Some(winner) if winner == Some(side) => (true, "★ winner"),
        Some(_) => (false, ""),
    };
    ui.fill_rounded(area, if lit { Color::GOLD } else { Color::DUSK });
    ui.fill_rounded(area.inset(1, 1), if lit { Color::SLATE } else { Color::DUSK });
    let mut room = area.inset(2, 2);
    let portrait = room.cut_left(34);
    ui.fill(portrait, if lit { Color::FERN } else { Color::STEEL });
    if let Some(&piece) = game.pieces().iter().find(|piece| piece.side == side) {
        let pose = if winner == Some(Some(side.other())) { PiecePose::Weeping } else { PiecePose::Sitting };
        ui.blit_centred(pieces::sprite(piece, pose, false), portrait, 1);
    }
    let mut room = room.inset(4, 4);
    let (player, line) = (game.player(side), room.cut_top(13));
    // The bold face is too wide for the longer names.
    ui.label(line, if STRONG.width(player) <= line.w { STRONG } else { Style::plain(Color::WHITE) }, player);
    ui.label(room, TEXT, capitalised(game.about().role(side).name));
    ui.label(room, Style::plain(Color::GOLD).right(), status);
}

fn count(ui: &mut Ui, mut row: Rect, Counter { label, count, limit }: Counter) {
    let color = if count * 10 >= limit * 7 { Color::PINK } else { Color::WHITE };
    ui.label(row.cut_right(52), Style::bold(color).right(), format_args!("{count} of {limit}"));
    let mut lamps = row.cut_right(5 * LAMPS as i32).inset(0, 4);
    for lamp in 1..=LAMPS {
        let is_lit = u64::from(count) * LAMPS >= lamp * u64::from(limit);
        ui.fill(Rect { w: 4, ..lamps.cut_left(5) }, if is_lit { color } else { Color::SLATE });
    }
    ui.label(row, FAINT, label);
}

/// A heading and a paragraph, taken off the top of `room`.
pub(super) fn say(ui: &mut Ui, room: &mut Rect, heading: &str, words: &str) {
    ui.label(room.cut_top(LINE_HEIGHT + 2), ACCENT, heading);
    let used = ui.paragraph(*room, TEXT, words);
    room.cut_top(used + 6);
}

/// Each move's outcome, best first, for as many as there is room for.
pub(super) fn forecasts(
    ui: &mut Ui,
    mut room: Rect,
    game: &Match,
    all: &[(Move, Forecast)],
    chosen: Option<Move>,
) {
    const ROW: i32 = 11;
    if all.is_empty() {
        return say(ui, &mut room, "Coach", "This game is too large to solve. Hints still work.");
    }
    ui.label(room.cut_top(LINE_HEIGHT + 2), ACCENT, COACH_HEADING);
    for &(legal, forecast) in all.iter().take((room.h / ROW).max(0) as usize) {
        let row = room.cut_top(ROW);
        if chosen == Some(legal) {
            ui.fill_rounded(row.inset(-2, 0), Color::SLATE);
        }
        ui.label(row, TEXT, game.notation(legal));
        ui.label(
            row,
            Style::plain(marks::tint(forecast, game.turn())).right(),
            forecast.told_to(game.turn()),
        );
    }
    if room.h >= LINE_HEIGHT {
        ui.label(room.cut_bottom(LINE_HEIGHT), FAINT, "Both sides' moves count.");
    }
}

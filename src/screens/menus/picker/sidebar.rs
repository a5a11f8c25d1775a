//! The column beside the picker's cards: the choice of mode, and each world with what has been won in it.

use std::ops::Range;

use super::listing::Listing;
use crate::gfx::{Color, Rect, TIGHT_LINE_HEIGHT};
use crate::play::groups::groups;
use crate::snake::Mode;
use crate::ui::input::WidgetId;
use crate::ui::{ACCENT, FAINT, TEXT, Ui, button_width};
use crate::view::medals;

pub(super) const WIDTH: i32 = 124;
/// A button, whose number is an index into [`MODES`].
pub(super) const MODE: &str = "mode";
/// A world, whose number is the index of its first level.
pub(super) const WORLD: &str = "world";
pub(super) const MODES: [(Mode, &str, &str); 2] = [
    (
        Mode::Sprint,
        "Sprint",
        "Score all you can against the clock, on the same course every time, and win medals.",
    ),
    (Mode::Classic, "Classic", "Play until you crash, with new eggs every time, and reach the target."),
];
pub(super) const BUTTONS_HEIGHT: i32 = 28;
const WORLD_HEIGHT: i32 = 34;
const ICON_WIDTH: i32 = 14;

pub(super) fn draw(ui: &mut Ui, mut area: Rect, listing: Listing, cursor: usize) {
    ui.fill(area.cut_right(1), Color::SLATE);
    ui.fill(area, Color::INK);
    // In a narrow frame, `area` is a strip above the cards, which the buttons fill.
    let height = if area.h < BUTTONS_HEIGHT + WORLD_HEIGHT { area.h } else { BUTTONS_HEIGHT };
    let buttons = area.cut_top(height).inset(3, if ui.cx.is_touch { 2 } else { 5 });
    if listing.mode == Mode::Puzzle {
        ui.label(buttons, FAINT.centred(), "One move at a time");
    } else {
        let places = ui.row(buttons, MODES.iter().map(|(_, label, _)| button_width(label) + 2));
        for (index, ((mode, label, _), place)) in MODES.into_iter().zip(places).enumerate() {
            ui.button(place.inset(1, 0), label, mode == listing.mode, WidgetId(MODE, index));
        }
    }
    let worlds = groups(listing.source);
    let shown = (area.h / WORLD_HEIGHT) as usize;
    let current = worlds.iter().rposition(|(_, levels)| levels.start <= cursor).unwrap_or(0);
    let first = current.saturating_sub(shown / 2).min(worlds.len().saturating_sub(shown));
    for (name, levels) in worlds.into_iter().skip(first).take(shown) {
        let is_current = levels.contains(&cursor);
        draw_world(ui, area.cut_top(WORLD_HEIGHT).inset(4, 1), listing, name, levels, is_current);
    }
    if let Some((.., description)) =
        MODES.iter().find(|(mode, ..)| *mode == listing.mode).filter(|_| area.h > 80)
    {
        ui.paragraph(area.inset(7, 3), FAINT, description);
    }
}

fn draw_world(ui: &mut Ui, area: Rect, listing: Listing, name: &str, levels: Range<usize>, is_current: bool) {
    ui.widget(area, WidgetId(WORLD, levels.start));
    if is_current || ui.is_pointed_at(area) {
        ui.fill_rounded(area, if is_current { Color::SLATE } else { Color::DUSK });
    }
    let mut room = area.inset(5, 1);
    let name_height = if TEXT.width(name) > room.w { 2 * TIGHT_LINE_HEIGHT } else { 13 };
    ui.label(room.cut_top(name_height).moved(0, 1), if is_current { ACCENT } else { TEXT }, name);
    if levels.len() as i32 * ICON_WIDTH > room.w {
        if let Some(tally) =
            listing.cards.tally(levels, listing.mode, ui.cx).filter(|tally| tally.winnable > 0)
        {
            ui.label(room, FAINT, format_args!("{} of {} won", tally.won, tally.winnable));
        }
        return;
    }
    for challenge in
        levels.filter_map(|index| listing.challenge(index)).filter(|challenge| challenge.can_be_won())
    {
        match challenge.award(ui.cx) {
            Some(award) => medals::draw_award(ui, room.cut_left(ICON_WIDTH), award),
            None => medals::draw(ui, room.cut_left(ICON_WIDTH), None),
        }
    }
}

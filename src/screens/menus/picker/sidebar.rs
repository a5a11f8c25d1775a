//! The column beside the picker's cards: the choice of mode, and each world with what has been won in it.

use std::ops::Range;

use super::listing::Listing;
use crate::gfx::{Color, Rect, TIGHT_LINE_HEIGHT};
use crate::play::groups::groups;
use crate::route::ListMode;
use crate::snake::Mode;
use crate::ui::input::WidgetId;
use crate::ui::{ACCENT, FAINT, TEXT, Ui, button_width};
use crate::view::medals;

pub(super) const WIDTH: i32 = 124;
/// A button, whose number is an index into [`ListMode::choices`].
pub(super) const MODE: &str = "mode";
/// A world, whose number is the index of its first level.
pub(super) const WORLD: &str = "world";
pub(super) const BUTTONS_HEIGHT: i32 = 28;
const WORLD_HEIGHT: i32 = 34;
const ICON_WIDTH: i32 = 14;

pub(super) fn draw(ui: &mut Ui, mut area: Rect, listing: Listing, cursor: usize) {
    ui.fill(area.cut_right(1), Color::SLATE);
    ui.fill(area, Color::INK);
    draw_choices(ui, &mut area, listing.mode);
    let worlds = groups(listing.source);
    let shown = (area.h / WORLD_HEIGHT) as usize;
    let current = worlds.iter().rposition(|(_, levels)| levels.start <= cursor).unwrap_or(0);
    let first = current.saturating_sub(shown / 2).min(worlds.len().saturating_sub(shown));
    for (name, levels) in worlds.into_iter().skip(first).take(shown) {
        let is_current = levels.contains(&cursor);
        draw_world(ui, area.cut_top(WORLD_HEIGHT).inset(4, 1), listing, name, levels, is_current);
    }
    if area.h > 80 {
        ui.paragraph(area.inset(7, 3), FAINT, description(listing.mode));
    }
}

fn description(mode: ListMode) -> &'static str {
    match mode.get() {
        Some(Mode::Sprint) => {
            "Score all you can against the clock, on the same course every time, and win medals."
        }
        Some(Mode::Classic) => "Play until you crash, with new eggs every time, and reach the target.",
        Some(Mode::Puzzle) => "Find the best order for one batch of eggs, with no clock.",
        Some(Mode::Versus) => "Share the eggs with computer rivals, and outscore them.",
        None => "Play each level in the way that its author meant.",
    }
}

/// Draws a button for each choice of mode, and takes their room from the top of `area`.
fn draw_choices(ui: &mut Ui, area: &mut Rect, mode: ListMode) {
    // In a narrow frame, `area` is a strip above the cards, which the buttons fill.
    let is_strip = area.h < BUTTONS_HEIGHT + WORLD_HEIGHT;
    let margin = if ui.cx.is_touch { 2 } else { 5 };
    let mut row = area.cut_top(if is_strip { area.h } else { BUTTONS_HEIGHT }).inset(3, margin);
    let choices: Vec<_> = mode.choices().enumerate().collect();
    if choices.is_empty() {
        ui.label(row, FAINT.centred(), "One move at a time");
    }
    // A column has room for two buttons side by side.
    for (line, choices) in choices.rchunks(if is_strip { usize::MAX } else { 2 }).rev().enumerate() {
        if line > 0 {
            row = area.cut_top(row.h + 3).moved(0, -margin + 3).cut_top(row.h).inset(3, 0);
        }
        let places = ui.row(row, choices.iter().map(|(_, choice)| button_width(choice.title()) + 2));
        for (&(index, choice), place) in choices.iter().zip(places) {
            ui.button(place.inset(1, 0), choice.title(), choice.get() == mode.get(), WidgetId(MODE, index));
        }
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
        if let Some(tally) = listing.cards.tally(levels, ui.cx).filter(|tally| tally.winnable > 0) {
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

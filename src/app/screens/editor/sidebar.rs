//! Beside the canvas: the whole map in small, whether the level can be played, and its main settings.

use std::fmt::Display;

use super::commands::Command;
use super::layout::EditorLayout;
use super::validation::Findings;
use super::{Editor, Thumbnail};
use crate::app::ui::{FAINT, STRONG, TEXT, Ui};
use crate::app::views::marks::Mark;
use crate::app::views::terrain;
use crate::gfx::{Camera, Color, Point, Rect, Size, Sprite, Style};
use crate::level::Draft;

const ROW: i32 = 12;

pub(super) fn draw(ui: &mut Ui, layout: &EditorLayout, editor: &Editor) {
    let (mut area, draft) = (layout.side, editor.session.draft());
    ui.fill(area.cut_left(1), Color::INK);
    ui.fill(area, Color::DUSK);
    if let Some(Thumbnail { sprite: minimap, .. }) = &editor.minimap {
        draw_minimap(ui, layout.minimap(minimap.size()), minimap, &editor.tools.view.camera());
    }
    let (mut room, torus) = (area.inset(5, 0), draft.obstacles.torus());
    room.cut_top(68);
    ui.label(room.cut_top(ROW), STRONG.centred(), format_args!("{} × {}", torus.width(), torus.height()));
    match terrain::may_scroll(torus) {
        true => ui.label(room.cut_top(ROW), Style::plain(Color::ICE).centred(), "Scrolls in play"),
        false => ui.label(room.cut_top(ROW), FAINT.centred(), "Fits the screen"),
    };
    room.cut_top(4);
    draw_findings(ui, room.cut_top(124), editor.validation.findings());
    room.cut_top(5);
    draw_settings(ui, room.cut_top(4 * ROW + 12), draft);
}

fn draw_minimap(ui: &mut Ui, area: Rect, minimap: &Sprite, camera: &Camera) {
    ui.fill_rounded(area.inset(-2, -2), Color::INK);
    ui.blit(minimap, area.corner(), 1);
    if !camera.scrolls() {
        return;
    }
    let (world, seen, origin) = (camera.world(), camera.viewport(), camera.origin());
    let corner = Point::new(
        origin.x.rem_euclid(world.w) * area.w / world.w,
        origin.y.rem_euclid(world.h) * area.h / world.h,
    );
    let window = Rect::at(
        area.corner() + corner,
        Size::new((seen.w * area.w / world.w).max(3), (seen.h * area.h / world.h).max(3)),
    );
    for (dx, dy) in [(0, 0), (-area.w, 0), (0, -area.h), (-area.w, -area.h)] {
        ui.clipped(area).outline(window.moved(dx, dy), Color::WHITE);
    }
}

fn draw_findings(ui: &mut Ui, mut area: Rect, findings: Option<&Findings>) {
    ui.fill_rounded(area, Color::NIGHT);
    let (verdict, color) = match findings {
        None => ("Checking…", Color::SLATE),
        Some(Findings { problem: Some(_), .. }) => ("× Not playable", Color::WINE),
        Some(Findings { dead_ends: 1.., .. }) => ("! Dead ends", Color::RUST),
        Some(_) => ("✓ Ready to play", Color::FERN),
    };
    let banner = area.cut_top(17);
    ui.fill_rounded(banner, color);
    ui.label(banner, STRONG.centred(), verdict);
    let Some(findings) = findings else { return };

    let mut room = area.inset(4, 4);
    let kinds = [
        (Mark::Pocket, findings.pockets, "pocket", Command::FillPockets),
        (Mark::DeadEnd, findings.dead_ends, "dead end", Command::FillDeadEnds),
    ];
    for (mark, count, noun, command) in kinds.into_iter().filter(|&(_, count, ..)| count > 0) {
        let mut row = room.cut_top(15);
        mark.draw(ui, Rect { w: 12, ..row.cut_left(15) }.centred(Size::new(12, 12)));
        let (more, plural) = (if count > 999 { "+" } else { "" }, if count == 1 { "" } else { "s" });
        ui.label(row, TEXT, format_args!("{}{more} {noun}{plural}", count.min(999)));
        ui.hint(room.cut_top(15), command.hint());
        room.cut_top(6);
    }
    let is_marked = findings.pockets + findings.dead_ends > 0;
    let note = match findings.problem.as_ref().map(|problem| problem.code()) {
        Some("bad-start") => "The snake has no room to start.",
        Some("no-floor") => "There is too little floor.",
        Some("too-small") => "Each side needs 3 cells.",
        None if !is_marked => "No sealed pockets\nNo dead ends",
        _ => "",
    };
    if is_marked || findings.problem.as_ref().is_some_and(|problem| problem.at().is_some()) {
        ui.hint(room.cut_bottom(13), Command::NextProblem.hint());
    }
    ui.paragraph(room.inset(0, 3), FAINT.centred(), note);
}

fn draw_settings(ui: &mut Ui, area: Rect, draft: &Draft) {
    let face = if ui.is_pointed_at(area) { Color::SLATE } else { Color::NIGHT };
    ui.fill_rounded(area, face);
    ui.key_widget(area, Command::Settings.hint());
    let mut room = area.inset(5, 6);
    let target = draft.target.as_ref().map_or(&"none" as &dyn Display, |target| target);
    let theme = draft.theme.as_deref().unwrap_or(crate::level::THEMES[0]);
    let rows: [(_, &dyn Display); 4] =
        [("Eggs", &draft.eggs), ("Speed", &draft.speed), ("Target", target), ("Theme", &theme)];
    for (name, value) in rows {
        let mut row = room.cut_top(ROW);
        ui.label(row.cut_left(38), FAINT, name);
        ui.label(row, TEXT.right(), value);
    }
}

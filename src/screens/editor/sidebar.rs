//! The panel beside the canvas: a minimap, whether the level can be played, and its main settings.

use super::commands::Command;
use super::layout::EditorLayout;
use super::puzzle_best::BestScore;
use super::state::{Editor, Thumbnail};
use super::validation::{self, Findings};
use crate::gfx::{Camera, Color, Point, Rect, Size, Sprite, Style};
use crate::level::{Draft, Problem, ProblemKind, THEMES};
use crate::snake::PuzzleSolver;
use crate::ui::{FAINT, STRONG, TEXT, Ui};
use crate::view::marks::Mark;
use crate::view::terrain;
use crate::words::counted;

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
        true => ui.line(&mut room, ROW, Style::plain(Color::ICE).centred(), "Scrolls in play"),
        false => ui.line(&mut room, ROW, FAINT.centred(), "Fits the screen"),
    }
    room.cut_top(4);
    let best = editor.puzzle_best.best();
    let findings_area = room.cut_top(126);
    ui.fill_rounded(findings_area, Color::NIGHT);
    if validation::is_live(draft, ui.cx) {
        draw_findings(ui, findings_area, editor.validation.findings(), best);
    } else {
        ui.paragraph(
            findings_area.inset(4, 8),
            FAINT.centred(),
            "A level this large is checked when you test it.",
        );
    }
    room.cut_top(5);
    draw_settings(ui, room.cut_top(4 * ROW + 12), draft, best);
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

fn draw_findings(ui: &mut Ui, mut area: Rect, findings: Option<&Findings>, best: BestScore) {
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
    if is_marked || findings.problem.as_ref().is_some_and(|problem| problem.at().is_some()) {
        ui.hint(room.cut_bottom(13), Command::NextProblem.hint());
    }
    ui.paragraph(room.inset(0, 3), FAINT.centred(), &note(findings.problem.as_ref(), is_marked, best));
}

/// The words below the counts. They are empty if the marks on the canvas already show what is wrong.
fn note(problem: Option<&Problem>, is_marked: bool, best: BestScore) -> String {
    match (problem.map(Problem::kind), best) {
        (Some(ProblemKind::BadStart), _) => "A snake has no room to start.".to_owned(),
        (Some(ProblemKind::BadEggPlace), _) => "An egg is on a wall or a snake.".to_owned(),
        (Some(ProblemKind::NoFloor), _) => "There is too little floor.".to_owned(),
        (Some(ProblemKind::TooSmall), _) => "Each side needs 3 cells.".to_owned(),
        (Some(_), _) => String::new(),
        _ if is_marked => String::new(),
        (_, BestScore::Found { score: 0, .. }) => "No egg of the puzzle can be reached in time.".to_owned(),
        (_, BestScore::Found { score, moves }) => {
            format!("The puzzle's best route scores {score} in {}.", counted(moves, "move"))
        }
        (_, BestScore::TooLarge) => {
            let (eggs, moves) = (PuzzleSolver::MAX_EGGS, PuzzleSolver::MAX_MOVES);
            format!("The puzzle is too large to solve. Keep it well within {eggs} eggs and {moves} moves.")
        }
        (_, BestScore::Searching) => "Solving the puzzle…".to_owned(),
        (_, BestScore::NoPuzzle) => "No sealed pockets\nNo dead ends".to_owned(),
    }
}

fn draw_settings(ui: &mut Ui, area: Rect, draft: &Draft, best: BestScore) {
    let face = if ui.is_pointed_at(area) { Color::SLATE } else { Color::NIGHT };
    ui.fill_rounded(area, face);
    ui.key_widget(area, Command::Settings.hint());
    let mut room = area.inset(5, 6);
    let theme = ("Theme", draft.theme.as_deref().unwrap_or(THEMES[0]).to_owned());
    let rows = if draft.egg_places.is_empty() {
        let target = draft.target.map_or("none".to_owned(), |target| target.to_string());
        [("Eggs", draft.eggs.to_string()), ("Speed", draft.speed.to_string()), ("Target", target), theme]
    } else {
        let best = match best {
            BestScore::Found { score, .. } => score.to_string(),
            BestScore::Searching => "…".to_owned(),
            BestScore::NoPuzzle | BestScore::TooLarge => "unknown".to_owned(),
        };
        [
            ("Eggs", draft.egg_places.len().to_string()),
            ("Moves", draft.moves_or_default().to_string()),
            ("Best", best),
            theme,
        ]
    };
    for (name, value) in rows {
        let mut row = room.cut_top(ROW);
        ui.end_label(&mut row, 2, FAINT, name);
        ui.label(row, TEXT.right(), value);
    }
}

//! The level on the easel: the game's own tiles, with marks, the snake's start and the cursor over them.

use super::tools::Tools;
use super::validation::Findings;
use crate::app::theme::{Art, Face, Part, Theme};
use crate::app::views::marks::Mark;
use crate::app::views::terrain;
use crate::editor::Mirror;
use crate::gfx::{Camera, Color, Frame, Rect, Size};
use crate::grid::{Cell, Heading};
use crate::level::{Draft, start};

pub(super) fn draw(
    frame: &mut Frame,
    tools: &Tools,
    draft: &Draft,
    findings: Option<&Findings>,
    theme: Theme,
) {
    let (area, field) = (tools.view.area(), tools.view.camera());
    let (mut frame, all) = (frame.clipped(area), field.through(area));
    terrain::draw(&mut frame, &all, &draft.obstacles, theme);
    if let Some(Findings { survey, pockets, dead_ends, .. }) = findings {
        let layers =
            [(Mark::Pocket, &survey.pockets, pockets), (Mark::DeadEnd, &survey.dead_ends, dead_ends)];
        for (mark, cells, _) in layers.into_iter().filter(|&(.., &count)| count > 0) {
            mark.draw_all(&mut frame, &all, cells);
        }
    }
    let placed = draft.start.zip(draft.heading.or(Some(Heading::Right)));
    let stated = placed.filter(|_| draft.heading.is_some());
    if let Some((head, heading)) = stated.or(findings.and_then(|findings| findings.start)).or(placed) {
        draw_snake(&mut frame, &all, theme, (head, heading), start::fits(&draft.obstacles, head, heading));
    }
    // The world goes on round the field, in shadow, and can be drawn on there too.
    area.without(field.viewport()).into_iter().for_each(|margin| frame.dim(margin, 3));
    draw_guides(&mut frame, &field, tools.mirror);
    draw_cursor(&mut frame, &all, tools);
}

pub(super) fn draw_snake(
    frame: &mut Frame,
    camera: &Camera,
    theme: Theme,
    (head, heading): (Cell, Heading),
    fits: bool,
) {
    let [head, tail] = [head, camera.torus().step(head, heading.opposite())].map(|cell| camera.square(cell));
    let Some(art) = Art::for_cell(camera.cell()) else {
        for (square, color) in [(tail, Color::GRASS), (head, if fits { Color::LIME } else { Color::RED })] {
            camera.places(square).for_each(|square| frame.fill(square, color));
        }
        return;
    };
    let skin = theme.skin(art);
    frame.blit_wrapped(
        camera,
        skin.tube(Part::Tail, heading, heading, art.side() - 1),
        tail.corner(),
        art.scale,
    );
    frame.blit_wrapped(
        camera,
        skin.face(if fits { Face::Awake } else { Face::Dead }, heading),
        head.corner(),
        art.scale,
    );
    if !fits {
        camera.places(head.inset(-2, -2)).for_each(|square| frame.outline(square, Color::RED));
    }
}

/// The seams of the torus, and the mirror's axes.
fn draw_guides(frame: &mut Frame, field: &Camera, mirror: Mirror) {
    let (Size { w, h }, around) = (field.world(), field.through(field.viewport().inset(-1, -1)));
    for world in around.places(Rect::new(0, 0, w, h)) {
        let (wide, tall) = (w > field.viewport().w, h > field.viewport().h);
        let seam = world.inset(if wide { 0 } else { -1 }, if tall { 0 } else { -1 });
        if !world.intersect(field.viewport()).is_empty() {
            frame.outline(seam, Color::STEEL);
        }
    }
    let (upright, level) = (Rect::new(w / 2, 0, 1, h), Rect::new(0, h / 2, w, 1));
    let axes: &[Rect] = match mirror {
        Mirror::Off => &[],
        Mirror::LeftRight => &[upright],
        Mirror::TopBottom => &[level],
        Mirror::FourWays => &[upright, level],
        Mirror::HalfTurn => &[Rect::new(w / 2, h / 2 - 6, 1, 13), Rect::new(w / 2 - 6, h / 2, 13, 1)],
    };
    let is_solid = mirror == Mirror::HalfTurn;
    for axis in axes.iter().flat_map(|&axis| field.places(axis)) {
        frame.paint(axis, |at| (is_solid || (at.x + at.y) % 6 < 3).then_some(Color::TEAL));
    }
}

fn draw_cursor(frame: &mut Frame, camera: &Camera, tools: &Tools) {
    let (torus, grow) = (camera.torus(), 1 + (7 - camera.cell()).max(0) / 2);
    let mut bracket = |(x, y), color| {
        for square in camera.places(camera.square(torus.wrap(x, y))) {
            let (square, arm) = (square.inset(-grow, -grow), (camera.cell() / 3).max(2) + 1);
            for (ring, color) in
                [(square.inset(-1, -1), Color::INK), (square, color), (square.inset(1, 1), Color::INK)]
            {
                let (tall, wide) = (square.inset(arm, -1), square.inset(-1, arm));
                for edge in ring.without(ring.inset(1, 1)) {
                    frame.paint(edge, |at| (!tall.contains(at) && !wide.contains(at)).then_some(color));
                }
            }
        }
    };
    let mirror = if tools.tool.is_mirrored() { tools.mirror } else { Mirror::Off };
    mirror.images(torus, tools.cursor).skip(1).for_each(|image| bracket(image, Color::TEAL));
    if let Some(stroke) = tools.stroke.filter(|_| tools.tool.takes_two_presses()) {
        bracket(stroke.anchor, Color::GOLD);
    }
    bracket(tools.cursor, Color::WHITE);
}

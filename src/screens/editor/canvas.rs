//! Draws the level with the game's own tiles, and over it the problems, starts, eggs, selection and cursor.

use super::tools::{Tool, Tools};
use super::validation::Findings;
use crate::editor::{Area, Brush, Mirror, Place, corner_around};
use crate::gfx::{Camera, Color, Frame, Rect, Size, Style};
use crate::grid::{Cell, Heading, Mask};
use crate::level::{Draft, start};
use crate::view::marks::Mark;
use crate::view::theme::{Art, Face, Part, Theme};
use crate::view::{eggs, terrain};

pub(super) fn draw(
    frame: &mut Frame,
    tools: &Tools,
    draft: &Draft,
    findings: Option<&Findings>,
    theme: Theme,
    is_shift_held: bool,
) {
    let (area, field) = (tools.view.area(), tools.view.camera());
    let (mut frame, all) = (frame.clipped(area), field.through(area));
    terrain::draw(&mut frame, &all, draft.terrain(), theme);
    if let Some(Findings { survey, pockets, dead_ends, .. }) = findings {
        let layers =
            [(Mark::Pocket, &survey.pockets, pockets), (Mark::DeadEnd, &survey.dead_ends, dead_ends)];
        for (mark, cells, _) in layers.into_iter().filter(|&(.., &count)| count > 0) {
            mark.draw_all(&mut frame, &all, cells);
        }
    }
    draw_versus_starts(&mut frame, &all, draft, theme);
    // A start without a heading gets the one that the check chose, and faces right until there is one.
    let placed = draft.start.zip(draft.heading.or(Some(Heading::Right)));
    let stated = placed.filter(|_| draft.heading.is_some());
    if let Some((head, heading)) = stated.or(findings.and_then(|findings| findings.start)).or(placed) {
        draw_snake(&mut frame, &all, theme, (head, heading), start::fits(&draft.obstacles, head, heading));
    }
    draw_eggs(&mut frame, &all, draft);
    // The level repeats in the margins. They are dimmed, but can be drawn on too.
    for margin in area.without(field.viewport()) {
        frame.dim(margin, 3);
    }
    draw_guides(&mut frame, &field, tools.mirror, theme);
    if let Some(area) = tools.selected_area() {
        draw_selection(&mut frame, &all, area);
    }
    if let Some(stamp) =
        tools.clipboard.as_ref().filter(|_| tools.tool == Tool::Stamp && tools.stroke.is_none())
    {
        draw_stamp(&mut frame, &all, stamp, tools.cursor);
    }
    draw_cursor(&mut frame, &all, tools, is_shift_held);
}

/// Draws each versus start as a snake with its number on its tail.
fn draw_versus_starts(frame: &mut Frame, camera: &Camera, draft: &Draft, theme: Theme) {
    for (number, &(head, heading)) in (1..).zip(&draft.starts) {
        draw_snake(frame, camera, theme, (head, heading), start::fits(&draft.obstacles, head, heading));
        for tail in camera.places(camera.square(camera.torus().step(head, heading.opposite()))) {
            let badge = tail.centred(Size::new(9, 11));
            frame.fill_rounded(badge.inset(-1, -1), Color::INK);
            frame.fill_rounded(badge, Color::OCEAN);
            frame.label(badge, Style::plain(Color::WHITE).centred(), number);
        }
    }
}

fn draw_eggs(frame: &mut Frame, camera: &Camera, draft: &Draft) {
    for (value, &cell) in (1..=Draft::MAX_EGGS).zip(&draft.egg_places) {
        for square in camera.places(camera.square(cell)) {
            match Art::for_cell(camera.cell()) {
                Some(_) => eggs::draw(frame, square, value, draft.egg_places.len() as u8),
                None => frame.fill(square, Color::CREAM),
            }
            if draft.obstacles.contains(cell) {
                frame.outline(square.inset(-2, -2), Color::RED);
            }
        }
    }
}

/// The outline is dashed in black and white, so that it shows on every theme.
fn draw_selection(frame: &mut Frame, camera: &Camera, Area { corner, size }: Area) {
    let pixels = Size::new(size.width().into(), size.height().into()).times(camera.cell());
    for outline in camera.places(Rect::at(camera.square(corner).corner(), pixels)) {
        for edge in outline.inset(-1, -1).without(outline.inset(1, 1)) {
            frame.paint(edge, |at| Some(if (at.x + at.y) % 8 < 4 { Color::WHITE } else { Color::INK }));
        }
    }
}

/// Shows where the stamp's walls would go.
fn draw_stamp(frame: &mut Frame, camera: &Camera, stamp: &Mask, cursor: Place) {
    let (left, top) = corner_around(cursor, stamp.torus());
    for (cell, square) in camera.cells() {
        if stamp.contains(camera.torus().shift(cell, (-left, -top))) {
            frame.paint(square, |at| {
                [Some(Color::ICE), Some(Color::NAVY), None][((at.x + at.y) % 3) as usize]
            });
        }
    }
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

/// Draws the level's edges and the mirror's axes.
fn draw_guides(frame: &mut Frame, field: &Camera, mirror: Mirror, theme: Theme) {
    let (Size { w, h }, around) = (field.world(), field.through(field.viewport().inset(-1, -1)));
    for world in around.places(Rect::new(0, 0, w, h)) {
        let (wide, tall) = (w > field.viewport().w, h > field.viewport().h);
        let seam = world.inset(if wide { 0 } else { -1 }, if tall { 0 } else { -1 });
        if !world.intersect(field.viewport()).is_empty() {
            frame.outline(seam, Color::STEEL);
        }
    }
    let (vertical, horizontal) = (Rect::new(w / 2, 0, 1, h), Rect::new(0, h / 2, w, 1));
    let axes: &[Rect] = match mirror {
        Mirror::Off => &[],
        Mirror::LeftRight => &[vertical],
        Mirror::TopBottom => &[horizontal],
        Mirror::FourWays => &[vertical, horizontal],
        Mirror::HalfTurn => &[Rect::new(w / 2, h / 2 - 6, 1, 13), Rect::new(w / 2 - 6, h / 2, 13, 1)],
    };
    let is_solid = mirror == Mirror::HalfTurn;
    for axis in axes.iter().flat_map(|&axis| field.places(axis)) {
        frame.paint(axis, |at| (is_solid || (at.x + at.y) % 6 < 3).then_some(theme.mark_color()));
    }
}

fn draw_cursor(frame: &mut Frame, camera: &Camera, tools: &Tools, is_shift_held: bool) {
    let reach = Brush::reach(if tools.tool.has_width() { tools.brush_size } else { 1 });
    let corners = |(x, y): Place| [reach.start(), reach.end()].map(|reach| (x + reach, y + reach));
    let mirror = if tools.tool.is_mirrored() { tools.mirror } else { Mirror::Off };
    let [firsts, lasts] = corners(tools.cursor).map(|corner| mirror.images(camera.torus(), corner));
    for (first, last) in firsts.zip(lasts).skip(1) {
        draw_brackets(frame, camera, [first, last], Color::TEAL);
    }
    let anchor = match tools.stroke {
        Some(stroke) => {
            Some(stroke.anchor).filter(|_| tools.tool.takes_two_presses() && tools.tool != Tool::Select)
        }
        None => tools.line_start().filter(|_| is_shift_held),
    };
    if let Some(anchor) = anchor {
        draw_brackets(frame, camera, corners(anchor), Color::GOLD);
    }
    draw_brackets(frame, camera, corners(tools.cursor), Color::WHITE);
}

/// Marks the four corners of the rectangle of cells between two opposite corners.
fn draw_brackets(frame: &mut Frame, camera: &Camera, [first, last]: [Place; 2], color: Color) {
    let corner = camera.square(camera.torus().wrap(first.0.min(last.0), first.1.min(last.1))).corner();
    let size = Size::new((last.0 - first.0).abs() + 1, (last.1 - first.1).abs() + 1).times(camera.cell());
    // Round a tiny cell the brackets stand further out, so that they can still be seen.
    let gap = 1 + (7 - camera.cell()).max(0) / 2;
    let arm = (camera.cell() / 3).max(2) + 1;
    for square in camera.places(Rect::at(corner, size)).map(|square| square.inset(-gap, -gap)) {
        let (tall, wide) = (square.inset(arm, -1), square.inset(-1, arm));
        for (ring, color) in
            [(square.inset(-1, -1), Color::INK), (square, color), (square.inset(1, 1), Color::INK)]
        {
            for edge in ring.without(ring.inset(1, 1)) {
                frame.paint(edge, |at| (!tall.contains(at) && !wide.contains(at)).then_some(color));
            }
        }
    }
}

//! Draws what stands on the level: the snakes and the eggs.

use crate::gfx::{Camera, Color, Frame, Size, Style};
use crate::grid::{Cell, Heading};
use crate::level::{Draft, start};
use crate::view::eggs;
use crate::view::theme::{Art, Face, Part, Theme};

/// An egg overlaps a smaller cell, so that its number can be read.
const SMALLEST_EGG: Size = Size::new(8, 8);

/// Draws each versus start as a snake with its number on its tail.
pub(super) fn draw_versus_starts(frame: &mut Frame, camera: &Camera, draft: &Draft, theme: Theme) {
    for (number, &(head, heading)) in (1..).zip(&draft.starts) {
        draw_snake(frame, camera, theme, (head, heading), &[], start::fits(&draft.obstacles, head, heading));
        mark_buried(frame, camera, draft, start::cells(camera.torus(), (head, heading)).into_iter());
        for tail in camera.places(camera.square(camera.torus().step(head, heading.opposite()))) {
            let badge = tail.centred(Size::new(9, 11));
            frame.fill_rounded(badge.inset(-1, -1), Color::INK);
            frame.fill_rounded(badge, Color::OCEAN);
            frame.label(badge, Style::plain(Color::WHITE).centred(), number);
        }
    }
}

/// Draws a puzzle's eggs or those of a batch, egg 1 first.
pub(super) fn draw_eggs(frame: &mut Frame, camera: &Camera, draft: &Draft, cells: &[Cell]) {
    for (value, &cell) in (1..=Draft::MAX_EGGS).zip(cells) {
        for square in camera.places(camera.square(cell)) {
            let square = if square.w < SMALLEST_EGG.w { square.centred(SMALLEST_EGG) } else { square };
            eggs::draw(frame, square, value, cells.len() as u8);
        }
    }
    mark_buried(frame, camera, draft, cells.iter().copied());
}

/// Frames those cells of a snake or of some eggs that hide an obstacle.
pub(super) fn mark_buried(
    frame: &mut Frame,
    camera: &Camera,
    draft: &Draft,
    cells: impl Iterator<Item = Cell>,
) {
    for cell in cells.filter(|&cell| draft.obstacles.contains(cell)) {
        for square in camera.places(camera.square(cell)) {
            frame.outline(square.inset(-1, -1), Color::WHITE);
            frame.outline(square.inset(-2, -2), Color::RED);
        }
    }
}

/// Puts a dot wherever a batch has an egg, so that the author knows which floor the course needs.
pub(super) fn draw_batch_dots(frame: &mut Frame, camera: &Camera, draft: &Draft) {
    let side = (camera.cell() / 6).max(1);
    for square in draft.batches.iter().flatten().flat_map(|&cell| camera.places(camera.square(cell))) {
        let dot = square.centred(Size::new(side, side));
        frame.fill_rounded(dot.inset(-1, -1), Color::INK);
        frame.fill(dot, Color::CREAM);
    }
}

/// Draws a starting snake. `tail` is its cells after the first two.
pub(crate) fn draw_snake(
    frame: &mut Frame,
    camera: &Camera,
    theme: Theme,
    (head, heading): (Cell, Heading),
    tail: &[Cell],
    fits: bool,
) {
    let (torus, head_square) = (camera.torus(), camera.square(head));
    let body = [torus.step(head, heading.opposite())].into_iter().chain(tail.iter().copied());
    let Some(art) = Art::for_cell(camera.cell()) else {
        let head = (head, if fits { Color::LIME } else { Color::RED });
        for (cell, color) in body.map(|cell| (cell, Color::GRASS)).chain([head]) {
            camera.places(camera.square(cell)).for_each(|square| frame.fill(square, color));
        }
        return;
    };
    let (skin, mut left) = (theme.skin(art), heading);
    for (index, cell) in body.enumerate() {
        let entered = tail.get(index).and_then(|&behind| torus.heading_between(behind, cell));
        let part = if entered.is_some() { Part::Body } else { Part::Tail };
        let entered = entered.unwrap_or(left);
        let tube = skin.tube(part, entered, left, art.side() - 1);
        frame.blit_wrapped(camera, tube, camera.square(cell).corner(), art.scale);
        left = entered;
    }
    let face = skin.face(if fits { Face::Awake } else { Face::Dead }, heading);
    frame.blit_wrapped(camera, face, head_square.corner(), art.scale);
    if !fits {
        camera.places(head_square.inset(-2, -2)).for_each(|square| frame.outline(square, Color::RED));
    }
}

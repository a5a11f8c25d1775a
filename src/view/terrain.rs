//! Draws walls and floor, at every size from full tiles to a thumbnail.

use super::theme::{Art, Surroundings, Theme};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Heading, Mask, Torus};

/// The playfield of the smallest frame.
const SMALLEST_FIELD: Size = Size::new(640, 320);
const SMALLEST_CELL: i32 = 8;
const LARGEST_CELL: i32 = 96;
const FULL_ART_CELL: i32 = 16;
/// A level that has to scroll gains nothing from the smallest cells, so it gets larger ones.
const SCROLLING_CELL: i32 = 12;

/// The largest size of cell with art at which all of a world fits in `area`.
pub(crate) fn fitting_cell(torus: Torus, area: Size) -> Option<i32> {
    let most = (area.w / i32::from(torus.width())).min(area.h / i32::from(torus.height()));
    let mut fitting =
        (SMALLEST_CELL..=most.min(LARGEST_CELL)).rev().filter_map(|cell| Some((cell, Art::for_cell(cell)?)));
    let (largest, _) = fitting.clone().next()?;
    // Art that is not stretched looks better, which is worth up to a sixteenth of the size.
    let exact = fitting.find(|&(cell, art)| !art.is_stretched() && cell * 17 >= largest * 16);
    Some(exact.map_or(largest, |(cell, _)| cell))
}

/// The size of cell that a game in `area` has.
pub(crate) fn playing_cell(torus: Torus, area: Size) -> i32 {
    fitting_cell(torus, area).unwrap_or(SCROLLING_CELL)
}

/// The size of cell for showing a world a quarter turn round. That is worth doing only if its cells would otherwise
/// be too small for the full art, and it makes them at least a quarter larger.
pub(crate) fn rotated_cell(torus: Torus, area: Size) -> Option<i32> {
    let unrotated = fitting_cell(torus, area).unwrap_or(0);
    let rotated = fitting_cell(torus, Size::new(area.h, area.w));
    rotated.filter(|&cell| unrotated < FULL_ART_CELL && 4 * cell >= 5 * unrotated)
}

/// Whether a level scrolls on the smallest frame.
pub(crate) fn may_scroll(torus: Torus) -> bool {
    fitting_cell(torus, SMALLEST_FIELD).is_none()
}

/// Fills the camera's viewport: with tiles if there is art for its size of cell, or else with flat colours.
pub(crate) fn draw(frame: &mut Frame, camera: &Camera, obstacles: &Mask, theme: Theme) {
    let Some(art) = Art::for_cell(camera.cell()) else {
        let mut view = frame.clipped(camera.viewport());
        view.fill(camera.viewport(), theme.floor_color());
        let walls = camera.cells().filter(|&(cell, _)| obstacles.contains(cell));
        return walls.for_each(|(_, square)| view.fill(square, theme.wall_color()));
    };
    let (terrain, torus) = (theme.terrain(art), camera.torus());
    let [up, left, down, right] = Heading::ALL.map(|on_screen| camera.heading_in_rules(on_screen));
    let wall_bit = |cell: Cell| Surroundings::from(obstacles.contains(cell));
    let column = |cell: Cell| {
        wall_bit(torus.step(cell, up)) | wall_bit(cell) << 1 | wall_bit(torus.step(cell, down)) << 2
    };
    // Along a row, two of a cell's three columns are known from the cell before.
    let (mut expected, mut around) = (None, 0);
    frame.tiles(camera, art.scale, |cell| {
        if expected != Some(cell) {
            around = column(torus.step(cell, left)) << 3 | column(cell) << 6;
        }
        let next = torus.step(cell, right);
        expected = Some(next);
        around = around >> 3 | column(next) << 6;
        terrain.tile(around, floor_pattern(cell))
    });
}

/// Chooses a floor tile. They form a chequerboard, with a detail on about one cell in eleven.
#[inline]
fn floor_pattern(cell: Cell) -> usize {
    let scattered = super::particles::scatter(u32::from(cell.x()) << 16 | u32::from(cell.y()));
    usize::from((cell.x() ^ cell.y()) & 1) + if scattered < u32::MAX / 11 { 2 } else { 0 }
}

/// The whole world in at most `most` pixels. It costs no more for a large world than for a small one.
pub(crate) fn thumbnail(obstacles: &Mask, theme: Theme, most: Size) -> Sprite {
    let torus = obstacles.torus();
    let (width, height) = (i32::from(torus.width()), i32::from(torus.height()));
    let cell = fitting_cell(torus, most).unwrap_or((most.w / width).min(most.h / height));
    if cell > 0 {
        let size = Size::new(width, height).times(cell);
        let camera = Camera::new(torus, cell, Rect::at(Point::default(), size), Point::default());
        return Sprite::drawn(size, |frame| draw(frame, &camera, obstacles, theme));
    }
    let size =
        Size::new(most.w.min(width * most.h / height).max(1), most.h.min(height * most.w / width).max(1));
    let shades: [Color; 3] = [theme.floor_color(), theme.wall_color().dimmed(5), theme.wall_color()];
    Sprite::from_fn(size, |at| {
        let sample = |&index: &i32| {
            let (x, y) = (at.x * 3 + index % 3, at.y * 3 + index / 3);
            obstacles.contains(torus.wrap(x * width / (size.w * 3), y * height / (size.h * 3)))
        };
        shades[((0..9).filter(sample).count() + 2) / 4]
    })
}

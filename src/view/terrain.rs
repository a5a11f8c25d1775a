//! Draws the ground of a level, at every size from full tiles to a thumbnail.

use super::features::{self, Motion};
use super::particles::scatter_cell;
use super::theme::{Art, Surroundings, Theme};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Feature, Heading, Mask, Terrain, Torus};
use crate::level::Draft;

/// The playfield of the smallest frame.
const SMALLEST_FIELD: Size = Size::new(640, 320);
const SMALLEST_CELL: i32 = 8;
const LARGEST_CELL: i32 = 96;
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

/// The size of cell for showing a world a quarter turn round, if that makes its cells at least a quarter larger.
pub(crate) fn rotated_cell(torus: Torus, area: Size) -> Option<i32> {
    let unrotated = fitting_cell(torus, area).unwrap_or(0);
    let rotated = fitting_cell(torus, Size::new(area.h, area.w));
    rotated.filter(|&cell| 4 * cell >= 5 * unrotated)
}

/// Whether a level scrolls on the smallest frame.
pub(crate) fn may_scroll(torus: Torus) -> bool {
    fitting_cell(torus, SMALLEST_FIELD).is_none()
}

/// Draws a level as it is before play: nothing moves, and every gate is shut.
pub(crate) fn draw(frame: &mut Frame, camera: &Camera, terrain: Terrain, theme: Theme) {
    draw_in_play(frame, camera, before_play(terrain), theme, &Motion::default());
}

fn before_play(terrain: Terrain) -> Terrain {
    terrain.with_gates_shut(1..=Feature::MAX_NUMBER)
}

/// Fills the camera's viewport: with tiles if there is art for its size of cell, or else with flat colours.
pub(super) fn draw_in_play(
    frame: &mut Frame,
    camera: &Camera,
    terrain: Terrain,
    theme: Theme,
    motion: &Motion,
) {
    draw_walls_and_floor(frame, camera, terrain, theme);
    features::draw(frame, camera, terrain, theme, motion);
}

/// Draws one feature alone on the floor, to fill `square`.
pub(crate) fn draw_icon(frame: &mut Frame, square: Rect, feature: Feature, theme: Theme) {
    let torus = Torus::new(3, 3).expect("three cells make a side");
    let draft = Draft::new(Mask::new(torus)).with_feature(Cell::new(0, 0), feature);
    draw(frame, &Camera::new(torus, square.w, square, Point::default()), draft.terrain(), theme);
}

/// A feature gets floor, so the walls beside it do not join it.
fn draw_walls_and_floor(frame: &mut Frame, camera: &Camera, terrain: Terrain, theme: Theme) {
    let is_wall = |cell: Cell| terrain.obstacles().contains(cell) & terrain.feature(cell).is_none();
    let Some(art) = Art::for_cell(camera.cell()) else {
        let mut view = frame.clipped(camera.viewport());
        view.fill(camera.viewport(), theme.floor_color());
        let walls = camera.cells().filter(|&(cell, _)| is_wall(cell));
        return walls.for_each(|(_, square)| view.fill(square, theme.wall_color()));
    };
    let (tiles, torus) = (theme.terrain(art), camera.torus());
    let [up, left, down, right] = Heading::ALL.map(|on_screen| camera.heading_in_rules(on_screen));
    let wall_bit = |cell: Cell| Surroundings::from(is_wall(cell));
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
        tiles.tile(around, floor_pattern(cell))
    });
}

/// Chooses a floor tile. They form a chequerboard, with a detail on about one cell in eleven.
#[inline]
fn floor_pattern(cell: Cell) -> usize {
    usize::from((cell.x() ^ cell.y()) & 1) + if scatter_cell(cell) < u32::MAX / 11 { 2 } else { 0 }
}

/// The whole world in at most `most` pixels. It costs no more for a large world than for a small one.
pub(crate) fn thumbnail(terrain: Terrain, theme: Theme, most: Size) -> Sprite {
    let (terrain, torus) = (before_play(terrain), terrain.torus());
    let (width, height) = (i32::from(torus.width()), i32::from(torus.height()));
    let cell = fitting_cell(torus, most).unwrap_or((most.w / width).min(most.h / height));
    if cell > 0 {
        let size = Size::new(width, height).times(cell);
        let camera = Camera::new(torus, cell, Rect::at(Point::default(), size), Point::default());
        return Sprite::drawn(size, |frame| draw(frame, &camera, terrain, theme));
    }
    let size =
        Size::new(most.w.min(width * most.h / height).max(1), most.h.min(height * most.w / width).max(1));
    let shade = |at: Point| {
        let sample = |index: i32| {
            let (x, y) = (at.x * 3 + index % 3, at.y * 3 + index / 3);
            torus.wrap(x * width / (size.w * 3), y * height / (size.h * 3))
        };
        let obstacles = (0..9).map(sample).filter(|&cell| terrain.obstacles().contains(cell));
        match obstacles.enumerate().last() {
            Some((5.., cell)) => features::flat_color(terrain, cell, theme),
            Some((1.., cell)) => features::flat_color(terrain, cell, theme).dimmed(5),
            _ => theme.floor_color(),
        }
    };
    Sprite::drawn(size, |frame| {
        frame.paint(frame.bounds(), |at| Some(shade(at)));
        // Warps are few, and too important to be lost between the samples.
        for warp in
            (1..=Feature::MAX_NUMBER).flat_map(|number| terrain.features.warps_numbered(number).take(2))
        {
            let at = Point::new(i32::from(warp.x()) * size.w / width, i32::from(warp.y()) * size.h / height);
            frame.fill(Rect::around(at, Size::new(3, 3)), features::flat_color(terrain, warp, theme));
            frame.dot(at, Color::INK);
        }
    })
}

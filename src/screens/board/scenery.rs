//! Draws the meadow, and the board in it: paths between stones, or a chequered lawn in a wooden frame.

use std::sync::LazyLock;

use super::layout::{BoardLayout, RIM};
use super::shapes::{along, ellipse, oval};
use crate::board::{self, About};
use crate::gfx::{Color, Frame, Point, Rect, Size, Sprite, Style};
use crate::random::Random;

const PLANT: i32 = 20;
/// The columns of the plant sheet. A column is repeated to make its plant more common.
const PLANT_COLUMNS: [i32; 16] = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 3, 4, 4];

static PLANTS: LazyLock<[Sprite; PLANT_COLUMNS.len()]> = LazyLock::new(|| {
    let sheet = Sprite::embedded(include_bytes!("../../../sprites/board-meadow.png"));
    PLANT_COLUMNS.map(|column| sheet.square(PLANT, column, 0))
});

pub(super) fn draw(frame: &mut Frame, about: &About, layout: BoardLayout) {
    meadow(frame, &clearings(about, layout));
    hedges(frame);
    if about.chequered {
        chequers(frame, about, layout);
    } else {
        paths(frame, about, layout);
    }
}

/// Returns the areas where no plant may be drawn: the points, the links and the coordinates.
fn clearings(about: &About, layout: BoardLayout) -> Vec<Rect> {
    let links = about.links.iter().flat_map(|&(a, b)| along(layout.ground(a), layout.ground(b), 8));
    let points = about.points.iter().map(|&at| layout.square(at));
    let margins = layout.squares.inset(-RIM, -RIM).without(layout.squares);
    links.map(|at| Rect::around(at, Size::new(16, 16))).chain(points).chain(margins).collect()
}

fn meadow(frame: &mut Frame, clearings: &[Rect]) {
    let (bounds, mut random) = (frame.bounds(), Random::new(7));
    frame.fill(bounds, Color::FERN);
    for y in (0..bounds.h).step_by(26) {
        for x in (0..bounds.w).step_by(26) {
            let mut within = |span: u32| random.below(span) as i32;
            let blade = Point::new(x + within(26), y + within(26));
            for (dx, dy, height) in [(0, 0, 2), (2, -1, 3), (4, 0, 2)] {
                frame.fill(Rect::new(blade.x + dx, blade.y + dy, 1, height), Color::FERN.dimmed(6));
            }
            let plot = Rect::new(x + within(14) - 4, y + within(10) - 8, PLANT, PLANT);
            let plant = PLANTS.get(within(3 * PLANT_COLUMNS.len() as u32 / 2) as usize);
            if let Some(plant) =
                plant.filter(|_| clearings.iter().all(|&clear| plot.intersect(clear).is_empty()))
            {
                frame.blit(plant, plot.corner(), 1);
            }
        }
    }
}

/// Draws the tops of bushes along the top and the bottom of the frame.
fn hedges(frame: &mut Frame) {
    let (bounds, mut random) = (frame.bounds(), Random::new(9));
    for edge in [-3, bounds.h + 3] {
        let bush = |x| (Point::new(x, edge - 3 + random.below(6) as i32), 28 + 2 * random.below(5) as i32);
        let bushes: Vec<_> = (0..bounds.w + 20).step_by(21).map(bush).collect();
        for &(centre, width) in &bushes {
            ellipse(Rect::around(centre.moved(2, 4), Size::new(width, width)), |row| {
                frame.fill(row, Color::FERN.dimmed(6))
            });
        }
        for (centre, width) in bushes {
            oval(frame, centre, Size::new(width, width), Color::PINE);
            oval(frame, centre.moved(0, -1), Size::new(width - 2, width - 4), Color::MOSS);
            for _ in 0..22 {
                let [dx, dy] = [(); 2].map(|()| random.below(width as u32 - 12) as i32 - width / 2 + 5);
                let color = if random.below(16) == 0 { Color::RED } else { Color::FERN };
                frame.fill(Rect::new(centre.x + dx, centre.y + dy, 2, 1), color);
                frame.fill(Rect::new(centre.x + dx + 1, centre.y + dy + 1, 2, 1), color.dimmed(6));
            }
        }
    }
}

fn paths(frame: &mut Frame, about: &About, layout: BoardLayout) {
    let scale = layout.scale;
    let width = layout.fit(4 + 4 * scale).max(4);
    // Each layer goes down everywhere before the next, so that paths merge where they meet.
    for (color, spread, drop) in [(Color::MOSS, 4, 0), (Color::CLAY, 2, 0), (Color::SAND, 0, 1)] {
        let brush = Size::new(width + spread, width + spread - drop);
        for &(a, b) in &about.links {
            along(layout.ground(a), layout.ground(b), 1)
                .for_each(|at| oval(frame, at.moved(0, drop), brush, color));
        }
    }
    let mut random = Random::new(3);
    for &(a, b) in &about.links {
        for at in along(layout.ground(a), layout.ground(b), 5) {
            let [dx, dy] = [(); 2].map(|()| random.below(width as u32 / 2) as i32 - width / 4);
            let color = if random.below(2) == 0 { Color::CLAY } else { Color::CREAM };
            frame.fill(Rect::new(at.x + dx, at.y + dy, scale, 1), color);
        }
    }
    for &at in &about.points {
        stone(frame, layout.ground(at), layout.stone(), 1 + scale);
    }
}

fn stone(frame: &mut Frame, centre: Point, size: Size, thickness: i32) {
    let grown = |by: i32| Size::new(size.w + by, size.h + by);
    for drop in 0..=thickness {
        oval(frame, centre.moved(0, drop), grown(2), Color::INK);
    }
    for drop in 1..=thickness {
        oval(frame, centre.moved(0, drop), size, Color::STEEL);
    }
    oval(frame, centre, size, Color::CLOUD);
    oval(frame, centre.moved(0, 1), grown(-2), Color::MIST);
}

fn chequers(frame: &mut Frame, about: &About, layout: BoardLayout) {
    let (squares, border) = (layout.squares, layout.squares.inset(-RIM, -RIM));
    frame.dim(border.moved(4, 4), 5);
    frame.fill_rounded(border, Color::INK);
    bevel(frame, border.inset(1, 1), [Color::CLAY, Color::RUST, Color::BARK]);
    bevel(frame, squares.inset(-2, -2), [Color::BARK, Color::INK, Color::CLAY]);
    for corner in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let stud = border.corner().moved(7 + corner.0 * (border.w - 14), 7 + corner.1 * (border.h - 14));
        oval(frame, stud, Size::new(6, 6), Color::BARK);
        oval(frame, stud, Size::new(4, 4), Color::GOLD);
    }
    let mut random = Random::new(5);
    let corner = about.far_corner();
    let rows = (0..=corner.y()).step_by(layout.unit.into());
    for at in
        rows.flat_map(|y| (0..=corner.x()).step_by(layout.unit.into()).map(move |x| board::Point::new(x, y)))
    {
        let square = layout.square(at);
        let (shades, fleck) = match about.points.contains(&at) {
            true => ([Color::MOSS, Color::FERN, Color::FERN], Color::GRASS),
            false => ([Color::CREAM, Color::SAND, Color::CLAY], Color::CREAM),
        };
        bevel(frame, square, shades);
        for _ in 0..3 * layout.scale {
            let [dx, dy] = [(); 2].map(|()| 3 + random.below((square.w - 7).max(1) as u32) as i32);
            let size = if about.points.contains(&at) { Size::new(1, 2) } else { Size::new(2, 1) };
            frame.fill(Rect::at(square.corner().moved(dx, dy), size), fleck);
        }
    }
}

fn bevel(frame: &mut Frame, area: Rect, [top_left, face, bottom_right]: [Color; 3]) {
    frame.fill(area, bottom_right);
    frame.fill(Rect { w: area.w - 1, h: area.h - 1, ..area }, top_left);
    frame.fill(area.inset(1, 1), face);
}

pub(super) fn coordinates(frame: &mut Frame, about: &About, layout: BoardLayout) {
    let style = Style::bold(Color::CREAM).shadowed(Color::INK).centred();
    for &at in &about.points {
        let middle = layout.middle(at);
        frame.text(Point::new(middle.x, layout.squares.bottom() + 3), style, at.column_letter());
        frame.text(Point::new(layout.squares.x - RIM / 2, middle.y - 4), style, at.y());
    }
}

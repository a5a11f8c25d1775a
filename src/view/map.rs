//! A whole level in a small picture, on which eggs and routes can be drawn.

use super::arrows::{self, Dots};
use super::detours::Detours;
use super::markers::{Marker, Markers};
use super::space::Space;
use super::tags::Ground;
use super::theme::Theme;
use super::{eggs, payouts, terrain};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Heading, Terrain, Torus};
use crate::snake::{Egg, Round};

const TILE: i32 = 8;
/// On a level with more cells, nothing of a tile would survive being reduced, so flat colours do as well.
const MOST_TILED_CELLS: usize = 128 * 128;
const EGG_SIZE: Size = Size::new(12, 12);
/// A route has an arrowhead about this many pixels after the one before.
const ARROW_SPACING: i32 = 36;

/// Draws the whole world with its real tiles, reduced if need be to fit in `most` pixels.
pub(crate) fn picture(terrain: Terrain, theme: Theme, most: Size) -> Sprite {
    let torus = terrain.torus();
    if terrain::fitting_cell(torus, most).is_some() || torus.area() > MOST_TILED_CELLS {
        return terrain::thumbnail(terrain, theme, most);
    }
    let cells = Size::new(torus.width().into(), torus.height().into());
    let camera = Camera::new(torus, TILE, Rect::at(Point::default(), cells.times(TILE)), Point::default());
    let tiled = Sprite::drawn(cells.times(TILE), |frame| terrain::draw(frame, &camera, terrain, theme));
    let size = match (most.w / cells.w).min(most.h / cells.h) {
        cell @ 3.. => cells.times(cell),
        _ => Size::new(
            most.w.min(cells.w * most.h / cells.h).max(1),
            most.h.min(cells.h * most.w / cells.w).max(1),
        ),
    };
    reduced(&tiled, size)
}

/// As [`picture`], and darkened if the world is bright, so that routes and eggs stand out on it.
pub(crate) fn background(terrain: Terrain, theme: Theme, most: Size) -> Sprite {
    let picture = picture(terrain, theme, most);
    if theme.is_bright() {
        Sprite::from_fn(picture.size(), |at| picture.pixel(at).dimmed(5))
    } else {
        picture
    }
}

/// Reduces a picture with a box filter: each pixel is the mean of those that it covers.
fn reduced(sprite: &Sprite, size: Size) -> Sprite {
    let full = sprite.size();
    let covered = |at: i32, full: i32, small: i32| at * full / small..(at + 1) * full / small;
    Sprite::from_fn(size, |at| {
        let (mut sums, mut count) = ([0_u32; 4], 0);
        for y in covered(at.y, full.h, size.h) {
            for x in covered(at.x, full.w, size.w) {
                for (sum, channel) in sums.iter_mut().zip(sprite.pixel(Point::new(x, y)).0) {
                    *sum += u32::from(channel);
                }
                count += 1;
            }
        }
        Color(sums.map(|sum| (sum / count.max(1)) as u8))
    })
}

/// A [`picture`] that has been drawn on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Map {
    area: Rect,
    torus: Torus,
}

impl Map {
    /// Draws `picture`, framed, in the middle of `area`.
    pub(crate) fn draw(frame: &mut Frame, area: Rect, picture: &Sprite, torus: Torus) -> Self {
        let area = area.centred(picture.size());
        frame.outline(area.inset(-1, -1), Color::STEEL);
        frame.blit(picture, area.corner(), 1);
        Self { area, torus }
    }

    /// The pixel at a position that is counted in half cells from the corner of the map.
    fn at_halves(self, x: i32, y: i32) -> Point {
        let (width, height) = (i32::from(self.torus.width()), i32::from(self.torus.height()));
        self.area.corner().moved(x * self.area.w / (2 * width), y * self.area.h / (2 * height))
    }

    /// The point that lies so many half cells from the centre of `cell`.
    fn beside(self, cell: Cell, (dx, dy): (i32, i32)) -> Point {
        self.at_halves(2 * i32::from(cell.x()) + 1 + dx, 2 * i32::from(cell.y()) + 1 + dy)
    }

    fn centre(self, cell: Cell) -> Point {
        self.beside(cell, (0, 0))
    }

    fn egg_square(self, egg: Egg) -> Rect {
        Rect::around(self.centre(egg.at()), EGG_SIZE)
    }

    pub(crate) fn draw_eggs(self, frame: &mut Frame, eggs: &[Egg], highest: u8) {
        eggs.iter().for_each(|&egg| eggs::draw_crowned(frame, self.egg_square(egg), egg.value(), highest));
    }

    /// Draws the eggs of a round with what they pay, as the field shows them. Where cells are smaller than eggs, an
    /// egg may have to stand a little aside from another.
    pub(crate) fn draw_payouts(self, frame: &mut Frame, round: &Round, detours: &Detours) {
        let (bounds, offers) = (self.area.inset(-6, -6), payouts::offers(round));
        let (mut space, mut egg_space) = (Space::within(bounds), Space::within(bounds));
        let head = Rect::around(self.centre(round.snake(0).head()), Size::new(16, 16));
        space.take(head);
        egg_space.take(head.inset(4, 4));
        let mut markers = Markers::default();
        for &offer in &offers {
            let square = self.egg_square(offer.egg);
            let way = detours.first_corner(self.torus, offer).map(|(dx, dy)| Point::new(dx, dy));
            markers
                .add(&mut space, Marker::new(offer, egg_space.claim_near(square, 6).unwrap_or(square), way));
        }
        markers.arrange(&mut space, &|_| Ground::Floor);
        let (mut dots, mut clipped) = (Dots::new(&space, EGG_SIZE.w, &|_| false), frame.clipped(self.area));
        for offer in arrows::with_lines(&offers, round.terrain()) {
            detours.for_each_leg(self.torus, offer, |start, corners| {
                let points = corners.iter().map(|&(dx, dy)| self.beside(start, (2 * dx, 2 * dy)));
                // An arrow that leaves by an edge is drawn again, moved so that it comes in from the opposite one.
                let end = corners.last().map(|&end| self.centre(self.torus.shift(start, end)));
                let wrapped = end.zip(points.clone().next_back()).map(|(end, unwrapped)| end - unwrapped);
                for shift in [Point::default()].into_iter().chain(wrapped) {
                    let points = points.clone().map(|point| point + shift);
                    dots.draw(&mut clipped, offer, self.centre(start) + shift, points);
                }
            });
        }
        markers.draw_eggs(frame);
        markers.draw_tags(frame);
    }

    /// Draws the route that these moves take from `start`, and returns the cell at which it ends.
    pub(crate) fn draw_route(
        self,
        frame: &mut Frame,
        terrain: Terrain,
        start: Cell,
        moves: &[Heading],
        color: Color,
    ) -> Cell {
        let cell_side = (self.area.w / i32::from(self.torus.width())).max(1);
        let moves_between_arrows = (ARROW_SPACING / cell_side).max(1) as usize;
        let mut cell = start;
        for (margin, color) in [(1, Color::INK), (0, color)] {
            cell = start;
            for (index, &heading) in moves.iter().enumerate() {
                // A move is drawn as two halves, which lie apart if it goes through an edge or a warp.
                let (next, edge) = (terrain.ahead(cell, heading), self.beside(cell, heading.offset()));
                let halves = [
                    (self.centre(cell), edge),
                    (self.beside(next, heading.opposite().offset()), self.centre(next)),
                ];
                for (from, to) in halves {
                    let line = Rect::new(
                        from.x.min(to.x) - 1,
                        from.y.min(to.y) - 1,
                        (from.x - to.x).abs() + 2,
                        (from.y - to.y).abs() + 2,
                    );
                    frame.fill(line.inset(-margin, -margin), color);
                }
                if index % moves_between_arrows == moves_between_arrows / 2 {
                    draw_arrowhead(frame, edge, heading, margin, color);
                }
                cell = next;
            }
        }
        cell
    }

    /// Marks the snake's head with a dot, and with an arrow if it has a `heading`.
    pub(crate) fn draw_head(self, frame: &mut Frame, cell: Cell, heading: Option<Heading>, color: Color) {
        let dot = Rect::around(self.centre(cell), Size::new(6, 6));
        for (margin, color) in [(1, Color::INK), (0, color)] {
            frame.fill_rounded(dot.inset(-margin, -margin), color);
            if let Some(heading) = heading {
                draw_arrowhead(frame, dot.centre().along(heading.offset(), 6), heading, margin, color);
            }
        }
    }

    /// Marks the place of a crash with a cross.
    pub(crate) fn draw_crash(self, frame: &mut Frame, cell: Cell) {
        for (side, color) in [(4, Color::INK), (2, Color::RED)] {
            for (dx, dy) in (-3..=3).flat_map(|step| [(step, step), (step, -step)]) {
                frame.fill(Rect::around(self.centre(cell).moved(dx, dy), Size::new(side, side)), color);
            }
        }
    }
}

fn draw_arrowhead(frame: &mut Frame, centre: Point, heading: Heading, margin: i32, color: Color) {
    let (dx, dy) = heading.offset();
    for row in 0..3 {
        let width = 8 - 2 * row;
        let size = Size::new((width * dy.abs()).max(1), (width * dx.abs()).max(1));
        frame.fill(Rect::around(centre.along((dx, dy), row - 1), size).inset(-margin, -margin), color);
    }
}

//! The arrow from an egg to the one whose number it pays: a head beside the egg, and a line of dots.

use super::payouts::Offer;
use super::space::Space;
use crate::gfx::{Color, Frame, Point, Rect, Size};
use crate::grid::Terrain;

fn color(offer: Offer) -> Color {
    if offer.pays_most { Color::GOLD } else { Color::CLOUD }
}

#[derive(Clone, Copy)]
pub(super) struct Arrowhead {
    /// The middle of its base, and the way that it points as a unit vector.
    base: [f32; 2],
    way: [f32; 2],
    length: f32,
    color: Color,
}

impl Arrowhead {
    /// Half of the width of its base, as a share of its length.
    const SPREAD: f32 = 0.7;

    /// A head that points along `way`, just outside the oval that fills `egg`. `side` is that of the egg alone.
    pub(super) fn new(offer: Offer, egg: Rect, side: i32, way: Point) -> Self {
        let way = unit(way);
        Self { base: rim(egg, way), way, length: (2 + side / 5) as f32, color: color(offer) }
    }

    /// The same head, drawn back towards its egg by this many pixels.
    pub(super) fn drawn_back(self, distance: i32) -> Self {
        Self { base: [0, 1].map(|axis| self.base[axis] - self.way[axis] * distance as f32), ..self }
    }

    /// The same head in a corner of its egg's `square`, where it hides neither the number nor a neighbour.
    pub(super) fn in_corner(self, square: Rect) -> Self {
        // One that points straight at a side takes the corner on its right, so that two eggs' heads pass each other.
        let [x, y] = self.way;
        let corner = [x - y / 4.0, y + x / 4.0].map(f32::signum);
        let outside = Self { base: rim(square, corner), ..self };
        let shift = outside.area().kept_within(square).corner() - outside.area().corner();
        Self { base: [outside.base[0] + shift.x as f32, outside.base[1] + shift.y as f32], ..self }
    }

    /// All that it covers, with its outline.
    pub(super) fn area(self) -> Rect {
        let [(left, right), (top, bottom)] = [0, 1].map(|axis| {
            let (base, wing) = (self.base[axis], self.length * Self::SPREAD * self.way[1 - axis].abs());
            let tip = base + self.length * self.way[axis];
            (tip.min(base - wing).round() as i32 - 1, tip.max(base + wing).round() as i32 + 1)
        });
        Rect::new(left, top, right - left, bottom - top)
    }

    pub(super) fn draw(self, frame: &mut Frame) {
        frame.paint(self.area(), |at| {
            let (x, y) = (at.x as f32 + 0.5 - self.base[0], at.y as f32 + 0.5 - self.base[1]);
            let (along, across) = (x * self.way[0] + y * self.way[1], x * self.way[1] - y * self.way[0]);
            let outside = (across.abs() - (self.length - along) * Self::SPREAD).max(-along);
            (outside <= 1.2).then_some(if outside <= 0.0 { self.color } else { Color::INK })
        });
    }
}

fn unit(way: Point) -> [f32; 2] {
    let distance = (way.x as f32).hypot(way.y as f32).max(1.0);
    [way.x as f32 / distance, way.y as f32 / distance]
}

/// The point that lies this `way` from the middle of the oval that fills `area`, and just outside it.
fn rim(area: Rect, way: [f32; 2]) -> [f32; 2] {
    let along = |start: i32, length: i32, way: f32| start as f32 + length as f32 / 2.0 * (1.0 + way) + way;
    [along(area.x, area.w, way[0]), along(area.y, area.h, way[1])]
}

/// Whether the line between two points passes through `area`.
pub(super) fn crosses(from: Point, to: Point, area: Rect) -> bool {
    let dot = |at| Rect::at(at, Size::new(1, 1));
    let ([dx, dy], offset) = (unit(to - from), area.centre() - from);
    let distance = (offset.x as f32 * dy - offset.y as f32 * dx).abs();
    dot(from).union(dot(to)).overlaps(area)
        && 2.0 * distance <= area.w as f32 * dy.abs() + area.h as f32 * dx.abs()
}

/// Draws dotted lines. A dot is left out if it is close to an earlier one, so lines that run together become one.
pub(super) struct Dots<'a> {
    /// What the dots keep clear of.
    markers: &'a Space,
    is_lettered: &'a dyn Fn(Rect) -> bool,
    earlier: Space,
    spacing: i32,
    size: Size,
}

impl<'a> Dots<'a> {
    /// Dots that suit eggs of this size. None is put where the ground `is_lettered`, as the middle of a warp is.
    pub(super) fn new(markers: &'a Space, egg_side: i32, is_lettered: &'a dyn Fn(Rect) -> bool) -> Self {
        let (spacing, side) = ((egg_side * 2 / 5 + 3).max(8), 4 + egg_side / 16);
        Self {
            markers,
            is_lettered,
            earlier: Space::within(markers.bounds()),
            spacing,
            size: Size::new(side, side),
        }
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        offer: Offer,
        mut from: Point,
        corners: impl Iterator<Item = Point>,
    ) {
        let mut first = 0;
        for to in corners {
            let Point { x: dx, y: dy } = to - from;
            let length = dx.abs().max(dy.abs());
            let part =
                |whole: i32, along: i32| (i64::from(whole) * i64::from(along) / i64::from(length)) as i32;
            for along in (first..length).step_by(self.spacing as usize) {
                self.draw_dot(frame, from.moved(part(dx, along), part(dy, along)), color(offer));
            }
            (from, first) = (to, (first - length).rem_euclid(self.spacing));
        }
    }

    /// Rings a warp that a line goes into or comes out of, so that both ends are seen to be on the line.
    pub(super) fn draw_ring(&self, frame: &mut Frame, offer: Offer, warp: Rect) {
        for way in [(5, 2), (2, 5), (-2, 5), (-5, 2), (-5, -2), (-2, -5), (2, -5), (5, -2)] {
            let [x, y] = rim(warp, unit(Point::new(way.0, way.1)));
            let dot = Rect::around(Point::new(x.round() as i32, y.round() as i32), self.size);
            if self.markers.is_free(dot) {
                fill_dot(frame, dot, color(offer));
            }
        }
    }

    fn draw_dot(&mut self, frame: &mut Frame, centre: Point, color: Color) {
        let dot = Rect::around(centre, self.size);
        if self.markers.is_free(dot) && self.earlier.is_free(dot) && !(self.is_lettered)(dot) {
            // The gap is less than the spacing, so that a line keeps its own dots round most corners.
            let gap = self.spacing * 3 / 4 - self.size.w;
            self.earlier.take(dot.inset(-gap, -gap));
            fill_dot(frame, dot, color);
        }
    }
}

fn fill_dot(frame: &mut Frame, dot: Rect, color: Color) {
    frame.fill_rounded(dot, Color::INK);
    frame.fill(dot.inset(1, 1), color);
}

/// The offers that have a line, in order. Two eggs that pay each other's numbers share the first one's, unless a
/// current may make the way back another.
pub(super) fn with_lines<'a>(offers: &'a [Offer], terrain: Terrain) -> impl Iterator<Item = Offer> + use<'a> {
    let is_shared = terrain.is_plain();
    offers.iter().enumerate().filter_map(move |(index, &offer)| {
        let source = offer.source()?;
        let is_reverse = |earlier: &Offer| earlier.egg == source && earlier.source() == Some(offer.egg);
        (!is_shared || !offers[..index].iter().any(is_reverse)).then_some(offer)
    })
}

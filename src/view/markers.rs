//! Eggs on the screen with their halos, crowns, arrowheads and tags, laid out so that none is over another.

use arrayvec::ArrayVec;

use super::arrows::Arrowhead;
use super::eggs::{self, Shell};
use super::payouts::Offer;
use super::space::Space;
use super::tags::{Ground, Price, Tag};
use crate::gfx::{Frame, Point, Rect};
use crate::grid::Heading::{Down, Left, Right, Up};
use crate::level::Draft;

/// On a level that scrolls, an egg may show at two opposite sides of the view, and one in all four corners.
const MOST_MARKERS: usize = 2 * Draft::MAX_EGGS as usize + 2;
/// With more tags than this, the ordinary ones are small, or they would hide the field.
const MOST_LARGE_TAGS: usize = 16;

pub(super) struct Marker {
    pub(super) offer: Offer,
    pub(super) square: Rect,
    /// The way that its arrow starts, on the screen.
    pub(super) way: Option<Point>,
    pub(super) has_brackets: bool,
    pub(super) arrowhead: Option<Arrowhead>,
    pub(super) tag: Option<Tag>,
}

impl Marker {
    pub(super) fn new(offer: Offer, square: Rect, way: Option<Point>) -> Self {
        Self { offer, square, way, has_brackets: false, arrowhead: None, tag: None }
    }

    /// The egg with its halo, its brackets and its crown.
    pub(super) fn area(&self) -> Rect {
        let area = match (self.has_brackets, self.offer.pays_most) {
            (true, _) => eggs::brackets(self.square),
            (false, true) => eggs::halo(self.square),
            (false, false) => self.square,
        };
        if self.offer.is_kept { area.union(eggs::crown(self.square)) } else { area }
    }
}

#[derive(Default)]
pub(super) struct Markers(pub(super) ArrayVec<Marker, MOST_MARKERS>);

impl Markers {
    /// Adds the eggs in the order in which they get their choice of places. One without a payout gets no tag.
    pub(super) fn add(&mut self, space: &mut Space, marker: Marker) {
        space.take(marker.area());
        let _ = self.0.try_push(marker);
    }

    /// Finds places for the arrowheads and the tags. One for which there is none is left out.
    pub(super) fn arrange(&mut self, space: &mut Space, ground: &dyn Fn(Rect) -> Ground) {
        for marker in &mut self.0 {
            // The corners of a crown stand out of the oval that fills the area.
            let oval = if marker.offer.is_kept { marker.area().inset(-2, -1) } else { marker.area() };
            let head = marker.way.map(|way| Arrowhead::new(marker.offer, oval, marker.square.w, way));
            marker.arrowhead = head.filter(|head| space.is_free_beside(head.area(), marker.area()));
            if let Some(head) = marker.arrowhead {
                space.take(head.area());
            }
        }
        let is_crowded =
            self.0.iter().filter(|marker| marker.offer.payout.is_some()).count() > MOST_LARGE_TAGS;
        for marker in &mut self.0 {
            let (Some(payout), side) = (marker.offer.payout, marker.square.w) else { continue };
            let scale = match marker.offer.pays_most {
                true => 1 + side / 30,
                false if side < 12 || is_crowded && side < 24 => 0,
                false => 1 + side / 40,
            };
            let price = Price { points: payout.points, is_most: marker.offer.pays_most, scale };
            let starts_downwards = marker.way.is_some_and(|way| way.y > 0);
            let sides = if starts_downwards { [Up, Down, Right, Left] } else { [Down, Up, Right, Left] };
            marker.tag = Tag::place(space, marker.area(), price, sides, ground);
        }
    }

    /// Draws all but the tags. The eggs come last, so that a neighbour's halo or crown hides none of them.
    pub(super) fn draw_eggs(&self, frame: &mut Frame) {
        for marker in &self.0 {
            if marker.offer.pays_most {
                eggs::draw_halo(frame, marker.square);
            }
            if marker.has_brackets {
                eggs::draw_brackets(frame, marker.square);
            }
            if let Some(head) = marker.arrowhead {
                head.draw(frame);
            }
        }
        let kept_first = [true, false].into_iter();
        for Marker { offer, square, .. } in
            kept_first.flat_map(|is_kept| self.0.iter().filter(move |marker| marker.offer.is_kept == is_kept))
        {
            Shell::solid(offer.is_kept).draw(frame, *square, offer.egg.value());
            if offer.is_kept {
                eggs::draw_crown(frame, *square);
            }
        }
    }

    pub(super) fn draw_tags(&self, frame: &mut Frame) {
        for marker in &self.0 {
            if let Some(tag) = marker.tag {
                tag.draw(frame, marker.square.centre());
            }
        }
    }
}

//! Chooses what the field says about its eggs, and lays that out clear of the snakes' heads.

#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

use super::arrows::{self, Dots};
use super::detours::Detours;
use super::markers::{Marker, Markers};
use super::payouts::{self, Offer, Offers};
use super::signposts::Signpost;
use super::space::Space;
use super::tags::Ground;
use crate::gfx::{Camera, Frame, Point, Rect, Size};
use crate::grid::{Cell, Feature, Heading};
use crate::snake::{Egg, MAX_SNAKES, Mode, Round};

/// At speed, the eggs beyond this many go without a tag, unless they stand out.
const MOST_TAGS: usize = 8;
const MOST_SIGNPOSTS: usize = 4;

/// How much the field says about what eggs pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Nothing, for a background.
    Bare,
    /// What can be acted on in half a second.
    AtSpeed,
    /// Every tag and every arrow, for a player who has time to study.
    Full,
}

pub(super) struct Overlay<'a> {
    pub(super) space: Space,
    camera: &'a Camera,
    round: &'a Round,
    detours: &'a Detours,
    offers: Offers,
    markers: Markers,
    signposts: ArrayVec<Signpost, MOST_SIGNPOSTS>,
    detail: Detail,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(camera: &'a Camera, round: &'a Round, detours: &'a Detours, detail: Detail) -> Self {
        let mut offers = payouts::offers(round);
        if detail == Detail::Bare {
            offers.iter_mut().for_each(|offer| *offer = offer.bare());
        }
        let (space, markers) = (Space::within(camera.viewport()), Markers::default());
        Self { space, camera, round, detours, offers, markers, signposts: ArrayVec::new(), detail }
    }

    /// Gives everything its place. `minimap` is the area that the minimap hides, which may be empty.
    pub(super) fn arrange(&mut self, minimap: Rect, bracketed: Option<Egg>) {
        let (camera, round) = (self.camera, self.round);
        self.space.take(minimap);
        for cell in cells_to_keep_clear(round) {
            squares(camera, cell).for_each(|square| self.space.take(square));
        }
        // An egg is either clear of the minimap, or not drawn at all.
        let shown = |cell| squares(camera, cell).filter(|square| !square.overlaps(minimap));
        let is_in_sight = |cell| shown(cell).any(|square| camera.viewport().contains(square.centre()));
        let heads = round.snakes().filter(|snake| snake.is_on_field()).map(|snake| snake.head());
        let heads: ArrayVec<_, MAX_SNAKES> = heads.filter(|&head| is_in_sight(head)).collect();
        let mut by_need = self.offers.clone();
        by_need.sort_unstable_by_key(|offer| {
            let distance = heads.iter().map(|&head| camera.torus().distance(head, offer.egg.at())).min();
            (!offer.is_kept, !offer.pays_most, distance, offer.egg.value())
        });

        let most_tags = if self.detail == Detail::AtSpeed { MOST_TAGS } else { usize::MAX };
        let in_sight = by_need.iter().filter(|offer| is_in_sight(offer.egg.at()));
        let tagged = in_sight.enumerate().filter(|&(count, offer)| count < most_tags || offer.stands_out());
        let tagged = tagged.fold(0_u128, |values, (_, offer)| values | 1 << offer.egg.value());
        // Places go by the order of the offers, which does not change as a snake moves.
        for &offer in &self.offers {
            let offer =
                if tagged >> offer.egg.value() & 1 == 1 { offer } else { Offer { payout: None, ..offer } };
            let way = self.detours.first_corner(camera.torus(), offer).map(|to| camera.offset_on_screen(to));
            for square in shown(offer.egg.at()) {
                let has_brackets = Some(offer.egg) == bracketed;
                self.markers.add(&mut self.space, Marker { has_brackets, ..Marker::new(offer, square, way) });
            }
        }
        self.markers.arrange(&mut self.space, &|area| ground(camera, round, area));

        let hidden = by_need.iter().filter(|offer| !is_in_sight(offer.egg.at())).take(MOST_SIGNPOSTS);
        self.signposts.extend(hidden.filter_map(|&offer| Signpost::place(&mut self.space, camera, offer)));
    }

    /// Every egg, with whether the minimap is to number it: it does so for a small batch, and for signposts.
    pub(super) fn offers_for_minimap(&self) -> impl Iterator<Item = (Offer, bool)> + Clone {
        self.offers.iter().map(|&offer| {
            let has_signpost = self.signposts.iter().any(|signpost| signpost.offer.egg == offer.egg);
            (offer, self.offers.len() <= MOST_TAGS || offer.stands_out() || has_signpost)
        })
    }

    /// Draws the dotted lines of the arrows. At speed only the eggs that pay most have them, so all lead to one egg.
    pub(super) fn draw_lines(&self, frame: &mut Frame) {
        let (camera, side) = (self.camera, self.camera.cell());
        let terrain = self.round.level().terrain();
        let is_lettered = |at| {
            matches!(terrain.feature(camera.cell_under(at).0), Some(Feature::Warp(_) | Feature::Gate(_)))
        };
        let mut dots = Dots::new(&self.space, side, &is_lettered);
        let offers = arrows::one_for_each_pair(&self.offers);
        for offer in offers.filter(|offer| offer.pays_most || self.detail == Detail::Full) {
            self.detours.for_each_leg(camera.torus(), offer, |start, corners| {
                let offsets = corners.iter().map(|&corner| camera.offset_on_screen(corner));
                let first = Rect::at(Point::default(), Size::new(side, side));
                let extent = offsets.clone().fold(first, |extent, to| extent.union(first.moved(to.x, to.y)));
                let in_world = Rect::at(camera.square(start).corner() + extent.corner(), extent.size());
                for place in camera.places(in_world) {
                    let from = place.corner() - extent.corner() + first.centre();
                    dots.draw(frame, offer, from, offsets.clone().map(|offset| from + offset));
                }
            });
        }
    }

    pub(super) fn draw_eggs(&self, frame: &mut Frame) {
        self.markers.draw_eggs(frame);
    }

    /// Draws what goes over the snakes' bodies: the tags and the signposts.
    pub(super) fn draw_labels(&self, frame: &mut Frame) {
        self.markers.draw_tags(frame);
        self.signposts.iter().for_each(|signpost| signpost.draw(frame));
    }
}

fn squares(camera: &Camera, cell: Cell) -> impl Iterator<Item = Rect> + use<> {
    camera.places(camera.square(cell))
}

/// The cells that each head slides between, and those of the next batch. A puzzle marks the cells round the head too.
fn cells_to_keep_clear(round: &Round) -> impl Iterator<Item = Cell> {
    let snakes = round.snakes().filter(|snake| snake.is_on_field());
    let heads = snakes.flat_map(|snake| snake.body().take(2));
    let moves = Heading::ALL.into_iter().filter(|_| round.rules().mode() == Mode::Puzzle);
    let moves = moves.map(|heading| round.terrain().ahead(round.snake(0).head(), heading));
    heads.chain(moves).chain(payouts::coming_eggs(round).map(|(_, place)| place))
}

/// The worst of what a tag in `area` would hide. It may overhang a cell a little.
fn ground(camera: &Camera, round: &Round, area: Rect) -> Ground {
    let terrain = round.level().terrain();
    let of_cell = |(cell, _)| match terrain.feature(cell) {
        Some(feature) if !feature.is_scenery() => Ground::InPlay,
        _ if terrain.obstacles().contains(cell) => Ground::Wall,
        _ if round.snake_at(cell).is_some() => Ground::InPlay,
        _ => Ground::Floor,
    };
    camera.through(area.inset(2, 2)).cells().map(of_cell).max().unwrap_or(Ground::Floor)
}

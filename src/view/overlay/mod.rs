//! Chooses what the field says about its eggs, and lays that out clear of the snakes' heads.

#[cfg(test)]
mod tests;

use std::mem::replace;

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
/// The mark that a puzzle puts in the middle of each cell that the head can enter.
pub(crate) const MOVE_MARK: Size = Size::new(11, 11);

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
        for cell in puzzle_moves(round) {
            squares(camera, cell).for_each(|square| self.space.take(square.centred(MOVE_MARK)));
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
        let (offers, detours) = (&self.offers, self.detours);
        let hides_line = |area| {
            let mut is_crossed = false;
            for offer in arrows::with_lines(offers, round.terrain()) {
                for_each_leg(camera, detours, offer, |mut from, corners| {
                    corners.for_each(|to| is_crossed |= arrows::crosses(replace(&mut from, to), to, area));
                });
            }
            is_crossed
        };
        // A large batch has too many lines to keep clear of.
        self.markers.arrange(&mut self.space, &|area| match ground(camera, round, area) {
            Ground::Floor | Ground::Wall if offers.len() <= MOST_TAGS && hides_line(area) => Ground::InPlay,
            ground => ground,
        });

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
        let (camera, terrain) = (self.camera, self.round.terrain());
        let is_lettered = |area| is_lettered(camera, self.round, area);
        let mut dots = Dots::new(&self.space, camera.cell(), &is_lettered);
        let offers = arrows::with_lines(&self.offers, terrain);
        let offers: Offers = offers.filter(|offer| offer.pays_most || self.detail == Detail::Full).collect();
        for &offer in &offers {
            for_each_leg(camera, self.detours, offer, |from, corners| dots.draw(frame, offer, from, corners));
        }
        // Where lines share a warp, that of the first offer is on top.
        for &offer in offers.iter().rev() {
            self.detours.for_each_leg(camera.torus(), offer, |start, _| {
                let warps = terrain.partner(start).into_iter().flat_map(|partner| [start, partner]);
                warps.flat_map(|warp| squares(camera, warp)).for_each(|at| dots.draw_ring(frame, offer, at));
            });
        }
    }

    /// The areas of the eggs' tags.
    pub(super) fn tags(&self) -> impl Iterator<Item = Rect> {
        self.markers.0.iter().filter_map(|marker| Some(marker.tag?.area))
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

/// Calls `visit` with the start and the corners of each leg of an egg's arrow, wherever that is on the screen.
fn for_each_leg(
    camera: &Camera,
    detours: &Detours,
    offer: Offer,
    mut visit: impl FnMut(Point, &mut dyn Iterator<Item = Point>),
) {
    detours.for_each_leg(camera.torus(), offer, |start, corners| {
        let offsets = corners.iter().map(|&corner| camera.offset_on_screen(corner));
        let first = Rect::at(Point::default(), Size::new(camera.cell(), camera.cell()));
        let extent = offsets.clone().fold(first, |extent, to| extent.union(first.moved(to.x, to.y)));
        let in_world = Rect::at(camera.square(start).corner() + extent.corner(), extent.size());
        for place in camera.places(in_world) {
            let from = place.corner() - extent.corner() + first.centre();
            visit(from, &mut offsets.clone().map(|offset| from + offset));
        }
    });
}

/// The cells that each head slides between, and those of the next batch.
fn cells_to_keep_clear(round: &Round) -> impl Iterator<Item = Cell> {
    let snakes = round.snakes().filter(|snake| snake.is_on_field());
    let heads = snakes.flat_map(|snake| snake.body().take(2));
    heads.chain(payouts::coming_eggs(round).map(|(_, place)| place))
}

/// The cells round the head that a puzzle may mark.
fn puzzle_moves(round: &Round) -> impl Iterator<Item = Cell> {
    let headings = Heading::ALL.into_iter().filter(|_| round.rules().mode() == Mode::Puzzle);
    let cells = headings.map(|heading| round.terrain().ahead(round.snake(0).head(), heading));
    cells.filter(|&cell| round.eggs().iter().all(|egg| egg.at() != cell))
}

/// Whether `area` reaches into the middle of a warp or a gate, where its letter or its number is.
fn is_lettered(camera: &Camera, round: &Round, area: Rect) -> bool {
    let (terrain, margin) = (round.level().terrain(), camera.cell() / 5);
    let has_letter = |cell| matches!(terrain.feature(cell), Some(Feature::Warp(_) | Feature::Gate(_)));
    let mut cells = camera.through(area).cells();
    cells.any(|(cell, square)| has_letter(cell) && square.inset(margin, margin).overlaps(area))
}

/// The worst of what a tag in `area` would hide. It may overhang a cell a little.
fn ground(camera: &Camera, round: &Round, area: Rect) -> Ground {
    if is_lettered(camera, round, area) {
        return Ground::Lettering;
    }
    let terrain = round.level().terrain();
    let of_cell = |(cell, _)| match terrain.feature(cell) {
        Some(feature) if !feature.is_scenery() => Ground::InPlay,
        _ if terrain.obstacles().contains(cell) => Ground::Wall,
        _ if round.snake_at(cell).is_some() || puzzle_moves(round).any(|to| to == cell) => Ground::InPlay,
        _ => Ground::Floor,
    };
    camera.through(area.inset(2, 2)).cells().map(of_cell).max().unwrap_or(Ground::Floor)
}

//! The minimap of a level that scrolls. Its eggs are numbered, and marked as on the field.

use std::collections::BTreeMap;

use super::eggs::Shell;
use super::payouts::{self, Offer};
use super::space::Space;
use super::theme::Theme;
use super::{digits, features, players, terrain};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Terrain, Torus};
use crate::snake::Round;

const LARGEST: Size = Size::new(84, 56);
const BORDER: i32 = 3;

pub(crate) struct Minimap {
    picture: Sprite,
    torus: Torus,
    theme: Theme,
    /// One gate for each pixel that has any. They open and shut, so they are drawn afresh on each frame.
    gates: Vec<Cell>,
}

impl Minimap {
    pub(crate) fn new(terrain: Terrain, theme: Theme) -> Self {
        let picture = terrain::thumbnail(terrain, theme, LARGEST);
        let mut minimap = Self { picture, torus: terrain.torus(), theme, gates: Vec::new() };
        if !terrain.is_plain() {
            let by_pixel = terrain.gates().map(|gate| (minimap.pixels(gate), gate));
            let by_pixel: BTreeMap<_, _> = by_pixel.map(|(at, gate)| ((at.x, at.y), gate)).collect();
            minimap.gates = by_pixel.into_values().collect();
        }
        minimap
    }

    /// The area that it covers: the top right corner of the view, unless that would hide `head`.
    pub(super) fn area(&self, camera: &Camera, head: Cell) -> Rect {
        let (room, Size { w, h }) = (camera.viewport().inset(2, 2), self.picture.size());
        let left = Rect::at(room.corner(), Size::new(w + 2 * BORDER, h + 2 * BORDER));
        let right = Rect { x: room.right() - left.w, ..left };
        let near_head = camera.square(head).inset(-camera.cell(), -camera.cell());
        if camera.places(near_head).any(|place| place.overlaps(right)) { left } else { right }
    }

    /// The part of the picture that shows `cell`, which is at least a pixel.
    fn pixels(&self, cell: Cell) -> Rect {
        let (Size { w, h }, (width, height)) =
            (self.picture.size(), (i32::from(self.torus.width()), i32::from(self.torus.height())));
        let corner = Point::new(i32::from(cell.x()) * w / width, i32::from(cell.y()) * h / height);
        Rect::at(corner, Size::new((w / width).max(1), (h / height).max(1)))
    }

    /// `eggs` gives each egg, and whether to number it. One that gets no number is a dot.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        round: &Round,
        followed: usize,
        eggs: impl Iterator<Item = (Offer, bool)> + Clone,
    ) {
        let corner = area.corner().moved(BORDER, BORDER);
        let pixels = |cell| self.pixels(cell).moved(corner.x, corner.y);
        let spot = |cell, side| Rect::around(pixels(cell).centre(), Size::new(side, side));
        frame.fill_rounded(area, Color::INK);
        frame.outline(area.inset(1, 1), Color::MIST);
        frame.blit(&self.picture, corner, 1);
        let terrain = round.terrain();
        for &gate in &self.gates {
            frame.fill(pixels(gate), features::flat_color(terrain, gate, self.theme));
        }
        for (_, place) in payouts::coming_eggs(round) {
            frame.outline(spot(place, 3), Shell::outline(self.theme).ink());
        }
        for (offer, _) in eggs.clone().filter(|&(_, is_numbered)| !is_numbered) {
            draw_dot(frame, spot(offer.egg.at(), 4), Color::WHITE);
        }

        let heads = round.snakes().filter(|snake| snake.is_on_field()).map(|snake| match snake.index() {
            index if index == followed => (spot(snake.head(), 7), Color::LIME),
            index => (spot(snake.head(), 5), players::color(self.theme, index)),
        });
        let mut space = Space::within(area);
        heads.clone().for_each(|(spot, _)| space.take(spot));
        for (offer, _) in eggs.filter(|&(_, is_numbered)| is_numbered) {
            draw_numbered(frame, &mut space, spot(offer.egg.at(), 4), offer);
        }
        heads.for_each(|(spot, color)| draw_dot(frame, spot, color));
    }
}

/// Draws an egg's number on or near its `spot`, or else a dot. That of an egg which pays most has a gold rim.
fn draw_numbered(frame: &mut Frame, space: &mut Space, spot: Rect, offer: Offer) {
    let (value, shell) = (offer.egg.value().into(), Shell::solid(offer.is_kept));
    let rim = if offer.pays_most { 4 } else { 2 };
    let Some(place) = space.claim_near(spot.centred(digits::size(value)).inset(-rim, -rim), 4) else {
        return draw_dot(frame, spot, Color::WHITE);
    };
    frame.fill_rounded(place, if offer.is_kept { Color::WHITE } else { Color::INK });
    if offer.pays_most {
        frame.fill_rounded(place.inset(1, 1), Color::GOLD);
    }
    if let Some(paper) = shell.paper() {
        frame.fill(place.inset(rim - 1, rim - 1), paper);
    }
    digits::draw(frame, place.inset(rim, rim).corner(), value, shell.ink());
}

fn draw_dot(frame: &mut Frame, area: Rect, color: Color) {
    frame.fill_rounded(area, Color::INK);
    frame.fill(area.inset(1, 1), color);
}

//! Bends the arrows between eggs round the walls, so that they show why the nearest egg may not look the nearest.

use super::payouts::Offer;
use crate::grid::{Cell, Distances, Terrain, Torus};
use crate::snake::Round;

/// On a larger level a search for every egg would hold up a frame, so an arrow is straight or is left out.
const MOST_CELLS: usize = 128 * 128;

/// Columns and rows from the start of an arrow. They are not wrapped, so they may lie beyond an edge.
pub(super) type Offset = (i32, i32);

/// An arrow, or a part of one that ends or starts at a warp.
struct Leg {
    from: Cell,
    /// Its corners after its start. The last is its end.
    corners: Vec<Offset>,
}

/// The arrows of one round, which are found once for each pair of eggs.
#[derive(Default)]
pub(crate) struct Detours(Vec<((Cell, Cell), Vec<Leg>)>);

impl Detours {
    /// With these, every arrow is straight.
    pub(super) const NONE: &Self = &Self(Vec::new());

    /// Finds the arrows that are new since the last call, and forgets those that have gone.
    pub(crate) fn update(&mut self, round: &Round) {
        let terrain = round.level().terrain();
        let arrows =
            || round.eggs().iter().filter_map(|&egg| Some((egg.at(), round.known_payout(egg)?.from.at())));
        self.0.retain(|(ends, _)| arrows().any(|arrow| arrow == *ends));
        for (from, to) in arrows() {
            if self.between(from, to).is_none() {
                self.0.push(((from, to), legs(terrain, from, to)));
            }
        }
    }

    /// Calls `visit` with the start and the corners of each leg of an egg's arrow. Without a detour, it goes straight
    /// by the shorter way round the world.
    pub(super) fn for_each_leg(&self, torus: Torus, offer: Offer, mut visit: impl FnMut(Cell, &[Offset])) {
        let (from, Some(source)) = (offer.egg.at(), offer.source()) else { return };
        match self.between(from, source.at()) {
            Some(legs) => legs.iter().for_each(|leg| visit(leg.from, &leg.corners)),
            None => visit(from, &[torus.displacement(from, source.at())]),
        }
    }

    /// Where an egg's arrow goes first.
    pub(super) fn first_corner(&self, torus: Torus, offer: Offer) -> Option<Offset> {
        let mut first = None;
        self.for_each_leg(torus, offer, |_, corners| first = first.or(corners.first().copied()));
        first
    }

    fn between(&self, from: Cell, to: Cell) -> Option<&[Leg]> {
        self.0.iter().find(|(ends, _)| *ends == (from, to)).map(|(_, legs)| legs.as_slice())
    }
}

/// Takes a shortest path and leaves out each cell that a straight line can skip, which is known as string pulling.
fn legs(terrain: Terrain, from: Cell, to: Cell) -> Vec<Leg> {
    let torus = terrain.torus();
    let straight = torus.displacement(from, to);
    let is_large = torus.area() > MOST_CELLS;
    if (is_large || terrain.is_plain()) && is_clear(terrain, from, (0, 0), straight) {
        return vec![Leg { from, corners: vec![straight] }];
    }
    if is_large {
        return Vec::new();
    }
    let (mut legs, mut leg, mut reached) = (Vec::new(), Leg { from, corners: Vec::new() }, (0, 0));
    for heading in Distances::across(terrain, from).path_to(to).unwrap_or_default() {
        let next = (reached.0 + heading.offset().0, reached.1 + heading.offset().1);
        // A line that ends in a warp is never clear, but a single step needs no corner.
        let last_corner = leg.corners.last().copied().unwrap_or((0, 0));
        if reached != last_corner && !is_clear(terrain, leg.from, last_corner, next) {
            leg.corners.push(reached);
        }
        reached = next;
        if let Some(partner) = terrain.partner(torus.shift(leg.from, next)) {
            leg.corners.push(next);
            legs.push(std::mem::replace(&mut leg, Leg { from: partner, corners: Vec::new() }));
            reached = heading.offset();
        }
    }
    leg.corners.push(reached);
    legs.push(leg);
    legs
}

/// Whether a line between the centres of two cells, given as offsets from `origin`, passes over no wall.
fn is_clear(terrain: Terrain, origin: Cell, start: Offset, end: Offset) -> bool {
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let samples = 4 * (dx.abs() + dy.abs());
    (1..samples).all(|sample| {
        let (x, y) = ((dx * sample) as f32 / samples as f32, (dy * sample) as f32 / samples as f32);
        // The margin stops a line from slipping between two walls that meet at a corner.
        [(-0.15, -0.15), (-0.15, 0.15), (0.15, -0.15), (0.15, 0.15)].into_iter().all(
            |(margin_x, margin_y)| {
                let offset =
                    (start.0 + (x + margin_x).round() as i32, start.1 + (y + margin_y).round() as i32);
                terrain.is_passable(terrain.torus().shift(origin, offset))
            },
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Feature, Mask};
    use crate::level::Draft;

    fn corners(obstacles: &Mask, from: Cell, to: Cell) -> Vec<Offset> {
        legs(Terrain::plain(obstacles), from, to).remove(0).corners
    }

    #[test]
    fn an_arrow_through_a_warp_has_a_leg_to_it_and_a_leg_from_its_partner() {
        let [warp, partner] = [Cell::new(2, 1), Cell::new(12, 5)];
        let draft = Draft::new(Mask::from_rows(&["...................."; 9]).unwrap());
        let draft = draft.with_feature(warp, Feature::Warp(1)).with_feature(partner, Feature::Warp(1));
        let legs = legs(draft.terrain(), Cell::new(1, 1), Cell::new(13, 5));
        let ends: Vec<_> = legs.iter().map(|leg| (leg.from, leg.corners.last().copied())).collect();
        assert_eq!(legs[0].corners, [(1, 0)]);
        assert_eq!(ends, [(Cell::new(1, 1), Some((1, 0))), (partner, Some((1, 0)))]);
    }

    #[test]
    fn on_a_large_level_an_arrow_that_would_cross_a_wall_is_left_out() {
        let obstacles = Mask::from_fn(Torus::new(200, 200).unwrap(), |cell| cell.x() == 0);
        assert_eq!(corners(&obstacles, Cell::new(1, 1), Cell::new(9, 3)), [(8, 2)]);
        assert!(legs(Terrain::plain(&obstacles), Cell::new(1, 1), Cell::new(199, 3)).is_empty());
    }

    #[test]
    fn an_arrow_is_straight_over_open_floor_and_bends_round_a_wall_or_through_an_edge() {
        let rows = ["##########", "....#.....", "....#.....", "....#.....", "..........", "##########"];
        let obstacles = Mask::from_rows(&rows).unwrap();
        assert_eq!(corners(&obstacles, Cell::new(0, 1), Cell::new(3, 3)), [(3, 2)]);
        assert_eq!(corners(&obstacles, Cell::new(2, 1), Cell::new(6, 1)), [(-6, 0)]);
        assert_eq!(corners(&obstacles, Cell::new(3, 2), Cell::new(5, 2)), [(0, 2), (2, 2), (2, 0)]);
    }
}

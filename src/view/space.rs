//! Keeps track of what is on a part of the screen, so that nothing is put over anything else.

use arrayvec::ArrayVec;

use crate::gfx::{Rect, Size};
use crate::grid::Heading;
use crate::level::Draft;

/// Room for each egg of the largest batch with its arrowhead and its tag, and for all else.
const MOST_AREAS: usize = 5 * Draft::MAX_EGGS as usize;

pub(super) struct Space {
    bounds: Rect,
    taken: ArrayVec<Rect, MOST_AREAS>,
}

impl Space {
    pub(super) fn within(bounds: Rect) -> Self {
        Self { bounds, taken: ArrayVec::new() }
    }

    pub(super) fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Notes something that has to be where it is.
    pub(super) fn take(&mut self, area: Rect) {
        // Once the list is full nothing counts as free, so an area that it lacks is still left alone.
        let _ = self.taken.try_push(area);
    }

    pub(super) fn is_free(&self, area: Rect) -> bool {
        self.is_free_beside(area, Rect::default())
    }

    /// As [`is_free`](Self::is_free), for something that belongs to `owner` and may reach into its area.
    pub(super) fn is_free_beside(&self, area: Rect, owner: Rect) -> bool {
        area.intersect(self.bounds) == area
            && !self.taken.is_full()
            && self.taken.iter().all(|&taken| !taken.overlaps(area) || taken == owner)
    }

    /// Takes the first of `places` that is free once it has been moved within the bounds.
    pub(super) fn claim(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let mut places = places.into_iter().map(|place| place.kept_within(self.bounds));
        places.find(|&place| self.is_free(place)).inspect(|&place| self.take(place))
    }

    /// Takes `place`, or else the nearest free place that is up to two steps of this many pixels from it.
    pub(super) fn claim_near(&mut self, place: Rect, step: i32) -> Option<Rect> {
        const WAYS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
        let around = |reach: i32| WAYS.map(|(dx, dy)| place.moved(dx * reach, dy * reach));
        self.claim([place].into_iter().chain(around(step)).chain(around(2 * step)))
    }
}

/// The place of this size that touches the middle of one side of `area`.
pub(super) fn beside(area: Rect, side: Heading, size: Size) -> Rect {
    let middle = area.centred(size);
    match side {
        Heading::Up => Rect { y: area.y - size.h, ..middle },
        Heading::Down => Rect { y: area.bottom(), ..middle },
        Heading::Left => Rect { x: area.x - size.w, ..middle },
        Heading::Right => Rect { x: area.right(), ..middle },
    }
}

//! A rectangle of cells that has been lifted off a level, to be moved, flipped or rotated.

use super::markers::{Marker, Role};
use super::transform::Transform;
use super::{Area, Piece, Place, corner_around, warps};
use crate::grid::Torus;
use crate::level::Draft;

/// A floating selection. It remembers what is beneath it, so moving it on uncovers that again.
///
/// It belongs to the draft that it was made from, and is valid only while nothing else changes that draft.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    area: Area,
    piece: Piece,
    background: Piece,
}

impl Selection {
    /// Lifts everything in an area, and leaves floor behind. A snake goes with its head.
    pub(crate) fn lift(draft: &Draft, area: Area) -> Self {
        let (whole, (x, y)) = (Piece::of(draft), area.offset());
        Self {
            area,
            piece: whole.shifted((-x, -y)).placed(area.size, (0, 0)),
            background: whole.without(area),
        }
    }

    /// Floats a copy over a draft, centred on a cell. It is cut to the level's size, and its eggs, versus starts and
    /// pairs of warps take the next free numbers. The snake and the batches are left out if the draft has its own.
    pub(crate) fn paste(draft: &Draft, copied: &Piece, centre: Place) -> Self {
        let (level, whole) = (draft.obstacles.torus(), copied.size());
        let size = Torus::new(whole.width().min(level.width()), whole.height().min(level.height()));
        let size = size.expect("both sizes are valid");
        let (x, y) = corner_around(centre, size);
        let (area, background) = (Area { corner: level.wrap(x, y), size }, Piece::of(draft));
        let mut piece = copied.placed(size, (0, 0));
        warps::renumber(&mut piece.features, &background.features);
        piece.markers = joining(draft, piece.markers);
        Self { area, piece, background }
    }

    pub(crate) fn area(&self) -> Area {
        self.area
    }

    pub(crate) fn piece(&self) -> &Piece {
        &self.piece
    }

    pub(crate) fn move_by(&mut self, offset: Place) {
        self.area.corner = self.background.size().shift(self.area.corner, offset);
    }

    /// Flips it, or rotates it about its centre. Returns `false` if it would not fit in the level.
    pub(crate) fn transform(&mut self, transform: Transform) -> bool {
        let (level, old) = (self.background.size(), self.area.size);
        let new = transform.size(old);
        if new.width() > level.width() || new.height() > level.height() {
            return false;
        }
        // Rounding towards zero makes the next rotation undo this offset exactly.
        let half_the_loss = |old: u16, new: u16| (i32::from(old) - i32::from(new)) / 2;
        self.move_by((half_the_loss(old.width(), new.width()), half_the_loss(old.height(), new.height())));
        self.area.size = new;
        self.piece = transform.piece(&self.piece);
        true
    }

    pub(crate) fn invert(&mut self) {
        self.piece.invert();
    }

    /// Makes the draft show the selection where it now is. Its floor covers all but starts and eggs.
    pub(crate) fn put_on(&self, draft: &mut Draft) {
        let mut whole = self.background.without(self.area);
        whole.markers.clone_from(&self.background.markers);
        whole.add(self.in_place());
        whole.put_in(draft);
    }

    /// Takes it off the draft. The eggs of batches stay, because a batch needs all of them.
    pub(crate) fn remove_from(mut self, draft: &mut Draft) {
        let lifted = self.in_place().markers.into_iter();
        self.background.markers.extend(lifted.filter(|marker| matches!(marker.role, Role::BatchEgg { .. })));
        self.background.put_in(draft);
    }

    /// The selection alone, on a piece as large as the level.
    fn in_place(&self) -> Piece {
        self.piece.placed(self.background.size(), (0, 0)).shifted(self.area.offset())
    }
}

/// Those of some copied markers that a draft has room for, numbered after its own.
fn joining(draft: &Draft, copied: Vec<Marker>) -> Vec<Marker> {
    let mut eggs = draft.egg_places.len()..Draft::MAX_EGGS.into();
    let mut starts = draft.starts.len()..Draft::MAX_STARTS;
    let mut new_role = |role| match role {
        Role::Snake => draft.start.is_none().then_some(role),
        Role::PuzzleEgg(_) => eggs.next().map(Role::PuzzleEgg),
        Role::VersusStart(_) => starts.next().map(Role::VersusStart),
        Role::BatchEgg { batch_size, .. } => {
            (draft.batches.is_empty() && batch_size == usize::from(draft.eggs)).then_some(role)
        }
    };
    copied.into_iter().filter_map(|marker| Some(Marker { role: new_role(marker.role)?, ..marker })).collect()
}

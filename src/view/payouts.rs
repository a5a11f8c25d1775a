//! What the eggs on the field offer: which pay most now, which is worth keeping, and which are to come.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::grid::Cell;
use crate::level::Draft;
use crate::snake::{Egg, Payout, Round};

/// The next batch shows once no more eggs than this are left, which is when the last bite is chosen.
const EGGS_BEFORE_NEXT_BATCH: usize = 2;

/// An egg, and what there is to say about it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) egg: Egg,
    /// `None` while it is being worked out.
    pub(crate) payout: Option<Payout>,
    /// Whether none pays more, leaving aside the egg to keep. That one never counts, or its marks would disagree.
    pub(crate) pays_most: bool,
    pub(crate) is_kept: bool,
}

pub(crate) type Offers = ArrayVec<Offer, { Draft::MAX_EGGS as usize }>;

impl Offer {
    /// Whether it is shown however many eggs there are.
    pub(super) fn stands_out(self) -> bool {
        self.pays_most || self.is_kept
    }

    /// The same egg, with nothing about pay.
    pub(super) fn bare(self) -> Self {
        Self { payout: None, pays_most: false, ..self }
    }

    /// The other egg whose number it pays.
    pub(super) fn source(self) -> Option<Egg> {
        self.payout.map(|payout| payout.from).filter(|&from| from != self.egg)
    }
}

/// The egg that is worth keeping: the highest, for as long as another can take its number.
pub(crate) fn kept_egg(round: &Round) -> Option<Egg> {
    if let [_, .., highest] = round.eggs() { Some(*highest) } else { None }
}

/// Every egg on the field. Those that pay most come first, then the one to keep, and then the rest by their pay.
pub(crate) fn offers(round: &Round) -> Offers {
    let kept = kept_egg(round);
    let offer =
        |&egg| Offer { egg, payout: round.known_payout(egg), pays_most: false, is_kept: Some(egg) == kept };
    let mut offers: Offers = round.eggs().iter().map(offer).collect();
    let points = |offer: &Offer| offer.payout.map(|payout| payout.points);
    if round.batch_size() > 1 && offers.iter().all(|offer| offer.payout.is_some()) {
        let most = offers.iter().filter(|offer| !offer.is_kept).filter_map(points).max();
        offers.iter_mut().for_each(|offer| offer.pays_most = !offer.is_kept && points(offer) == most);
    }
    offers.sort_unstable_by_key(|offer| {
        Reverse((offer.pays_most, offer.is_kept, points(offer), offer.egg.value()))
    });
    offers
}

/// The number and the place of each egg of a sprint's next batch, near the end of this one. It leaves out a place
/// in which an egg lies now.
pub(crate) fn coming_eggs(round: &Round) -> impl Iterator<Item = (u8, Cell)> {
    let left = round.eggs().len();
    let is_due = left <= EGGS_BEFORE_NEXT_BATCH && left < round.batch_size().into() && round.end().is_none();
    let places = if is_due { round.next_batch() } else { &[] };
    (1..).zip(places.iter().copied()).filter(|&(_, place)| round.eggs().iter().all(|egg| egg.at() != place))
}

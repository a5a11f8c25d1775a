//! Scores and payouts. Movement never depends on them, so the searches that they need are put off until
//! someone asks, and can be spread over many frames.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Poll, ready};

use super::nearest::NearestEggSearch;
use super::{Egg, MAX_SNAKES};
use crate::grid::Terrain;

/// An egg pays this many times the value of the nearest other egg.
pub(super) const POINTS_PER_VALUE: u64 = 100;
/// Past this many pending scores the oldest is worked out at once, which bounds the memory that they take.
const MAX_PENDING: usize = 1024;

/// A budget that no search uses up, so that the search is sure to finish.
fn unlimited() -> usize {
    usize::MAX
}

/// What eating an egg would score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payout {
    /// 100 times the value of `from`.
    pub points: u64,
    /// The nearest other egg, or the egg itself if it is the last of its batch.
    pub from: Egg,
}

impl Payout {
    fn of(from: Egg) -> Self {
        Self { points: POINTS_PER_VALUE * u64::from(from.value()), from }
    }
}

/// An egg that was eaten before its payout was known.
#[derive(Clone)]
struct PendingScore {
    snake: usize,
    eaten: Egg,
    /// The eggs that lay on the field at the time.
    eggs: Box<[Egg]>,
}

#[derive(Clone, Default)]
pub(super) struct ScoreCache {
    points: [u64; MAX_SNAKES],
    pending: VecDeque<PendingScore>,
    /// Each egg's nearest other egg, indexed by value. An entry holds until that other egg is eaten.
    partners: Vec<Option<Egg>>,
    search: NearestEggSearch,
}

impl ScoreCache {
    pub(super) fn start_batch(&mut self, eggs: &[Egg]) {
        self.partners.clear();
        self.partners.resize(eggs.len() + 1, None);
        self.pair_last_eggs(eggs);
    }

    /// Gives a snake the points for an egg, now or when they are known. `eggs` includes the eaten one.
    pub(super) fn add(&mut self, snake: usize, eaten: Egg, eggs: &[Egg], terrain: Terrain) {
        match self.known_payout(eaten) {
            Some(payout) => self.points[snake] += payout.points,
            None => {
                self.pending.push_back(PendingScore { snake, eaten, eggs: eggs.into() });
                let _ = self.settle_down_to(MAX_PENDING, terrain, &mut unlimited());
            }
        }
    }

    /// Forgets the payouts that came from eggs which are no longer among `eggs`.
    pub(super) fn keep_payouts_among(&mut self, eggs: &[Egg]) {
        let is_gone = |egg: &mut Egg| eggs.binary_search_by_key(&egg.value(), |egg| egg.value()).is_err();
        for partner in &mut self.partners {
            partner.take_if(is_gone);
        }
        self.pair_last_eggs(eggs);
    }

    /// Halves a snake's score, rounding down to a hundred.
    pub(super) fn halve(&mut self, snake: usize, terrain: Terrain) {
        self.settle_all(terrain);
        self.points[snake] = self.points[snake] / (2 * POINTS_PER_VALUE) * POINTS_PER_VALUE;
    }

    /// No search is needed for the last eggs: two are nearest to each other, and a single one pays its own value.
    fn pair_last_eggs(&mut self, eggs: &[Egg]) {
        if eggs.len() <= 2 {
            for (egg, &partner) in eggs.iter().zip(eggs.iter().rev()) {
                self.partners[usize::from(egg.value())] = Some(partner);
            }
        }
    }

    /// A snake's points so far, and whether they are its whole score.
    pub(super) fn known_score(&self, snake: usize) -> (u64, bool) {
        (self.points[snake], self.pending.iter().all(|pending| pending.snake != snake))
    }

    pub(super) fn known_payout(&self, egg: Egg) -> Option<Payout> {
        self.partners.get(usize::from(egg.value()))?.map(Payout::of)
    }

    /// What one of `eggs` pays, however long the search takes.
    pub(super) fn payout(&mut self, egg: Egg, eggs: &[Egg], terrain: Terrain) -> Option<Payout> {
        let _ = self.find_payout(egg, eggs, terrain, &mut unlimited());
        self.known_payout(egg)
    }

    pub(super) fn settle_all(&mut self, terrain: Terrain) {
        let _ = self.settle(terrain, &mut unlimited());
    }

    /// Works out the pending scores, taking the cells visited from `budget`.
    pub(super) fn settle(&mut self, terrain: Terrain, budget: &mut usize) -> Poll<()> {
        self.settle_down_to(0, terrain, budget)
    }

    fn settle_down_to(&mut self, most: usize, terrain: Terrain, budget: &mut usize) -> Poll<()> {
        while self.pending.len() > most {
            let PendingScore { snake, eaten, eggs } = &self.pending[0];
            let nearest = ready!(self.search.nearest_to(*eaten, eggs, terrain, budget));
            self.points[*snake] += Payout::of(nearest).points;
            self.pending.pop_front();
        }
        Poll::Ready(())
    }

    pub(super) fn find_payouts(&mut self, eggs: &[Egg], terrain: Terrain, budget: &mut usize) -> Poll<()> {
        for &egg in eggs {
            ready!(self.find_payout(egg, eggs, terrain, budget));
        }
        Poll::Ready(())
    }

    fn find_payout(&mut self, egg: Egg, eggs: &[Egg], terrain: Terrain, budget: &mut usize) -> Poll<()> {
        let partner = &mut self.partners[usize::from(egg.value())];
        if partner.is_none() {
            *partner = Some(ready!(self.search.nearest_to(egg, eggs, terrain, budget)));
        }
        Poll::Ready(())
    }
}

/// Lets a `&Round` keep the answers that it has worked out, and still be shared between threads.
#[derive(Default)]
pub(super) struct SharedScoreCache(Mutex<ScoreCache>);

impl SharedScoreCache {
    pub(super) fn lock(&self) -> MutexGuard<'_, ScoreCache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get_mut(&mut self) -> &mut ScoreCache {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for SharedScoreCache {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.lock().clone()))
    }
}

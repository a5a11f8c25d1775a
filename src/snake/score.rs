//! The score. Movement never depends on it, so it is worked out when it is wanted, or a little at a time.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Poll, ready};

use super::Egg;
use super::nearest::Nearest;
use crate::grid::Mask;

const POINTS_PER_VALUE: u64 = 100;
/// Past this many unscored meals the oldest is scored at once, which bounds the memory that they take.
const MAX_PENDING: usize = 1024;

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
    eaten: Egg,
    others: Box<[Egg]>,
}

#[derive(Clone, Default)]
pub(super) struct ScoreCache {
    points: u64,
    pending: VecDeque<PendingScore>,
    /// By an egg's value, its nearest other egg. An answer holds until that other egg is eaten.
    partners: Vec<Option<Egg>>,
    nearest: Nearest,
}

impl ScoreCache {
    pub(super) fn open_batch(&mut self, eggs: &[Egg]) {
        self.partners.clear();
        self.partners.resize(eggs.len() + 1, None);
        self.note_the_obvious(eggs);
    }

    pub(super) fn eat(&mut self, eaten: Egg, others: &[Egg], obstacles: &Mask) {
        match self.known_payout(eaten) {
            Some(payout) => self.points += payout.points,
            None => {
                self.pending.push_back(PendingScore { eaten, others: others.into() });
                let _ = self.settle_down_to(MAX_PENDING, obstacles, &mut { usize::MAX });
            }
        }
        self.partners
            .iter_mut()
            .filter(|partner| **partner == Some(eaten))
            .for_each(|partner| *partner = None);
        self.note_the_obvious(others);
    }

    /// One or two eggs need no search.
    fn note_the_obvious(&mut self, eggs: &[Egg]) {
        if eggs.len() <= 2 {
            for (egg, &partner) in eggs.iter().zip(eggs.iter().rev()) {
                self.partners[usize::from(egg.value())] = Some(partner);
            }
        }
    }

    /// The points so far, and whether they are all.
    pub(super) fn known_score(&self) -> (u64, bool) {
        (self.points, self.pending.is_empty())
    }

    pub(super) fn known_payout(&self, egg: Egg) -> Option<Payout> {
        self.partners.get(usize::from(egg.value()))?.map(Payout::of)
    }

    /// Scores the meals that are still unscored.
    pub(super) fn settle(&mut self, obstacles: &Mask, budget: &mut usize) -> Poll<()> {
        self.settle_down_to(0, obstacles, budget)
    }

    fn settle_down_to(&mut self, pending: usize, obstacles: &Mask, budget: &mut usize) -> Poll<()> {
        while self.pending.len() > pending {
            let PendingScore { eaten, others } = &self.pending[0];
            self.points += Payout::of(ready!(self.nearest.to(*eaten, others, obstacles, budget))).points;
            self.pending.pop_front();
        }
        Poll::Ready(())
    }

    pub(super) fn find_payouts(&mut self, eggs: &[Egg], obstacles: &Mask, budget: &mut usize) -> Poll<()> {
        for &egg in eggs {
            ready!(self.find_payout(egg, eggs, obstacles, budget));
        }
        Poll::Ready(())
    }

    pub(super) fn find_payout(
        &mut self,
        egg: Egg,
        eggs: &[Egg],
        obstacles: &Mask,
        budget: &mut usize,
    ) -> Poll<()> {
        let partner = &mut self.partners[usize::from(egg.value())];
        if partner.is_none() {
            *partner = Some(ready!(self.nearest.to(egg, eggs, obstacles, budget)));
        }
        Poll::Ready(())
    }
}

/// Lets a `&Game` keep the answers that it has worked out, and still be shared between threads.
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

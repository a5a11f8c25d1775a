//! A local search for one good batch. It starts from random places, and moves or renumbers an egg at a time.

use super::ground::Ground;
use super::judge::{Batch, Judge, Verdict};
use crate::random::Random;

/// The work of a whole climb, and of one slice of it. The unit is about the time that a search takes over a cell.
const WORK: usize = 700_000;
const SLICE: usize = 50_000;
/// The loss of merit that a change may bring at first. It shrinks to nothing, as in threshold accepting.
const FIRST_TOLERANCE: usize = 100;
/// The most cells across or down that an egg is nudged.
const NUDGE: i32 = 2;

pub(super) struct Climb {
    current: Verdict,
    best: Verdict,
    work_left: usize,
}

impl Climb {
    pub(super) fn new(eggs: usize, judge: &Judge, ground: &mut Ground, random: &mut Random) -> Self {
        let mut batch = Batch::new();
        while batch.len() < eggs {
            let place = any_place(ground, random);
            if !batch.contains(&place) {
                batch.push(place);
            }
        }
        let current = judge.judge(batch, i64::MIN, ground).expect("no merit is that low");
        Self { best: current.clone(), current, work_left: WORK }
    }

    /// Does a slice of the climb. At its end, it returns the best batch that it met.
    pub(super) fn advance(
        &mut self,
        judge: &Judge,
        ground: &mut Ground,
        random: &mut Random,
    ) -> Option<Verdict> {
        let eggs = self.current.batch.len();
        // The work of judging grows with the sets of eggs that can be left, and with the states of the gates.
        let cost = 150 + (eggs << eggs) + (eggs << ground.gated.count_ones());
        let until = ground.work + SLICE;
        while ground.work < until && self.work_left >= cost {
            self.work_left -= cost;
            ground.work += cost;
            let Some(batch) = self.changed_batch(ground, random) else { continue };
            let least = self.current.merit() - (FIRST_TOLERANCE * self.work_left / WORK) as i64;
            let Some(verdict) = judge.judge(batch, least, ground) else { continue };
            if verdict.merit() > self.best.merit() {
                self.best = verdict.clone();
            }
            self.current = verdict;
        }
        (self.work_left < cost).then(|| self.best.clone())
    }

    /// `None` if the change that was drawn cannot be made.
    fn changed_batch(&self, ground: &Ground, random: &mut Random) -> Option<Batch> {
        let mut batch = self.current.batch.clone();
        let count = batch.len();
        let egg = random.below(count as u32) as usize;
        let place = match random.below(5) {
            0 => {
                batch.swap(egg, (egg + 1 + random.below(count as u32 - 1) as usize) % count);
                return Some(batch);
            }
            1 | 2 => any_place(ground, random),
            _ => {
                ground.shifted(batch[egg], (random.between(-NUDGE, NUDGE), random.between(-NUDGE, NUDGE)))?
            }
        };
        (!batch.contains(&place)).then(|| {
            batch[egg] = place;
            batch
        })
    }
}

fn any_place(ground: &Ground, random: &mut Random) -> usize {
    random.below(ground.place_count() as u32) as usize
}

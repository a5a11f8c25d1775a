//! The seeded generator. Replays depend on its output, which therefore never changes.

use rand::Rng;
use rand_pcg::Pcg32;

/// PCG's reference stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number in `0..bound`, without bias. `bound` must not be zero.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        // The first 2³² mod bound outputs would favour small numbers.
        let surplus = bound.wrapping_neg() % bound;
        loop {
            let output = self.0.next_u32();
            if output >= surplus {
                return output % bound;
            }
        }
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }
}

/// An unpredictable seed below 2⁵³, which every JSON reader holds exactly.
pub(crate) fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}

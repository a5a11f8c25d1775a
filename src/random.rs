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

    /// A number from `least` to `most`, both included.
    pub(crate) fn between(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1) as u32) as i32
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }
}

/// An unpredictable seed below 2⁵³, which every JSON reader holds exactly.
pub(crate) fn fresh_seed() -> u64 {
    rand::random::<u64>() >> 11
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected numbers come from a separate program that follows docs/rules.md.

    #[test]
    fn the_raw_output_is_as_documented() {
        let first = |seed| {
            let mut random = Random::new(seed);
            [(); 3].map(|()| random.0.next_u32())
        };
        assert_eq!(first(0), [0xe823_a24e, 0x7a7e_cbd9, 0x89fd_6c06]);
        assert_eq!(first(u64::MAX), [0xd931_3036, 0xcd4b_6992, 0x7b8e_c69e]);
    }

    #[test]
    fn draws_are_as_documented_even_where_half_the_outputs_are_passed_over() {
        let mut random = Random::new(1);
        assert_eq!([1, 2, 10, 898, 1 << 24].map(|bound| random.below(bound)), [0, 0, 8, 743, 6_673_490]);
        let wide = [(); 4].map(|()| random.below((1 << 31) + 1));
        assert_eq!(wide, [431_153_759, 2_008_364_111, 772_239_889, 648_092_775]);
    }
}

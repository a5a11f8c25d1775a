//! What each egg of a batch would pay, whichever of the others are left. Searches use it to try many orders.

use super::Egg;
use super::score::POINTS_PER_VALUE;

/// A set of eggs, with one bit for each index in a batch.
pub(super) type EggSet = u128;

/// The indices in a set, from the lowest.
pub(super) fn members(mut set: EggSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A batch with the distances between its eggs. Eggs are given by their index in it.
#[derive(Clone, Default)]
pub(super) struct PayTable {
    eggs: Vec<Egg>,
    distances: Vec<Vec<u32>>,
    /// For each egg, the others from the nearest to the farthest. Of equally near ones, the highest is first.
    neighbours: Vec<Vec<usize>>,
}

impl PayTable {
    /// `eggs` are by rising value, and `distances` has a row for each.
    pub(super) fn new(eggs: &[Egg], distances: Vec<Vec<u32>>) -> Self {
        let neighbours_of = |egg: usize| {
            let mut others: Vec<_> = (0..eggs.len()).rev().filter(|&other| other != egg).collect();
            others.sort_by_key(|&other| distances[egg][other]);
            others
        };
        Self { eggs: eggs.to_vec(), neighbours: (0..eggs.len()).map(neighbours_of).collect(), distances }
    }

    pub(super) fn eggs(&self) -> &[Egg] {
        &self.eggs
    }

    pub(super) fn all(&self) -> EggSet {
        (1 << self.eggs.len()) - 1
    }

    #[inline]
    pub(super) fn distance(&self, from: usize, to: usize) -> u32 {
        self.distances[from][to]
    }

    /// The points for eating `egg` while the eggs in `left` are on the field.
    #[inline]
    pub(super) fn points(&self, egg: usize, left: EggSet) -> u32 {
        let nearest = self.neighbours[egg].iter().find(|&&other| left >> other & 1 == 1);
        POINTS_PER_VALUE as u32 * u32::from(self.eggs[*nearest.unwrap_or(&egg)].value())
    }
}

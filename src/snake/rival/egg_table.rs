//! The eggs that a rival considers, with the distances between them and what they pay in any order.

use std::cmp::Reverse;

use super::map::{Map, Reach, UNREACHED};
use crate::grid::Cell;
use crate::snake::{Egg, Round};

/// Of a larger batch, only this many of the nearest eggs are considered.
pub(super) const MAX_EGGS: usize = 8;

/// A set of the table's eggs, with a bit for each.
pub(super) type EggSet = u8;
/// The number of moves to each of the table's eggs.
pub(super) type EggDistances = [u16; MAX_EGGS];

#[derive(Clone, Default)]
pub(super) struct EggTable {
    eggs: Vec<Egg>,
    between: [EggDistances; MAX_EGGS],
    /// For each egg, the others in the order in which they would pay for it.
    partners: [Vec<usize>; MAX_EGGS],
}

impl EggTable {
    pub(super) fn update(&mut self, round: &Round, head: Cell, map: &Map, map_has_moved: bool) {
        let mut eggs = round.eggs().to_vec();
        if eggs.len() > MAX_EGGS {
            eggs.sort_by_key(|egg| round.level().torus().distance(head, egg.at()));
            eggs.truncate(MAX_EGGS);
            eggs.sort_by_key(|egg| egg.value());
        }
        if eggs == self.eggs && !map_has_moved {
            return;
        }
        self.eggs = eggs;
        for (index, egg) in self.eggs.iter().enumerate() {
            let mut distances = self.distances(map, &map.reach_ignoring_snakes(egg.at()));
            // No search starts from an egg that is out of sight, so its distances leave the walls out.
            for (distance, other) in distances.iter_mut().zip(&self.eggs) {
                if *distance == UNREACHED {
                    *distance = round.level().torus().distance(egg.at(), other.at()) as u16;
                }
            }
            let mut partners: Vec<_> = (0..self.eggs.len()).filter(|&other| other != index).collect();
            partners.sort_by_key(|&other| (distances[other], Reverse(self.eggs[other].value())));
            self.between[index] = distances;
            self.partners[index] = partners;
        }
    }

    pub(super) fn all(&self) -> EggSet {
        ((1_u32 << self.eggs.len()) - 1) as EggSet
    }

    /// How far a search had to go for each egg.
    pub(super) fn distances(&self, map: &Map, reach: &Reach) -> EggDistances {
        let mut distances = [UNREACHED; MAX_EGGS];
        for (distance, egg) in distances.iter_mut().zip(&self.eggs) {
            *distance = map.distance(reach, egg.at());
        }
        distances
    }

    pub(super) fn distances_from(&self, egg: usize) -> &EggDistances {
        &self.between[egg]
    }

    /// The points for an egg while the eggs of `left` are on the field.
    pub(super) fn points(&self, egg: usize, left: EggSet) -> i64 {
        let partner = self.partners[egg].iter().find(|&&other| left & 1 << other != 0);
        100 * i64::from(self.eggs[*partner.unwrap_or(&egg)].value())
    }
}

pub(super) fn members(set: EggSet) -> impl Iterator<Item = usize> {
    (0..MAX_EGGS).filter(move |egg| set & 1 << egg != 0)
}

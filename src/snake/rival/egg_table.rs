//! The eggs that a rival considers, with the distances between them and what they pay in any order.

use std::array::from_fn;

use super::map::{Map, Reach, UNREACHED};
use crate::grid::Cell;
use crate::snake::Round;
use crate::snake::pay_table::{EggSet, PayTable};

/// Of a larger batch, only this many of the nearest eggs are considered.
pub(super) const MAX_EGGS: usize = 8;

/// The number of moves to each of the table's eggs.
pub(super) type EggDistances = [u16; MAX_EGGS];

#[derive(Clone, Default)]
pub(super) struct EggTable {
    table: PayTable,
    /// The table's distances, in rows of a fixed length, which are quick to copy.
    between: [EggDistances; MAX_EGGS],
    /// For each two eggs, the shorter of the ways between them.
    apart: [EggDistances; MAX_EGGS],
}

impl EggTable {
    pub(super) fn update(&mut self, round: &Round, head: Cell, map: &Map, map_has_moved: bool) {
        let (mut eggs, terrain) = (round.eggs().to_vec(), round.level().terrain());
        if eggs.len() > MAX_EGGS {
            eggs.sort_by_key(|egg| terrain.least_moves(head, egg.at()));
            eggs.truncate(MAX_EGGS);
            eggs.sort_by_key(|egg| egg.value());
        }
        if eggs == self.table.eggs() && !map_has_moved {
            return;
        }
        for (row, egg) in self.between.iter_mut().zip(&eggs) {
            let reach = map.reach_ignoring_snakes(egg.at());
            *row = [UNREACHED; MAX_EGGS];
            for (distance, other) in row.iter_mut().zip(&eggs) {
                *distance = match map.distance(&reach, other.at()) {
                    // No search starts from an egg that is out of sight, so its distances leave the walls out.
                    UNREACHED => terrain.least_moves(egg.at(), other.at()) as u16,
                    measured => measured,
                };
            }
        }
        self.apart = from_fn(|one| from_fn(|other| self.between[one][other].min(self.between[other][one])));
        let rows = self.between.iter().map(|row| row.map(u32::from).to_vec());
        self.table = PayTable::new(&eggs, rows.take(eggs.len()).collect());
    }

    pub(super) fn all(&self) -> EggSet {
        self.table.all()
    }

    /// How far a search had to go for each egg.
    pub(super) fn distances(&self, map: &Map, reach: &Reach) -> EggDistances {
        let mut distances = [UNREACHED; MAX_EGGS];
        for (distance, egg) in distances.iter_mut().zip(self.table.eggs()) {
            *distance = map.distance(reach, egg.at());
        }
        distances
    }

    pub(super) fn distances_from(&self, egg: usize) -> &EggDistances {
        &self.between[egg]
    }

    /// How far apart `egg` is from each egg, by the shorter of the ways there and back.
    pub(super) fn separations_from(&self, egg: usize) -> &EggDistances {
        &self.apart[egg]
    }

    /// The points for an egg while the eggs of `left` are on the field.
    pub(super) fn points(&self, egg: usize, left: EggSet) -> i64 {
        self.table.points(egg, left).into()
    }
}

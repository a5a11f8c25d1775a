//! The most that a puzzle could still score with no body and open gates. No real route can score more.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction};
use crate::snake::Round;
use crate::snake::pay_table::{EggSet, PayTable, members};

/// The cells that one slice of measuring visits.
const SLICE: usize = 50_000;

/// Some points, and the fewest moves that earn them.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    pub(super) points: u32,
    pub(super) moves: u32,
}

/// Measures the distances to each egg, a slice at a time, and then makes the [`Bounds`].
pub(super) struct BoundsBuilder {
    flood: Flood,
    near_eggs: Vec<FxHashMap<Cell, u32>>,
    between_eggs: Vec<Vec<u32>>,
    /// The egg that is being measured to, and from how many eggs the way is known.
    egg: usize,
    reached: usize,
}

impl BoundsBuilder {
    /// The game must have eggs.
    pub(super) fn new(round: &Round) -> Self {
        let count = round.eggs().len();
        Self {
            flood: Flood::new(round.level().terrain(), round.eggs()[0].at(), Direction::Backwards),
            near_eggs: vec![FxHashMap::default(); count],
            between_eggs: vec![vec![0; count]; count],
            egg: 0,
            reached: 0,
        }
    }

    pub(super) fn advance(&mut self, round: &Round, moves: u32) -> Option<Bounds> {
        let (eggs, terrain) = (round.eggs(), round.level().terrain());
        for _ in 0..SLICE {
            // Eggs beyond the snake's reach are measured too, because they decide what the others pay.
            let is_needed = |&(_, distance): &(Cell, u32)| distance <= moves || self.reached < eggs.len();
            if let Some((cell, distance)) = self.flood.next(terrain).filter(is_needed) {
                if distance <= moves {
                    self.near_eggs[self.egg].insert(cell, distance);
                }
                if let Some(other) = eggs.iter().position(|egg| egg.at() == cell) {
                    self.between_eggs[other][self.egg] = distance;
                    self.reached += 1;
                }
                continue;
            }
            self.egg += 1;
            self.reached = 0;
            let Some(next) = eggs.get(self.egg) else {
                let table = PayTable::new(eggs, std::mem::take(&mut self.between_eggs));
                return Some(Bounds::new(table, std::mem::take(&mut self.near_eggs), moves));
            };
            self.flood.restart(terrain, next.at());
        }
        None
    }
}

pub(super) struct Bounds {
    pub(super) table: PayTable,
    /// For each egg, its distance from every cell that is within the limit on moves.
    near_eggs: Vec<FxHashMap<Cell, u32>>,
    /// For each set of eggs and each egg in it, the gains of the routes that eat that egg first, counted from
    /// its cell. Each gain has more points and more moves than the one before.
    gains: Vec<Vec<Vec<Gain>>>,
}

impl Bounds {
    /// Dynamic programming over subsets, as in the Held-Karp algorithm for the travelling salesman.
    fn new(table: PayTable, near_eggs: Vec<FxHashMap<Cell, u32>>, limit: u32) -> Self {
        let mut gains: Vec<Vec<Vec<Gain>>> = Vec::new();
        for set in 0..=table.all() {
            let mut by_first = vec![Vec::new(); table.eggs().len()];
            for first in members(set) {
                let (rest, points) = (set & !(1 << first), table.points(first, set));
                let mut routes = vec![Gain { points, moves: 0 }];
                for second in members(rest) {
                    let steps = table.distance(first, second);
                    let later = gains[rest as usize][second].iter();
                    routes.extend(
                        later.map(|gain| Gain { points: points + gain.points, moves: steps + gain.moves }),
                    );
                }
                routes.sort_unstable_by_key(|gain| (gain.moves, Reverse(gain.points)));
                let mut most = 0;
                routes.retain(|gain| {
                    let is_better = gain.points > most && gain.moves <= limit;
                    most = most.max(gain.points);
                    is_better
                });
                by_first[first] = routes;
            }
            gains.push(by_first);
        }
        Self { table, near_eggs, gains }
    }

    /// The most that the eggs in `left` can pay within `moves` of `head`, and the fewest moves that this takes.
    pub(super) fn best_gain(&self, head: Cell, left: EggSet, moves: u32) -> Gain {
        let by_first = members(left).filter_map(|first| {
            let steps = *self.near_eggs[first].get(&head)?;
            let gains = &self.gains[left as usize][first];
            let gain = gains[..gains.partition_point(|gain| steps + gain.moves <= moves)].last()?;
            Some(Gain { points: gain.points, moves: steps + gain.moves })
        });
        by_first.max_by_key(|gain| (gain.points, Reverse(gain.moves))).unwrap_or_default()
    }
}

//! The order in which to eat a batch.

use std::cmp::Reverse;

use super::habit::{Habit, moves_round_body};
use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction};
use crate::level::Level;
use crate::snake::pay_table::PayTable;
use crate::snake::score::POINTS_PER_VALUE;
use crate::snake::{Egg, Round};

/// The cells that may be visited to measure a batch. Longer distances than that allows are estimated.
const MEASURING_BUDGET: usize = 100_000;
/// The eggs that may be looked at, over all the orders that are tried after an egg is eaten.
const TRYING_BUDGET: usize = 100_000;
/// The number of extra moves that 100 more points are worth.
const MOVES_PER_VALUE: i64 = 30;

pub(super) struct Order {
    flood: Flood,
    /// The habit that decides the order. Without one, the order is searched for.
    habit: Option<Habit>,
    /// The batch as it was when measured. The queue refers to eggs by their index in it.
    batch: PayTable,
    queue: Vec<usize>,
}

impl Order {
    pub(super) fn new(level: &Level, habit: Option<Habit>) -> Self {
        let flood = Flood::new(level.terrain(), level.start(), Direction::Forwards);
        Self { flood, habit, batch: PayTable::default(), queue: Vec::new() }
    }

    /// The egg to go for.
    pub(super) fn first(&self) -> Egg {
        self.batch.eggs()[self.queue[0]]
    }

    pub(super) fn len(&self) -> usize {
        self.queue.len()
    }

    /// Sends the first egg to the back.
    pub(super) fn postpone(&mut self) {
        self.queue.rotate_left(1);
    }

    /// Revises the order after an egg is eaten or a new batch falls.
    pub(super) fn update(&mut self, round: &Round) {
        self.queue.retain(|&egg| round.eggs().contains(&self.batch.eggs()[egg]));
        if self.queue.len() != round.eggs().len() {
            self.measure(round);
        }
        let from_head =
            Self::distances_from(&mut self.flood, round.snake(0).head(), self.batch.eggs(), round.level());
        match self.habit {
            Some(habit) => {
                let from_head = moves_round_body(round, self.batch.eggs(), from_head);
                self.sort_by_habit(habit, &from_head, round);
            }
            None => self.improve(&from_head),
        }
    }

    fn measure(&mut self, round: &Round) {
        let eggs = round.eggs();
        let distances =
            eggs.iter().map(|egg| Self::distances_from(&mut self.flood, egg.at(), eggs, round.level()));
        self.batch = PayTable::new(eggs, distances.collect());
        // Low values first is a good first guess, as the high eggs stay on the field to raise what the others pay.
        self.queue = (0..eggs.len()).collect();
    }

    /// Puts the eggs that the habit prefers first, and those that the clock puts out of reach last.
    fn sort_by_habit(&mut self, habit: Habit, from_head: &[u32], round: &Round) {
        let left = self.queue.iter().fold(0, |set, &egg| set | 1 << egg);
        self.queue.sort_by_key(|&egg| {
            let is_in_reach = round.moves_left().is_none_or(|moves| from_head[egg] <= moves);
            let (value, points) = (self.batch.eggs()[egg].value(), self.batch.points(egg, left));
            Reverse((is_in_reach, habit.preference(value, round.batch_size(), points, from_head[egg])))
        });
    }

    /// The steps from `origin` to each of `eggs`, round the walls. Those beyond the budget are estimated.
    fn distances_from(flood: &mut Flood, origin: Cell, eggs: &[Egg], level: &Level) -> Vec<u32> {
        let mut unreached: Vec<_> = eggs.iter().map(|egg| egg.at()).zip(0..).collect();
        unreached.sort_unstable();
        let mut distances = vec![0; eggs.len()];
        let mut radius = 0;
        if eggs.len() > 1 {
            flood.restart(level.terrain(), origin);
            let cells = std::iter::from_fn(|| flood.next(level.terrain()));
            for (cell, distance) in cells.take(MEASURING_BUDGET / eggs.len()) {
                radius = distance;
                if let Ok(place) = unreached.binary_search_by_key(&cell, |&(at, _)| at) {
                    distances[unreached.remove(place).1] = distance;
                    if unreached.is_empty() {
                        break;
                    }
                }
            }
        }
        for (at, egg) in unreached {
            distances[egg] = level.terrain().least_moves(origin, at).max(radius + 1);
        }
        distances
    }

    /// Local search: moves one egg at a time to another place in the queue, for as long as that gains anything.
    fn improve(&mut self, from_head: &[u32]) {
        let count = self.queue.len();
        let mut best = self.worth(&self.queue, from_head);
        let mut trial = Vec::new();
        let changes = (0..count).flat_map(|to| (0..count).map(move |from| (from, to))).cycle();
        let mut since_gain = 0;
        for (from, to) in changes.take(TRYING_BUDGET / count) {
            trial.clone_from(&self.queue);
            let egg = trial.remove(from);
            trial.insert(to, egg);
            let worth = self.worth(&trial, from_head);
            since_gain += 1;
            if worth > best {
                best = worth;
                since_gain = 0;
                std::mem::swap(&mut self.queue, &mut trial);
            } else if since_gain >= count * count {
                break;
            }
        }
    }

    /// The points for eating in this order, converted to moves, less the moves that it takes.
    fn worth(&self, queue: &[usize], from_head: &[u32]) -> i64 {
        let (mut later, mut points) = (0, 0);
        for &egg in queue.iter().rev() {
            points += i64::from(self.batch.points(egg, later));
            later |= 1 << egg;
        }
        let legs = queue.windows(2).map(|leg| self.batch.distance(leg[0], leg[1]));
        points / POINTS_PER_VALUE as i64 * MOVES_PER_VALUE
            - legs.chain([from_head[queue[0]]]).map(i64::from).sum::<i64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::fixtures::open_level;

    fn best_worth(order: &Order, queue: &[usize], fixed: usize, from_head: &[u32]) -> i64 {
        let with_next = |place| {
            let mut queue = queue.to_vec();
            queue.swap(fixed, place);
            best_worth(order, &queue, fixed + 1, from_head)
        };
        (fixed..queue.len()).map(with_next).max().unwrap_or_else(|| order.worth(queue, from_head))
    }

    #[test]
    fn the_order_found_is_within_a_few_percent_of_the_best_of_all() {
        let level = open_level(31, 17, 6);
        let (mut found, mut best) = (0, 0);
        for seed in 0..50 {
            let (round, mut order) = (Round::classic(&level, seed), Order::new(&level, None));
            order.update(&round);
            let from_head =
                Order::distances_from(&mut order.flood, round.snake(0).head(), round.eggs(), &level);
            found += order.worth(&order.queue, &from_head);
            best += best_worth(&order, &[0, 1, 2, 3, 4, 5], 0, &from_head);
        }
        assert!(found * 100 >= best * 98, "{found} of {best}");
    }
}

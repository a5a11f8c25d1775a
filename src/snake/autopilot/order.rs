//! The order in which to eat a batch.

use std::cmp::Reverse;

use super::habit::{Habit, moves_round_body};
use crate::grid::Direction;
use crate::grid::flood::Flood;
use crate::level::Level;
use crate::snake::batch_map::{BatchMap, MAX_EGGS, distances_from, to_steps};
use crate::snake::best_orders::BestOrders;
use crate::snake::pay_table::{EggSet, PayTable};
use crate::snake::score::POINTS_PER_VALUE;
use crate::snake::{Egg, Round};

/// The eggs that may be looked at, over all the orders that are tried after an egg is eaten.
const TRYING_BUDGET: usize = 100_000;
/// The number of extra moves that 100 more points are worth.
const MOVES_PER_VALUE: i64 = 30;

/// How the order is decided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Policy {
    /// For a game with no clock, in which points matter much more than moves.
    Patient,
    Habit(Habit),
    /// The order of each batch that earns most points for each move.
    BestOrders,
}

pub(super) struct Order {
    flood: Flood,
    pub(super) policy: Policy,
    /// The batch as it was when measured. The queue refers to eggs by their index in it.
    batch: PayTable,
    best_orders: Option<BestOrders>,
    queue: Vec<usize>,
}

impl Order {
    pub(super) fn new(level: &Level, policy: Policy) -> Self {
        let flood = Flood::new(level.terrain(), level.start(), Direction::Forwards);
        Self { flood, policy, batch: PayTable::default(), best_orders: None, queue: Vec::new() }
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
        let (head, eggs) = (round.snake(0).head(), self.batch.eggs());
        let direct = distances_from(head, eggs, round.level().terrain(), &mut self.flood);
        match self.policy {
            Policy::Habit(habit) => self.sort_by_habit(habit, &moves_round_body(round, eggs, direct), round),
            Policy::BestOrders if eggs.len() <= MAX_EGGS => {
                self.sort_by_best_order(&moves_round_body(round, eggs, direct), round);
            }
            Policy::Patient | Policy::BestOrders => self.improve(&direct),
        }
    }

    fn measure(&mut self, round: &Round) {
        let eggs = round.eggs();
        let distances =
            eggs.iter().map(|egg| distances_from(egg.at(), eggs, round.level().terrain(), &mut self.flood));
        self.batch = PayTable::new(eggs, distances.collect());
        self.best_orders = None;
        // Low values first is a good first guess, as the high eggs stay on the field to raise what the others pay.
        self.queue = (0..eggs.len()).collect();
    }

    /// Puts the eggs that the habit prefers first, and those that the clock puts out of reach last.
    fn sort_by_habit(&mut self, habit: Habit, from_head: &[u32], round: &Round) {
        let left = self.left();
        self.queue.sort_by_key(|&egg| {
            let is_in_reach = round.moves_left().is_none_or(|moves| from_head[egg] <= moves);
            let (value, points) = (self.batch.eggs()[egg].value(), self.batch.points(egg, left));
            Reverse((is_in_reach, habit.preference(value, round.batch_size(), points, from_head[egg])))
        });
    }

    /// Puts the best order first or, if time will be up before its end, the one that earns most until then.
    fn sort_by_best_order(&mut self, from_head: &[u32], round: &Round) {
        let (left, start, eggs) = (self.left(), to_steps(from_head), self.batch.eggs());
        let orders = self.best_orders.get_or_insert_with(|| {
            BestOrders::new(BatchMap::measure(eggs, round.level().terrain(), &mut self.flood), &start)
        });
        let mut tour = orders.tour(left, &start);
        if let Some(limit) = round.moves_left().filter(|&limit| limit < tour.moves) {
            tour = orders.map.richest_tour(left, &start, limit);
        }
        self.queue.sort_by_key(|egg| tour.order.iter().position(|other| other == egg).unwrap_or(MAX_EGGS));
    }

    fn left(&self) -> EggSet {
        self.queue.iter().fold(0, |set, &egg| set | 1 << egg)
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
            let (round, mut order) = (Round::classic(&level, seed), Order::new(&level, Policy::Patient));
            order.update(&round);
            let from_head =
                distances_from(round.snake(0).head(), round.eggs(), level.terrain(), &mut order.flood);
            found += order.worth(&order.queue, &from_head);
            best += best_worth(&order, &[0, 1, 2, 3, 4, 5], 0, &from_head);
        }
        assert!(found * 100 >= best * 98, "{found} of {best}");
    }
}

//! The best order of a batch, which is the one that earns most points for each move.
//!
//! If a move's worth in points is known, dynamic programming over the sets of eggs finds the order that earns most
//! beyond what its moves are worth. That order's own rate is a better guess at the worth, and a few such rounds
//! end at the best rate. This is Dinkelbach's method.

use super::batch_map::{BatchMap, MAX_EGGS, Steps, Tour};
use super::pay_table::{EggSet, members};

/// The best way to go on from any point of a batch, with the body left out.
pub(super) struct BestOrders {
    pub(super) map: BatchMap,
    /// Some points, and the moves that they are worth.
    rate: (i64, i64),
    /// For each set of eggs that are left and each egg in it, the [gain](Self::gain) from its cell on.
    gains: Vec<[i64; MAX_EGGS]>,
}

impl BestOrders {
    /// For a head that is `start` away from the eggs.
    pub(super) fn new(map: BatchMap, start: &Steps) -> Self {
        let all = map.table.all();
        let mut tour = map.tour(all, start, u32::MAX, |_, left, steps| {
            members(left).max_by_key(|&egg| map.points(egg, left) / steps[egg].max(1))
        });
        let mut orders = Self { map, rate: (0, 1), gains: vec![[0; MAX_EGGS]; all as usize + 1] };
        loop {
            orders.solve(tour.points.into(), tour.moves.into());
            if members(all).all(|egg| orders.gain(egg, all, start) <= 0) {
                return orders;
            }
            tour = orders.tour(all, start);
        }
    }

    fn solve(&mut self, points: i64, moves: i64) {
        self.rate = (points, moves);
        for left in 1..=self.map.table.all() {
            for egg in members(left) {
                let rest = left & !(1 << egg);
                let steps = self.map.steps_from(egg, rest);
                let later = members(rest).map(|next| self.gain(next, rest, steps)).max().unwrap_or(0);
                self.gains[left as usize][egg] = i64::from(self.map.points(egg, left)) * moves + later;
            }
        }
    }

    /// What the rest of the batch earns beyond the worth of its moves, if `egg` is next. The unit is arbitrary.
    #[inline]
    fn gain(&self, egg: usize, left: EggSet, steps: &Steps) -> i64 {
        self.gains[left as usize][egg] - i64::from(steps[egg]) * self.rate.0
    }

    /// The best order of the eggs in `left`.
    pub(super) fn tour(&self, left: EggSet, start: &Steps) -> Tour {
        self.map.tour(left, start, u32::MAX, |_, left, steps| self.next_egg(left, steps))
    }

    /// The best egg to take next, if any is left.
    #[inline]
    pub(super) fn next_egg(&self, left: EggSet, steps: &Steps) -> Option<usize> {
        members(left).max_by_key(|&egg| self.gain(egg, left, steps))
    }

    /// The moves that it would cost to take the best of the other eggs before `egg`; `None` if it is the last.
    pub(super) fn lead_of(&self, egg: usize, left: EggSet, steps: &Steps) -> Option<i64> {
        let second = members(left & !(1 << egg)).map(|other| self.gain(other, left, steps)).max()?;
        Some((self.gain(egg, left, steps) - second) / self.rate.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::flood::Flood;
    use crate::grid::{Cell, Direction};
    use crate::random::Random;
    use crate::snake::batch_map::{distances_from, to_steps};
    use crate::snake::fixtures::any_level;
    use crate::snake::{Round, Rules};

    /// The points and moves of every order, each measured afresh with the gates as they are by then.
    fn every_order(round: &Round, map: &BatchMap, from: Cell, left: EggSet) -> Vec<(u32, u32)> {
        let eggs = round.eggs();
        let terrain = round.level().terrain().with_gates_shut(members(left).map(|egg| eggs[egg].value()));
        let steps = distances_from(from, eggs, terrain, &mut Flood::new(terrain, from, Direction::Forwards));
        let starting_with = |egg: usize| {
            let (points, moves) = (map.table.points(egg, left), steps[egg]);
            let later = every_order(round, map, eggs[egg].at(), left & !(1 << egg));
            later.into_iter().map(move |later| (later.0 + points, later.1 + moves))
        };
        if left == 0 { vec![(0, 0)] } else { members(left).flat_map(starting_with).collect() }
    }

    #[test]
    fn no_order_has_a_better_rate_or_more_points() {
        let mut random = Random::new(1);
        for course in 0..100 {
            let level = any_level(&mut random).to_draft().with_eggs(4).check().unwrap();
            let round = Round::new(&level, Rules::sprint(100), course).unwrap();
            let mut flood = Flood::new(level.terrain(), level.start(), Direction::Forwards);
            let map = BatchMap::measure(round.eggs(), level.terrain(), &mut flood);
            let start = to_steps(&distances_from(level.start(), round.eggs(), round.terrain(), &mut flood));
            let all = map.table.all();
            let orders = every_order(&round, &map, level.start(), all);
            let most = orders.iter().map(|&(points, _)| points).max();
            assert_eq!(Some(map.richest_tour(all, &start, u32::MAX).points), most);
            let best = BestOrders::new(map, &start).tour(all, &start);
            assert!(orders.contains(&(best.points, best.moves)));
            assert!(orders.iter().all(|&(points, moves)| points * best.moves <= best.points * moves));
        }
    }
}

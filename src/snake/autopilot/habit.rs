//! The simple rules by which a player might choose the next egg.

use rustc_hash::FxHashSet;

use super::occupancy::Occupancy;
use crate::grid::Direction;
use crate::snake::batch_map::{BatchMap, Steps, Tour};
use crate::snake::best_orders::BestOrders;
use crate::snake::pay_table::members;
use crate::snake::{Egg, Round};

/// The cells that may be visited to measure the way round the body.
const BUDGET: usize = 5000;
/// A player who does not count steps may misjudge a way by this many.
const NEAR_TIE: u32 = 1;

/// A rule for choosing the next egg that looks no further ahead. Medals and puzzles are measured against these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Habit {
    /// Always go for the nearest egg.
    Nearest,
    /// Always go for the egg that pays most now.
    BestPaying,
    /// Always go for the egg that pays most for each step to it.
    BestRate,
    /// Always go for the egg with the lowest number.
    Lowest,
    /// Leave the highest egg for last, and until then go for the nearest.
    NearestHighestLast,
    /// Leave the highest egg for last, and until then go for the one that pays most now.
    BestPayingHighestLast,
    /// Leave the highest egg for last, and until then go for the one that pays most for each step to it.
    BestRateHighestLast,
    /// Go for the highest egg first, which opens its gates, and then always for the nearest.
    NearestHighestFirst,
}

impl Habit {
    /// Every habit.
    pub const ALL: &[Self] = &[
        Self::Nearest,
        Self::BestPaying,
        Self::BestRate,
        Self::Lowest,
        Self::NearestHighestLast,
        Self::BestPayingHighestLast,
        Self::BestRateHighestLast,
        Self::NearestHighestFirst,
    ];
    /// The first four, which treat the highest egg like any other. Drawn courses are measured against only these,
    /// because players have won their medals.
    pub const BASIC: &[Self] = Self::ALL.split_at(4).0;

    /// Its name in what commands print.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Nearest => "nearest",
            Self::BestPaying => "best-paying",
            Self::BestRate => "best-rate",
            Self::Lowest => "lowest",
            Self::NearestHighestLast => "nearest-highest-last",
            Self::BestPayingHighestLast => "best-paying-highest-last",
            Self::BestRateHighestLast => "best-rate-highest-last",
            Self::NearestHighestFirst => "nearest-highest-first",
        }
    }

    /// Plays a whole batch with the body left out. With `luck`, each near tie goes the way of the best order.
    pub(in crate::snake) fn tour(
        self,
        map: &BatchMap,
        start: &Steps,
        limit: u32,
        luck: Option<&BestOrders>,
    ) -> Tour {
        let eggs = map.table.eggs();
        map.tour(map.table.all(), start, limit, |in_reach, left, steps| {
            let best = luck.and_then(|orders| orders.next_egg(left, steps));
            members(in_reach).max_by_key(|&egg| {
                let is_favoured = best == Some(egg);
                let steps = steps[egg].saturating_sub(NEAR_TIE * u32::from(is_favoured));
                let (is_due, first, second) =
                    self.preference(eggs[egg].value(), eggs.len() as u8, map.points(egg, left), steps);
                (is_due, first, is_favoured, second)
            })
        })
    }

    /// A key that is greatest for the egg that the habit prefers. `highest` is the highest value of a whole batch.
    #[inline]
    pub(super) fn preference(self, value: u8, highest: u8, points: u32, steps: u32) -> (bool, i64, i64) {
        let is_due = match self {
            Self::Nearest | Self::BestPaying | Self::BestRate | Self::Lowest => true,
            Self::NearestHighestLast | Self::BestPayingHighestLast | Self::BestRateHighestLast => {
                value != highest
            }
            Self::NearestHighestFirst => value == highest,
        };
        let (points, steps) = (i64::from(points), i64::from(steps.max(1)));
        match self {
            Self::Nearest | Self::NearestHighestLast | Self::NearestHighestFirst => (is_due, -steps, points),
            Self::BestPaying | Self::BestPayingHighestLast => (is_due, points, -steps),
            Self::BestRate | Self::BestRateHighestLast => (is_due, (points << 32) / steps, -steps),
            Self::Lowest => (is_due, -i64::from(value), 0),
        }
    }
}

/// The moves to each of `eggs` with the body in the way, by breadth-first search. `direct` holds the distances
/// with the body left out, which stand as estimates for the eggs that the search does not reach.
pub(super) fn moves_round_body(round: &Round, eggs: &[Egg], direct: Vec<u32>) -> Vec<u32> {
    let occupancy = Occupancy::after(round, &[]);
    let mut found = vec![None; eggs.len()];
    let mut missing = round.eggs().len();
    let mut seen = FxHashSet::default();
    let (mut frontier, mut moves) = (vec![round.snake(0).head()], 0);
    while missing > 0 && !frontier.is_empty() && seen.len() < BUDGET {
        moves += 1;
        let next = frontier.iter().flat_map(|&cell| occupancy.terrain.neighbours(cell, Direction::Forwards));
        frontier = next.filter(|&cell| occupancy.is_free(cell, moves) && seen.insert(cell)).collect();
        for (egg, found) in eggs.iter().zip(&mut found) {
            if found.is_none() && seen.contains(&egg.at()) && round.eggs().contains(egg) {
                *found = Some(moves);
                missing -= 1;
            }
        }
    }
    found.into_iter().zip(direct).map(|(found, direct)| found.unwrap_or(direct.max(moves + 1))).collect()
}

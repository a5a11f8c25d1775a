//! How good a batch would be as the next of a course: what planning gains on it, less what makes it hard to read.
//!
//! Merits are in thousandths of a habit's points for each move.

use arrayvec::ArrayVec;

use super::ground::Ground;
use super::race::{Haul, Racer};
use crate::grid::Cell;
use crate::snake::batch_map::{BatchMap, MAX_EGGS, Steps, Tour};
use crate::snake::best_orders::BestOrders;
use crate::snake::pay_table::{EggSet, members};
use crate::snake::{Egg, Habit, Round};

/// Eggs that are nearer than this both across and down would have their tags collide.
const SPACING: i32 = 3;
/// An egg that falls fewer steps than this from the head leaves no time to react.
const STEPS_TO_REACT: u32 = 4;
/// The best order must be this many moves better than any other.
const CLEAR_LEAD: i64 = 3;
/// A batch drags if its best order takes more moves than this for each egg.
const MOVES_PER_EGG: i64 = 9;
/// The moves that a person loses for each egg. Counting them keeps a batch from winning by being tiny.
const DELAY_PER_EGG: i64 = 2;
/// A habit that has fallen behind on earlier batches need not lose by so much on this one.
const MAX_CREDIT: i64 = 300;

// What each fault costs.
const CROWDED_EGG: i64 = 400;
const STEP_OF_A_NEAR_TIE: i64 = 80;
const DRAGGING_MOVE: i64 = 15;
const SAME_ORDER_AGAIN: i64 = 200;
const SAME_TURN_FOR_THE_HIGHEST: i64 = 40;

/// The places of a batch, as their indices in the [`Ground`].
pub(super) type Batch = ArrayVec<usize, MAX_EGGS>;

#[derive(Clone)]
pub(super) struct Verdict {
    pub(super) batch: Batch,
    /// Its best order.
    pub(super) tour: Tour,
    /// What planning gains with the body left out.
    pub(super) gain: i64,
    pub(super) faults: i64,
}

impl Verdict {
    pub(super) fn merit(&self) -> i64 {
        self.gain - self.faults
    }
}

/// A habit that the batch must beat.
struct Opponent {
    habit: Habit,
    /// Where it ends the batch before, as an index in [`Judge::starts`].
    start: usize,
    credit: i64,
}

pub(super) struct Judge {
    /// The game of the player who finds the best orders.
    round: Round,
    /// Wherever the batch before may end. The first is where its best order does.
    starts: Vec<Cell>,
    opponents: Vec<Opponent>,
    earlier_orders: Vec<Tour>,
}

impl Judge {
    /// `earlier` has the places and the best order of each batch so far, which the racers have played.
    pub(super) fn new(thinker: &Racer, habits: &[Racer], earlier: &[(Vec<Cell>, Tour)]) -> Self {
        let head = thinker.round.snake(0).head();
        let mut starts = vec![head];
        starts.extend(earlier.last().iter().flat_map(|(places, _)| places).filter(|&&place| place != head));
        let lead_over = |racer: &Racer| thinker.haul().over(racer.haul());
        let least_lead = habits.iter().map(lead_over).min().unwrap_or(0);
        let opponent = |racer: &Racer| {
            let distance = |&start: &usize| {
                racer.round.level().torus().distance(starts[start], racer.round.snake(0).head())
            };
            Some(Opponent {
                habit: racer.habit?,
                start: (0..starts.len()).min_by_key(distance)?,
                credit: ((lead_over(racer) - least_lead) * earlier.len() as i64).min(MAX_CREDIT),
            })
        };
        let opponents = habits.iter().filter_map(opponent).collect();
        let earlier_orders = earlier.iter().map(|(_, tour)| tour.clone()).collect();
        Self { round: thinker.round.clone(), starts, opponents, earlier_orders }
    }

    pub(super) fn judge(&self, batch: Batch, ground: &mut Ground) -> Verdict {
        let places: Vec<_> = batch.iter().map(|&place| ground.places()[place]).collect();
        let gated = ground.gated;
        let map = BatchMap::new(&Egg::batch_at(&places), gated, &mut |origin, shut| {
            ground.steps(origin, shut, &batch)
        });
        let starts: Vec<_> = self.starts.iter().map(|&start| ground.steps(start, gated, &batch)).collect();
        let (all, orders) = (map.table.all(), BestOrders::new(map, &starts[0]));

        let by_orders = mean_haul(&starts, 0, &|start| orders.tour(all, start));
        let by_habits = self.opponents.iter().map(|opponent| {
            let tour = |start: &Steps| opponent.habit.tour(&orders.map, start, u32::MAX, Some(&orders));
            Some(mean_haul(&starts, opponent.start, &tour))
        });
        let gain = self.gain(by_orders, 2 * starts.len() as i64, by_habits);

        let tour = orders.tour(all, &starts[0]);
        let faults = CROWDED_EGG * self.crowded_eggs(&places, &starts[0])
            + STEP_OF_A_NEAR_TIE * near_ties(&orders, &tour, &starts[0])
            + DRAGGING_MOVE * (i64::from(tour.moves) - MOVES_PER_EGG * places.len() as i64).max(0)
            + self.sameness(&tour);
        Verdict { batch, tour, gain, faults }
    }

    /// What the best order gains on the habit that does best, given everyone's hauls over so many `plays` of the
    /// batch. A habit that failed has none.
    pub(super) fn gain(
        &self,
        by_orders: Haul,
        plays: i64,
        by_habits: impl Iterator<Item = Option<Haul>>,
    ) -> i64 {
        let delay = plays * DELAY_PER_EGG * i64::from(self.round.batch_size());
        let by_orders = Haul { moves: by_orders.moves + delay, ..by_orders };
        let gains =
            by_habits.zip(&self.opponents).filter_map(|(haul, it)| Some(by_orders.over(haul?) + it.credit));
        gains.min().unwrap_or(0)
    }

    /// Counts the eggs that are too near to each other, to the head or to an egg of the batch before, and those
    /// that the body would displace.
    fn crowded_eggs(&self, places: &[Cell], from_head: &Steps) -> i64 {
        let is_within = |spacing: i32, one: Cell, others: &[Cell]| {
            let offsets = others.iter().map(|&other| self.round.level().torus().displacement(one, other));
            offsets.map(|(dx, dy)| dx.abs().max(dy.abs())).any(|apart| apart < spacing)
        };
        let is_crowded = |&(egg, &place): &(usize, &Cell)| {
            is_within(SPACING, place, &places[..egg])
                || is_within(SPACING - 1, place, &self.starts)
                || from_head[egg] < STEPS_TO_REACT
                || self.round.snake_at(place).is_some()
        };
        places.iter().enumerate().filter(is_crowded).count() as i64
    }

    /// The cost of repeating a trick, which a player could make into a new habit.
    fn sameness(&self, tour: &Tour) -> i64 {
        let turn_of_highest = |tour: &Tour| tour.order.iter().position(|&egg| egg + 1 == tour.order.len());
        let cost = |earlier: &Tour| {
            SAME_ORDER_AGAIN * i64::from(earlier.order == tour.order)
                + SAME_TURN_FOR_THE_HIGHEST * i64::from(turn_of_highest(earlier) == turn_of_highest(tour))
        };
        self.earlier_orders.iter().map(cost).sum()
    }
}

/// The sum of a player's tours from every start, and of as many again from the start that is likeliest.
fn mean_haul(starts: &[Steps], likeliest: usize, tour: &dyn Fn(&Steps) -> Tour) -> Haul {
    let mut haul = Haul::default();
    for (index, start) in starts.iter().enumerate() {
        let (tour, weight) = (tour(start), if index == likeliest { 1 + starts.len() as i64 } else { 1 });
        haul.points += weight * i64::from(tour.points);
        haul.moves += weight * i64::from(tour.moves);
    }
    haul
}

/// The steps by which the choices along the best order fall short of being clear: which egg to take, and which
/// other egg is nearest to it.
fn near_ties(orders: &BestOrders, tour: &Tour, start: &Steps) -> i64 {
    let (mut left, mut steps, mut missing) = (orders.map.table.all(), start, 0);
    for &egg in &tour.order {
        missing += orders.lead_of(egg, left, steps).map_or(0, |lead| (CLEAR_LEAD - lead).max(0));
        left &= !(1 << egg);
        missing += doubt_about_nearest(&orders.map, egg, left);
        steps = orders.map.steps_from(egg, left);
    }
    missing
}

/// The nearest of the `others` is clear if the next is a quarter farther away, and at least two steps.
fn doubt_about_nearest(map: &BatchMap, egg: usize, others: EggSet) -> i64 {
    let mut distances: ArrayVec<_, MAX_EGGS> =
        members(others).map(|other| map.table.distance(egg, other)).collect();
    distances.sort_unstable();
    let [nearest, next, ..] = distances[..] else { return 0 };
    (nearest + nearest.div_ceil(4).max(2)).saturating_sub(next).into()
}

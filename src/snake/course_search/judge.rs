//! How good a batch would be as the next of a course: what planning gains on it, less what makes it hard to read.
//!
//! Merits are in thousandths of a habit's points for each move.

use arrayvec::ArrayVec;

use super::ground::Ground;
use super::race::Haul;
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
const WEIGHT_OF_THE_LIKELIEST_START: i64 = 8;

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
    /// What planning gains with the body left out.
    pub(super) gain: i64,
    pub(super) faults: i64,
}

impl Verdict {
    pub(super) fn merit(&self) -> i64 {
        self.gain - self.faults
    }
}

/// A habit that the batch must beat. It plays with the body left out, and has luck in its near ties.
struct Opponent {
    habit: Habit,
    /// Where it ended the batch before, as an index in [`Judge::starts`].
    start: usize,
    haul: Haul,
    credit: i64,
}

pub(super) struct Judge {
    /// The game of the bot that finds the best orders.
    round: Round,
    /// Wherever the batch before may end, and the index of the cell where its best order does.
    starts: Vec<Cell>,
    start: usize,
    /// What the best orders have earned.
    haul: Haul,
    /// One for each of [`Habit::ALL`].
    opponents: Vec<Opponent>,
    earlier_tours: Vec<Tour>,
}

impl Judge {
    /// The judge of the first batch of a game.
    pub(super) fn new(round: &Round) -> Self {
        let haul = Haul::default();
        let opponents =
            Habit::ALL.iter().map(|&habit| Opponent { habit, start: 0, haul, credit: 0 }).collect();
        let starts = vec![round.snake(0).head()];
        Self { round: round.clone(), starts, start: 0, haul, opponents, earlier_tours: Vec::new() }
    }

    /// Goes on to the batch after `batch`, which the bot has eaten in `round`.
    pub(super) fn pass(&mut self, batch: &Batch, round: &Round, ground: &mut Ground) {
        let (orders, starts) = self.study(batch, ground);
        let tour = orders.tour(orders.map.table.all(), &starts[self.start]);
        self.haul.add(&tour, 1);
        self.start = tour.order[batch.len() - 1];
        self.earlier_tours.push(tour);
        for opponent in &mut self.opponents {
            let tour = opponent.habit.tour(&orders.map, &starts[opponent.start], u32::MAX, Some(&orders));
            opponent.haul.add(&tour, 1);
            opponent.start = tour.order[batch.len() - 1];
        }
        let least_lead = self.opponents.iter().map(|it| self.haul.over(it.haul)).min().unwrap_or(0);
        for opponent in &mut self.opponents {
            let surplus = self.haul.over(opponent.haul) - least_lead;
            opponent.credit = (surplus * self.earlier_tours.len() as i64).min(MAX_CREDIT);
        }
        self.starts = ground.cells_of(batch);
        self.round = round.clone();
    }

    /// The verdict on a batch, unless its merit is below `least`. Most are, and that shows early.
    pub(super) fn judge(&self, batch: Batch, least: i64, ground: &mut Ground) -> Option<Verdict> {
        let (orders, starts) = self.study(&batch, ground);
        let (all, start) = (orders.map.table.all(), &starts[self.start]);
        let tour = orders.tour(all, start);
        let faults = CROWDED_EGG * self.crowded_eggs(&ground.cells_of(&batch), start)
            + STEP_OF_A_NEAR_TIE * near_ties(&orders, &tour, start)
            + DRAGGING_MOVE * (i64::from(tour.moves) - MOVES_PER_EGG * batch.len() as i64).max(0)
            + self.sameness(&tour);

        let by_orders = haul_from_any(&starts, self.start, &|start| orders.tour(all, start));
        let mut gain = i64::MAX;
        for opponent in &self.opponents {
            let tour = |start: &Steps| opponent.habit.tour(&orders.map, start, u32::MAX, Some(&orders));
            gain = gain.min(self.gain_on(
                opponent.habit,
                by_orders,
                haul_from_any(&starts, opponent.start, &tour),
            ));
            if gain - faults < least {
                return None;
            }
        }
        Some(Verdict { batch, gain, faults })
    }

    /// What a person gains on a habit by the best order, given the hauls of both.
    pub(super) fn gain_on(&self, habit: Habit, by_orders: Haul, by_habit: Haul) -> i64 {
        let by_person = Haul { moves: by_orders.moves + DELAY_PER_EGG * by_orders.eggs, ..by_orders };
        let opponent = self.opponents.iter().find(|opponent| opponent.habit == habit);
        by_person.over(by_habit) + opponent.map_or(0, |opponent| opponent.credit)
    }

    /// A batch's best orders, and the steps to its eggs from each start.
    fn study(&self, batch: &Batch, ground: &mut Ground) -> (BestOrders, Vec<Steps>) {
        let (eggs, gated) = (Egg::batch_at(&ground.cells_of(batch)), ground.gated);
        let map = BatchMap::new(&eggs, gated, &mut |origin, shut| ground.steps(origin, shut, batch));
        let starts: Vec<_> = self.starts.iter().map(|&start| ground.steps(start, gated, batch)).collect();
        (BestOrders::new(map, &starts[self.start]), starts)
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
        self.earlier_tours.iter().map(cost).sum()
    }
}

/// The sum of a player's tours from every start, in which the likeliest start counts most.
fn haul_from_any(starts: &[Steps], likeliest: usize, tour: &dyn Fn(&Steps) -> Tour) -> Haul {
    let mut haul = Haul::default();
    for (index, start) in starts.iter().enumerate() {
        haul.add(&tour(start), if index == likeliest { WEIGHT_OF_THE_LIKELIEST_START } else { 1 });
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

//! Predicts the race for the rest of a batch, and finds the order in which a hard rival gains most on the others.
//!
//! Each opponent is assumed to go for the most points for each step. Taking the egg that an opponent wants, or
//! the egg that its payout comes from, lowers its points, so contesting and spoiling need no rules of their own.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::egg_table::{EggDistances, EggTable, MAX_EGGS};
use super::map::UNREACHED;
use crate::snake::MAX_SNAKES;
use crate::snake::pay_table::{EggSet, members};

/// How many choices are tried for the first egg, the second, and so on. After that there is one.
const CHOICES: [usize; 4] = [MAX_EGGS, 3, 2, 2];
/// Points that are this many moves away count half.
const HORIZON: i64 = 40;
/// Values are fixed-point numbers, in which this is one point.
pub(super) const POINT: i64 = 1024;

/// For each egg, the move on which a snake could be there.
type Arrivals = [u32; MAX_EGGS];

#[derive(Clone)]
struct State {
    left: EggSet,
    mine: Arrivals,
    opponents: ArrayVec<Opponent, { MAX_SNAKES - 1 }>,
}

#[derive(Clone, Copy)]
struct Opponent {
    arrivals: Arrivals,
    goal: usize,
}

pub(super) struct Race<'a> {
    pub(super) eggs: &'a EggTable,
    pub(super) moves_left: u32,
}

impl Race<'_> {
    /// The rival's points less the opponents' mean, for its best order, given everyone's distances to the eggs.
    pub(super) fn lead(&self, mine: &EggDistances, theirs: &[EggDistances]) -> i64 {
        let left = self.eggs.all();
        let opponent = |distances: &EggDistances| self.opponent(distances.map(u32::from), left, 0);
        let state =
            State { left, mine: mine.map(u32::from), opponents: theirs.iter().map(opponent).collect() };
        self.best_lead(&state, 0, 0)
    }

    fn best_lead(&self, state: &State, now: u32, depth: usize) -> i64 {
        let mut choices: ArrayVec<_, MAX_EGGS> =
            members(state.left).filter(|&egg| state.mine[egg] < u32::from(UNREACHED)).collect();
        choices.sort_by_key(|&egg| Reverse(self.rate(egg, state.left, state.mine[egg], now)));
        let leads = choices.into_iter().filter_map(|egg| self.lead_by(egg, state.clone(), depth));
        let best = leads.take(CHOICES.get(depth).copied().unwrap_or(1)).max();
        best.unwrap_or_else(|| -self.run_opponents(&mut state.clone(), u32::from(UNREACHED) - 1))
    }

    /// The lead if the rival goes for this egg next; `None` if an opponent gets there first.
    fn lead_by(&self, egg: usize, mut state: State, depth: usize) -> Option<i64> {
        let arrival = state.mine[egg];
        let lost = self.run_opponents(&mut state, arrival);
        if state.left & 1 << egg == 0 {
            return None;
        }
        let gained = self.worth(self.eggs.points(egg, state.left), arrival);
        state.mine = self.arrivals_from(egg, arrival);
        self.remove(egg, &mut state, arrival);
        Some(gained - lost + self.best_lead(&state, arrival, depth + 1))
    }

    /// Lets the opponents eat until this move, and returns the mean of what they gain.
    fn run_opponents(&self, state: &mut State, until: u32) -> i64 {
        let mut gained = 0;
        while state.left != 0 {
            let Some(first) = state.opponents.iter_mut().min_by_key(|it| it.arrivals[it.goal]) else { break };
            let (egg, arrival) = (first.goal, first.arrivals[first.goal]);
            if arrival > until {
                break;
            }
            gained += self.worth(self.eggs.points(egg, state.left), arrival);
            first.arrivals = self.arrivals_from(egg, arrival);
            self.remove(egg, state, arrival);
        }
        gained / state.opponents.len().max(1) as i64
    }

    /// Takes an egg away, and has every opponent choose again.
    fn remove(&self, egg: usize, state: &mut State, now: u32) {
        state.left &= !(1 << egg);
        for opponent in &mut state.opponents {
            // It is now within `to_go` moves of its old goal, which hints at how soon it can be at the others.
            let to_go = opponent.arrivals[opponent.goal].saturating_sub(now);
            let apart = self.eggs.separations_from(opponent.goal);
            for (arrival, &distance) in opponent.arrivals.iter_mut().zip(apart) {
                *arrival = (*arrival).max(now + u32::from(distance).abs_diff(to_go));
            }
            *opponent = self.opponent(opponent.arrivals, state.left, now);
        }
    }

    fn opponent(&self, arrivals: Arrivals, left: EggSet, now: u32) -> Opponent {
        let goal = members(left).max_by_key(|&egg| self.rate(egg, left, arrivals[egg], now));
        Opponent { arrivals, goal: goal.unwrap_or(0) }
    }

    fn arrivals_from(&self, egg: usize, now: u32) -> Arrivals {
        self.eggs.distances_from(egg).map(|distance| now + u32::from(distance))
    }

    /// The points that an egg offers for each move to it.
    fn rate(&self, egg: usize, left: EggSet, arrival: u32, now: u32) -> u32 {
        (self.eggs.points(egg, left) * POINT) as u32 / arrival.saturating_sub(now).max(1)
    }

    /// Points count for less the further off they are, since the prediction gets less sure.
    fn worth(&self, points: i64, arrival: u32) -> i64 {
        if arrival > self.moves_left { 0 } else { points * POINT * HORIZON / (HORIZON + i64::from(arrival)) }
    }
}

//! Compares a sprint with the planner's, batch by batch. On one course, both runs meet the same batches.

use crate::grid::{Cell, Heading};
use crate::snake::{Egg, End, Event, Round};

#[derive(Clone, Copy, Debug)]
pub(super) struct TimedMeal {
    pub(super) egg: Egg,
    pub(super) points: u64,
    tick: u64,
}

/// One run's way through one batch.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    /// The number of moves that were made before it.
    pub(super) first_tick: u64,
    pub(super) start: Cell,
    pub(super) eggs: Vec<Egg>,
    pub(super) moves: Vec<Heading>,
    pub(super) meals: Vec<TimedMeal>,
    pub(super) has_crashed: bool,
}

impl Leg {
    fn starting(round: &Round) -> Self {
        let eggs = round.eggs().to_vec();
        Self {
            first_tick: round.tick(),
            start: round.snake(0).head(),
            eggs,
            moves: Vec::new(),
            meals: Vec::new(),
            has_crashed: false,
        }
    }

    pub(super) fn points(&self) -> u64 {
        self.meals.iter().map(|meal| meal.points).sum()
    }

    fn is_complete(&self) -> bool {
        self.meals.len() == self.eggs.len()
    }

    /// The values of the eggs in the order in which they were eaten.
    pub(super) fn order(&self) -> Vec<u8> {
        self.meals.iter().map(|meal| meal.egg.value()).collect()
    }
}

/// Plays `moves` from the start of a game, and splits the run into a leg for each batch in which it made a move.
fn split(mut round: Round, moves: &[Heading]) -> Vec<Leg> {
    let (mut legs, mut leg) = (Vec::new(), Leg::starting(&round));
    for &heading in moves {
        if round.end().is_some() {
            break;
        }
        let (before, eaten) = (round.score(0), Event::egg_eaten(round.step(&[heading])));
        leg.moves.push(round.snake(0).heading());
        leg.has_crashed = round.end().is_some_and(End::is_crash);
        if let Some(egg) = eaten {
            leg.meals.push(TimedMeal { egg, points: round.score(0) - before, tick: round.tick() });
        }
        if leg.is_complete() {
            legs.push(std::mem::replace(&mut leg, Leg::starting(&round)));
        }
    }
    legs.extend((!leg.moves.is_empty()).then_some(leg));
    legs
}

pub(super) struct Comparison {
    pub(super) player: Vec<Leg>,
    pub(super) planner: Vec<Leg>,
    /// For each of the player's legs, the points that it lost against the planner. A gain is negative.
    pub(super) costs: Vec<i64>,
    pub(super) limit: u64,
}

impl Comparison {
    /// `start` is the sprint at tick 0.
    pub(super) fn new(start: &Round, player: &[Heading], planner: &[Heading]) -> Self {
        let (player, planner) = (split(start.clone(), player), split(start.clone(), planner));
        let limit = start.moves_left().map_or(1, u64::from);
        let planner_total = planner.iter().map(Leg::points).sum::<u64>();
        let costs = player
            .iter()
            .enumerate()
            .map(|(batch, leg)| cost(leg, &planner, batch, planner_total, limit))
            .collect();
        Self { player, planner, costs, limit }
    }

    /// The batch that lost the most points, if any lost some. Of equals, it is the first.
    pub(super) fn costliest(&self) -> Option<usize> {
        let most = self.costs.iter().copied().max().filter(|&cost| cost > 0)?;
        self.costs.iter().position(|&cost| cost == most)
    }
}

/// The points that `leg` lost against the planner's way through the same batch, to the nearest hundred.
///
/// If both finished the batch, that is the difference in points, plus each extra move at the planner's mean rate of
/// scoring. Otherwise it is what the planner scores, from its own start of the batch, in the moves that the player
/// used, less what the player scored. A leg that was not finished counts as using every move that was left.
fn cost(leg: &Leg, planner: &[Leg], batch: usize, planner_total: u64, limit: u64) -> i64 {
    let Some(theirs) = planner.get(batch) else { return -(leg.points() as i64) };
    let expected = if leg.is_complete() && theirs.is_complete() {
        let extra_moves = leg.moves.len() as i64 - theirs.moves.len() as i64;
        theirs.points() as i64 + extra_moves * planner_total as i64 / limit as i64
    } else {
        let moves = if leg.is_complete() { leg.moves.len() as u64 } else { limit - leg.first_tick };
        let meals = planner[batch..].iter().flat_map(|leg| &leg.meals);
        meals.take_while(|meal| meal.tick <= theirs.first_tick + moves).map(|meal| meal.points as i64).sum()
    };
    (expected - leg.points() as i64 + 50).div_euclid(100) * 100
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Mask;
    use crate::level::Draft;
    use crate::snake::{Autopilot, Rules};

    /// A sprint of 120 moves, and a run through it that eats several batches.
    fn sprint() -> (Round, Vec<Heading>) {
        let mut rows = vec!["............"; 9];
        rows[8] = "#...........";
        let level = Draft::new(Mask::from_rows(&rows).unwrap()).with_eggs(3).check().unwrap();
        let start = Round::new(&level, Rules::sprint(120), 4).unwrap();
        let (mut round, mut autopilot, mut moves) = (start.clone(), Autopilot::new(&level), Vec::new());
        while round.end().is_none() {
            moves.push(autopilot.choose(&round));
            round.step(&moves[moves.len() - 1..]);
        }
        (start, moves)
    }

    #[test]
    fn the_legs_add_up_to_the_run_and_the_same_run_costs_nothing() {
        let (mut round, moves) = sprint();
        let comparison = Comparison::new(&round, &moves, &moves);
        moves.iter().for_each(|&heading| _ = round.step(&[heading]));
        assert!(comparison.player.len() > 3);
        assert_eq!(comparison.player.iter().map(Leg::points).sum::<u64>(), round.score(0));
        assert_eq!(comparison.player.iter().flat_map(|leg| leg.moves.clone()).collect::<Vec<_>>(), moves);
        assert!(comparison.costs.iter().all(|&cost| cost == 0));
        assert_eq!(comparison.costliest(), None);
    }

    #[test]
    fn stopping_early_costs_all_that_the_planner_goes_on_to_score() {
        let (start, moves) = sprint();
        let whole = Comparison::new(&start, &moves, &moves);
        let stopped = Comparison::new(&start, &moves[..whole.player[2].first_tick as usize + 1], &moves);
        let rest = whole.player[2..].iter().map(Leg::points).sum::<u64>() - stopped.player[2].points();
        assert_eq!(stopped.costs, [0, 0, rest as i64]);
        assert_eq!(stopped.costliest(), Some(2));
    }

    #[test]
    fn extra_moves_cost_points_at_the_planners_rate() {
        let (start, moves) = sprint();
        let planner = split(start, &moves);
        let mut slower = planner[0].clone();
        slower.moves.extend([Heading::Up; 12]);
        assert_eq!(cost(&slower, &planner, 0, 6000, 120), 600);
        slower.meals[0].points -= 100;
        assert_eq!(cost(&slower, &planner, 0, 6000, 120), 700);
    }
}

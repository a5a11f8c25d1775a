//! A puzzle being played, one move for each key. The window and the terminal share it.

use crate::grid::Heading;
use crate::snake::{Egg, Event, Pilot, Plan, Replay, Round};

/// A move that ate an egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meal {
    pub(crate) egg: Egg,
    /// The egg whose number it paid: the nearest other one, or itself if it was the last.
    pub(crate) paid_by: Egg,
    pub(crate) points: u64,
}

/// The result of trying a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleMove {
    Moved,
    Ate(Meal),
    /// The move would have crashed or reversed, so it was not made.
    Blocked,
    /// The puzzle is solved or over, so only undo and restart do anything.
    Over,
}

#[derive(Clone, Debug)]
pub(crate) struct PuzzlePlay {
    start: Round,
    round: Round,
    solution: Plan,
    /// Each move so far, with the egg that it ate.
    moves: Vec<(Heading, Option<Meal>)>,
}

impl PuzzlePlay {
    /// `start` is a puzzle at its first tick, and `solution` is what the solver found for it.
    pub(crate) fn new(start: Round, solution: Plan) -> Self {
        Self { round: start.clone(), start, solution, moves: Vec::new() }
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    /// The best possible score.
    pub(crate) fn best(&self) -> u64 {
        self.solution.score()
    }

    /// A shortest route to the best score.
    pub(crate) fn solution(&self) -> &Plan {
        &self.solution
    }

    /// Works for a frame's time on what the eggs pay. Returns whether all of it is known.
    pub(crate) fn find_payouts(&mut self) -> bool {
        self.round.work_out_payouts(Round::SEARCH_PER_FRAME)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.round.score(0) >= self.best()
    }

    /// Whether the puzzle is unsolved and no move is possible.
    pub(crate) fn is_stuck(&self) -> bool {
        !self.is_solved() && !Heading::ALL.into_iter().any(|heading| self.can_move(heading))
    }

    pub(crate) fn can_move(&self, heading: Heading) -> bool {
        let snake = self.round.snake(0);
        let is_allowed =
            snake.forced_heading().map_or(heading != snake.heading().opposite(), |way| way == heading);
        self.round.end().is_none() && is_allowed && !snake.is_fatal(heading)
    }

    /// The eggs eaten so far, in order.
    pub(crate) fn meals(&self) -> impl DoubleEndedIterator<Item = Meal> + '_ {
        self.moves.iter().filter_map(|&(_, meal)| meal)
    }

    /// The eggs that the solution eats, in order.
    pub(crate) fn solution_order(&self) -> Vec<Egg> {
        let mut round = self.start.clone();
        self.solution.moves().iter().filter_map(|&heading| Event::egg_eaten(round.step(&[heading]))).collect()
    }

    /// Makes a move. A crash never helps in a puzzle, so a fatal move is refused. On a current, any heading
    /// makes the move that is forced.
    pub(crate) fn step(&mut self, heading: Heading) -> PuzzleMove {
        if self.round.end().is_some() || self.is_solved() {
            return PuzzleMove::Over;
        }
        let heading = self.round.snake(0).forced_heading().unwrap_or(heading);
        if !self.can_move(heading) {
            return PuzzleMove::Blocked;
        }
        let next = self.round.terrain().ahead(self.round.snake(0).head(), heading);
        let meal = self.round.eggs().iter().find(|egg| egg.at() == next).and_then(|&egg| {
            let payout = self.round.payout(egg)?;
            Some(Meal { egg, paid_by: payout.from, points: payout.points })
        });
        self.round.step(&[heading]);
        self.moves.push((heading, meal));
        meal.map_or(PuzzleMove::Moved, PuzzleMove::Ate)
    }

    /// Takes back the last move. Returns false if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        let undone = self.moves.pop();
        self.round = self.start.clone();
        for &(heading, _) in &self.moves {
            self.round.step(&[heading]);
        }
        undone.is_some()
    }

    pub(crate) fn restart(&mut self) {
        self.round = self.start.clone();
        self.moves.clear();
    }

    /// A replay of the moves so far.
    pub(crate) fn replay(&self) -> Replay {
        let mut replay = Replay::for_round(&self.start, self.start.level().speed(), Pilot::Person);
        for &(heading, _) in &self.moves {
            replay.record(heading);
        }
        replay.finish(&self.round);
        replay
    }
}

//! The value of every reachable position, worked out from the rules.

mod forecast;
mod lazy;
mod retrograde;
mod unsolvable;

use std::fmt;

pub use forecast::Forecast;
use forecast::WON;
pub(super) use lazy::LazySolution;
pub(crate) use unsolvable::NoSolution;
pub use unsolvable::Unsolvable;

use super::{Game, Side};

const UNSEEN: i16 = i16::MIN;
/// Marks a position whose moves are being searched, so that a repetition is noticed.
const IN_PROGRESS: i16 = i16::MIN + 1;
const INDEX_LIMIT: usize = 1 << 28;
/// This limit on the plies of a game keeps the recursion within the stack.
const LONGEST_GAME: u32 = 1000;

/// The [`Forecast`] of every position that can be reached from one start.
///
/// ```
/// use glotona::board::{Side, Solution, games::HareAndHounds};
///
/// let start = HareAndHounds::forward();
/// let solution = Solution::of(&start)?;
/// let forecast = solution.forecast(&start).expect("the start is always reached");
/// assert_eq!((forecast.winner(), forecast.plies()), (Some(Side::Second), 13));
/// # Ok::<(), glotona::board::Unsolvable>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    values: Vec<i16>,
    positions: usize,
    /// The depth-first search gives up once `positions` has reached this.
    position_limit: usize,
}

impl Solution {
    /// Solves the game from `start`, visiting each position once.
    ///
    /// # Errors
    ///
    /// Fails if the game has no [index](Game::index), or is too large or too long to solve.
    pub fn of(start: &impl Game) -> Result<Self, Unsolvable> {
        Ok(Self::solve(start)?)
    }

    pub(super) fn solve(start: &impl Game) -> Result<Self, NoSolution> {
        let mut solution = Self::empty();
        solution.extend(start, usize::MAX)?;
        Ok(solution)
    }

    fn empty() -> Self {
        Self { values: Vec::new(), positions: 0, position_limit: 0 }
    }

    /// Solves about `budget` more of the positions that follow from `start`. Returns whether all are solved.
    ///
    /// A game without repetition gets a depth-first search, which needs no memory besides its results. To resume,
    /// it simply starts again, and skips what it has solved. Retrograde analysis ignores the budget.
    pub(super) fn extend(&mut self, start: &impl Game, budget: usize) -> Result<bool, NoSolution> {
        if start.can_repeat() {
            let solved = retrograde::solve(start)?;
            *self = Self { positions: solved.len(), ..Self::empty() };
            for (index, forecast) in solved {
                *self.slot(index)? = forecast.0;
            }
            return Ok(true);
        }
        self.position_limit = self.positions.saturating_add(budget);
        match self.value(start, 0) {
            Ok(_) => Ok(true),
            Err(NoSolution::TooManyPositions) if self.positions >= self.position_limit => Ok(false),
            Err(reason) => Err(reason),
        }
    }

    /// How many positions can be reached, with the start and the finished ones.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The forecast for a position of the same game; `None` if it cannot be reached from the start.
    pub fn forecast(&self, game: &impl Game) -> Option<Forecast> {
        self.at(game.index()?)
    }

    #[inline]
    pub(super) fn at(&self, index: usize) -> Option<Forecast> {
        self.values.get(index).copied().filter(|&value| value > IN_PROGRESS).map(Forecast)
    }

    /// Most positions have been seen before, so this part is kept apart to be inlined.
    #[inline]
    fn value(&mut self, game: &impl Game, depth: u32) -> Result<Forecast, NoSolution> {
        let index = game.index().ok_or(NoSolution::NoIndex)?;
        self.at(index).map_or_else(|| self.explore(game, index, depth), Ok)
    }

    #[inline(never)]
    fn explore(&mut self, game: &impl Game, index: usize, depth: u32) -> Result<Forecast, NoSolution> {
        if depth > LONGEST_GAME {
            return Err(NoSolution::TooLong);
        }
        if std::mem::replace(self.slot(index)?, IN_PROGRESS) == IN_PROGRESS {
            return Err(NoSolution::UndeclaredRepetition);
        }
        let value = match (game.outcome(), game.turn()) {
            (Some(outcome), _) => Ok(Forecast::of_outcome(outcome).0),
            // The search starts one ply beyond a loss, so a side with no move ends up with an immediate loss.
            (None, Side::First) => self.best_value(game, depth, -WON - 1, i16::max),
            (None, Side::Second) => self.best_value(game, depth, WON + 1, i16::min),
        };
        // A resumed search comes down this path again, and must not take it for a repetition.
        let value = value.inspect_err(|_| self.values[index] = UNSEEN)?;
        self.values[index] = value;
        self.positions += 1;
        if self.positions < self.position_limit {
            Ok(Forecast(value))
        } else {
            Err(NoSolution::TooManyPositions)
        }
    }

    /// Returns the place for a position's value, and grows the table to reach it.
    #[inline]
    fn slot(&mut self, index: usize) -> Result<&mut i16, NoSolution> {
        if index >= self.values.len() {
            if index >= INDEX_LIMIT {
                return Err(NoSolution::TooManyPositions);
            }
            self.values.resize(index + 1, UNSEEN);
        }
        Ok(&mut self.values[index])
    }

    /// This is compiled once for each side, so the innermost loop never tests whose turn it is.
    #[inline]
    fn best_value(
        &mut self,
        game: &impl Game,
        depth: u32,
        mut best: i16,
        better: impl Fn(i16, i16) -> i16,
    ) -> Result<i16, NoSolution> {
        for legal in game.moves() {
            best = better(best, self.value(&game.after(legal), depth + 1)?.0);
        }
        Ok(Forecast(best).one_ply_earlier().0)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("positions", &self.positions).finish_non_exhaustive()
    }
}

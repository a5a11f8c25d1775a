//! The value of every reachable position, worked out from the rules.

use std::fmt;

use super::{Game, Side};

/// A win for the first side, here and now. Each ply of distance takes a value one nearer to 0, a draw.
const WON: i16 = 30_000;
const UNSEEN: i16 = i16::MIN;
const INDEX_LIMIT: usize = 1 << 28;
/// Bounds the recursion. Positions that repeat run into it too.
const LONGEST_GAME: u32 = 1000;

/// How a position ends with best play: the winner hurries, and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast(i16);

impl Forecast {
    /// Who wins; `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.sign() == self.0.signum())
    }

    /// The moves left until the win, counting both sides'; 0 for a draw.
    pub fn plies(self) -> u32 {
        if self.0 == 0 { 0 } else { WON.abs_diff(self.0.abs()).into() }
    }

    /// "wins in 7", "loses in 4" or "draws", as `side` sees it.
    pub(crate) fn told_to(self, side: Side) -> String {
        match self.winner() {
            Some(winner) if winner == side => format!("wins in {}", self.plies()),
            Some(_) => format!("loses in {}", self.plies()),
            None => "draws".to_owned(),
        }
    }

    /// Higher is better for `side`, and the sign tells a win from a draw or a loss.
    pub(crate) fn worth_to(self, side: Side) -> i16 {
        self.0 * side.sign()
    }

    pub(super) fn one_ply_earlier(self) -> Self {
        Self(self.0 - self.0.signum())
    }
}

/// Why a game has no [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The game has not opted in with [`Game::index`], or an index is too large.
    #[error("the game is too large to solve")]
    TooLarge,
    /// Positions repeat, or a game can last for more than 1,000 plies.
    #[error("the game can go on for too long to solve")]
    Endless,
}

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
}

impl Solution {
    /// Solves the game from `start`, visiting each position once.
    pub fn of(start: &impl Game) -> Result<Self, Unsolvable> {
        let mut solution = Self { values: Vec::new(), positions: 0 };
        solution.value(start, 0)?;
        Ok(solution)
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
        self.values.get(index).copied().filter(|&value| value != UNSEEN).map(Forecast)
    }

    /// Most positions have been seen before, so this part is kept apart to be inlined.
    #[inline]
    fn value(&mut self, game: &impl Game, depth: u32) -> Result<Forecast, Unsolvable> {
        let index = game.index().ok_or(Unsolvable::TooLarge)?;
        self.at(index).map_or_else(|| self.explore(game, index, depth), Ok)
    }

    #[inline(never)]
    fn explore(&mut self, game: &impl Game, index: usize, depth: u32) -> Result<Forecast, Unsolvable> {
        if depth > LONGEST_GAME {
            return Err(Unsolvable::Endless);
        }
        if index >= INDEX_LIMIT {
            return Err(Unsolvable::TooLarge);
        }
        let value = match (game.outcome(), game.turn()) {
            (Some(outcome), _) => outcome.winner().map_or(0, |winner| WON * winner.sign()),
            // Each side starts from one ply past losing, which is what a side with no move is left with.
            (None, Side::First) => self.best_move(game, depth, -WON - 1, i16::max)?,
            (None, Side::Second) => self.best_move(game, depth, WON + 1, i16::min)?,
        };
        if index >= self.values.len() {
            self.values.resize(index + 1, UNSEEN);
        }
        self.values[index] = value;
        self.positions += 1;
        Ok(Forecast(value))
    }

    /// Compiled once for each side, which leaves no test of the turn in the innermost loop.
    #[inline]
    fn best_move(
        &mut self,
        game: &impl Game,
        depth: u32,
        mut best: i16,
        better: impl Fn(i16, i16) -> i16,
    ) -> Result<i16, Unsolvable> {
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

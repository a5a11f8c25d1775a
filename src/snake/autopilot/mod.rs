//! The computer player. It looks at the level, the snake and the eggs, and never at the generator.

mod escape;
mod filler;
mod forager;
mod guide;
mod lanes;
mod order;
mod outlook;
mod prospects;
mod route;
mod ways;

use std::collections::VecDeque;
use std::fmt;

use self::forager::Forager;
use self::lanes::Lanes;
use self::order::Order;
use super::{End, Game};
use crate::grid::{Cell, Heading};
use crate::level::Level;

/// After this many moves for each free cell without an egg, the autopilot is stuck.
const PATIENCE: u64 = 4;

/// Why the autopilot stopped playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The game is over.
    Ended(End),
    /// It went four times the level's free cells in moves without an egg.
    Stuck,
    /// It made as many moves as it was allowed.
    Limit,
}

impl Stop {
    /// The ending's [name](End::name), `stuck` or `limit`, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ended(end) => end.name(),
            Self::Stuck => "stuck",
            Self::Limit => "limit",
        }
    }
}

/// Plays any level, with a bounded amount of work for each move. The same game always gets the same moves.
///
/// ```
/// use glotona::grid::Mask;
/// use glotona::level::Draft;
/// use glotona::snake::{Autopilot, End, Game, Stop};
///
/// let level = Draft::new(Mask::from_rows(&["......"; 4]).unwrap()).check()?;
/// let mut game = Game::new(&level, 1);
/// let stop = Autopilot::new(&level).play(&mut game, 10_000, |_heading| {});
/// assert_eq!((stop, game.length()), (Stop::Ended(End::Full), 24));
/// # Ok::<(), glotona::level::Invalid>(())
/// ```
pub struct Autopilot {
    level: Level,
    order: Order,
    lanes: Option<Lanes>,
    forager: Forager,
    /// The cells to go through next.
    plan: VecDeque<Cell>,
    /// The tick and the head that the last choice leads to.
    expected: Option<(u64, Cell)>,
    /// The snake's length, and the tick at which it was first seen.
    last_meal: (usize, u64),
}

impl Autopilot {
    /// An autopilot for games of this level.
    pub fn new(level: &Level) -> Self {
        Self {
            level: level.clone(),
            order: Order::new(level),
            lanes: Lanes::of(level),
            forager: Forager::new(),
            plan: VecDeque::new(),
            expected: None,
            last_meal: (0, 0),
        }
    }

    /// The heading for the next move. It can take a game over at any point.
    pub fn choose(&mut self, game: &Game) -> Heading {
        if game.end().is_some() {
            return game.heading();
        }
        if self.expected != Some((game.tick(), game.head())) {
            self.take_over(game);
        }
        if self.last_meal.0 != game.length() {
            self.last_meal = (game.length(), game.tick());
            self.plan.clear();
            self.order.update(game);
        }
        if self.plan.is_empty() {
            let on_lanes =
                self.lanes.as_ref().and_then(|lanes| filler::plan(lanes, game, self.order.first().at()));
            self.plan = on_lanes.unwrap_or_else(|| self.forager.plan(game, &mut self.order)).into();
        }
        let torus = game.level().torus();
        let next = self.plan.pop_front().and_then(|next| torus.heading_between(game.head(), next));
        let heading = next.unwrap_or(game.heading());
        self.expected = Some((game.tick() + 1, torus.step(game.head(), heading)));
        heading
    }

    fn take_over(&mut self, game: &Game) {
        if self.expected.is_some() || self.level != *game.level() {
            *self = Self::new(game.level());
        }
    }

    /// Whether it has steered this game for so long without an egg that it should give up.
    pub fn is_stuck(&self, game: &Game) -> bool {
        let (length, since) = self.last_meal;
        let hungry_for = game.tick().saturating_sub(since);
        length == game.length() && hungry_for >= PATIENCE * game.level().free_cells() as u64
    }

    /// Plays until the game ends, it is stuck or the tick is `max_ticks`, and tells `on_move` of each move.
    pub fn play(&mut self, game: &mut Game, max_ticks: u64, mut on_move: impl FnMut(Heading)) -> Stop {
        while game.end().is_none() && game.tick() < max_ticks {
            let heading = self.choose(game);
            game.step(heading);
            on_move(heading);
            if game.end().is_none() && self.is_stuck(game) {
                return Stop::Stuck;
            }
        }
        game.end().map_or(Stop::Limit, Stop::Ended)
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").field("level", &self.level.name()).finish_non_exhaustive()
    }
}

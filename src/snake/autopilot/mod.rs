//! The computer player of the classic mode. It looks at the level, the snake and the eggs, and never at the
//! random generator.
//!
//! `order` chooses the next egg. On a floor made of 2 x 2 blocks, `lane_planner` finds the path to it;
//! everywhere else `safe_planner` does.

mod beam_search;
mod distance_map;
mod egg_distance;
mod escape;
mod habit;
mod lane_planner;
mod lanes;
mod occupancy;
mod order;
mod person;
mod route;
mod safe_planner;

use std::borrow::BorrowMut;
use std::collections::VecDeque;
use std::fmt;

pub use self::habit::Habit;
use self::lanes::Lanes;
use self::order::{Order, Policy};
use self::person::Person;
use self::safe_planner::SafePlanner;
use super::{End, Round};
use crate::grid::{Cell, Heading};
use crate::level::Level;

/// After this many moves for each free cell without an egg, the autopilot is stuck.
const STUCK_MOVES_PER_CELL: u64 = 4;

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
/// let stop = Autopilot::new(&level).play(&mut game, 10_000, |_| {});
/// assert_eq!((stop, game.length()), (Stop::Ended(End::Full), 24));
/// # Ok::<(), glotona::level::Invalid>(())
/// ```
pub struct Autopilot {
    level: Level,
    person: Option<Person>,
    order: Order,
    lanes: Option<Lanes>,
    safe_planner: SafePlanner,
    /// The cells to go through next.
    plan: VecDeque<Cell>,
    /// The tick and the head that the last choice leads to.
    expected: Option<(u64, Cell)>,
    /// The snake's length at the last choice.
    length: usize,
    /// The tick on which the snake was first seen at that length.
    grew_at: u64,
}

impl Autopilot {
    /// An autopilot for games of this level.
    pub fn new(level: &Level) -> Self {
        Self::with_policy(level, Policy::Patient)
    }

    /// An autopilot that chooses each egg by a habit, and takes the shortest path to it that is safe. It passes
    /// over eggs that it cannot reach before time is up.
    ///
    /// ```
    /// use glotona::snake::{Autopilot, Game, Habit};
    /// use glotona::source::Source;
    ///
    /// let level = Source::campaign().level(0)?;
    /// for habit in [Habit::Nearest, Habit::BestPaying, Habit::BestRate, Habit::Lowest] {
    ///     let mut game = Game::new(&level, 1);
    ///     Autopilot::with_habit(&level, habit).play(&mut game, 100, |_| {});
    ///     assert!(game.score() > 0);
    /// }
    /// # Ok::<(), glotona::source::Error>(())
    /// ```
    pub fn with_habit(level: &Level, habit: Habit) -> Self {
        Self::with_policy(level, Policy::Habit(habit))
    }

    /// An autopilot that thinks about one batch at a time, and eats it in the order that earns most points for each
    /// move. It steers as a habit does. A batch of more than eight eggs gets the order of [`new`](Self::new).
    pub fn with_best_orders(level: &Level) -> Self {
        Self::with_policy(level, Policy::BestOrders)
    }

    pub(super) fn with_habit_or_best_orders(level: &Level, habit: Option<Habit>) -> Self {
        Self::with_policy(level, habit.map_or(Policy::BestOrders, Policy::Habit))
    }

    /// Gives it a person's delays, at the level's speed: it goes straight on for 0.5 s after a batch falls and for
    /// 0.15 s after any other bite, and one turn in ten comes a move late. These cost moves, but never its life.
    ///
    /// ```
    /// use glotona::snake::{Autopilot, Game, Rules};
    /// use glotona::source::Source;
    ///
    /// let level = Source::campaign().level(7)?;
    /// let mut game = Game::with_rules(&level, Rules::sprint(100), level.course())?;
    /// Autopilot::with_best_orders(&level).like_a_person(1).play(&mut game, 100, |_| {});
    /// assert!(game.score() > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn like_a_person(self, seed: u64) -> Self {
        Self { person: Some(Person::new(seed)), ..self }
    }

    fn with_policy(level: &Level, policy: Policy) -> Self {
        Self {
            level: level.clone(),
            person: None,
            order: Order::new(level, policy),
            // Keeping to the lanes is safe, but takes more moves.
            lanes: (policy == Policy::Patient).then(|| Lanes::of(level)).flatten(),
            safe_planner: SafePlanner::new(),
            plan: VecDeque::new(),
            expected: None,
            length: 0,
            grew_at: 0,
        }
    }

    /// The heading for the next move of the first snake. It can take a game over at any point.
    pub fn choose(&mut self, round: &Round) -> Heading {
        // In versus, the snake may be off the field.
        if round.end().is_some() || !round.snake(0).is_on_field() {
            return round.snake(0).heading();
        }
        if self.expected != Some((round.tick(), round.snake(0).head())) {
            self.take_over(round);
        }
        let is_late = self.person.as_mut().is_some_and(|person| person.is_late(round));
        let heading = if is_late && self.drift(round) { round.snake(0).heading() } else { self.steer(round) };
        self.expected = Some((round.tick() + 1, round.terrain().ahead(round.snake(0).head(), heading)));
        heading
    }

    fn steer(&mut self, round: &Round) -> Heading {
        if self.length != round.snake(0).length() {
            self.length = round.snake(0).length();
            self.grew_at = round.tick();
            self.plan.clear();
            self.order.update(round);
        }
        if self.plan.is_empty() {
            let on_lanes = self
                .lanes
                .as_ref()
                .and_then(|lanes| lane_planner::plan(lanes, round, self.order.first().at()));
            self.plan = on_lanes.unwrap_or_else(|| self.safe_planner.plan(round, &mut self.order)).into();
        }
        let (terrain, head) = (round.terrain(), round.snake(0).head());
        let next = self.plan.pop_front().and_then(|next| terrain.heading_between(head, next));
        let heading = next.or(terrain.current(head)).unwrap_or(round.snake(0).heading());
        let straight_on = round.snake(0).heading();
        let is_mistimed = heading != straight_on && self.person.as_mut().is_some_and(Person::mistimes_turn);
        if is_mistimed && self.drift(round) { straight_on } else { heading }
    }

    /// Gives up the plan in order to go straight on, if that leads safely over empty floor. A person sees anything
    /// else coming.
    fn drift(&mut self, round: &Round) -> bool {
        let (level, snake) = (round.level(), round.snake(0));
        let ahead = level.torus().step(snake.head(), snake.heading());
        let is_empty = !level.obstacles().contains(ahead)
            && round.snake_at(ahead).is_none()
            && round.eggs().iter().all(|egg| egg.at() != ahead);
        let drifts =
            is_empty && snake.forced_heading().is_none() && self.safe_planner.is_safe(round, &[ahead]);
        if drifts {
            self.plan.clear();
        }
        drifts
    }

    /// Forgets everything that was worked out for another position or another level.
    fn take_over(&mut self, round: &Round) {
        if self.expected.is_some() || self.level != *round.level() {
            *self =
                Self { person: self.person.take(), ..Self::with_policy(round.level(), self.order.policy) };
        }
    }

    /// Whether it has steered this game for so long without an egg that it should give up.
    pub fn is_stuck(&self, round: &Round) -> bool {
        let moves_without_egg = round.tick().saturating_sub(self.grew_at);
        self.length == round.snake(0).length()
            && moves_without_egg >= STUCK_MOVES_PER_CELL * round.level().free_cells() as u64
    }

    /// Plays until the game ends, it is stuck or the tick is `max_ticks`, and calls `on_move` after each move.
    /// `played` is a [`Game`](super::Game) or a [`Round`].
    pub fn play<R: BorrowMut<Round>>(
        &mut self,
        played: &mut R,
        max_ticks: u64,
        mut on_move: impl FnMut(&R),
    ) -> Stop {
        loop {
            let round: &mut Round = played.borrow_mut();
            if round.end().is_some() || round.tick() >= max_ticks {
                return round.end().map_or(Stop::Limit, Stop::Ended);
            }
            round.step(&[self.choose(round)]);
            let is_stuck = round.end().is_none() && self.is_stuck(round);
            on_move(played);
            if is_stuck {
                return Stop::Stuck;
            }
        }
    }
}

impl fmt::Debug for Autopilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Autopilot").field("level", &self.level.name()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Mask, Torus};
    use crate::level::Draft;
    use crate::random::Random;
    use crate::snake::fixtures::{draft_with_features, open_level, scattered_level};

    #[test]
    fn it_survives_and_grows_on_levels_without_dead_ends() {
        let mut random = Random::new(1);
        let (mut games, mut deaths, mut half_filled) = (0, 0, 0);
        while games < 60 {
            let mut draft = scattered_level(&mut random).to_draft();
            draft.fill_dead_ends();
            let Ok(level) = Draft::new(draft.obstacles).with_eggs(draft.eggs).check() else { continue };
            let mut round = Round::classic(&level, games);
            let stop = Autopilot::new(&level).play(&mut round, 10_000, |_| {});
            deaths += u64::from(matches!(stop, Stop::Ended(End::Wall | End::Bite)));
            half_filled += u64::from(2 * round.snake(0).length() >= level.free_cells());
            games += 1;
        }
        assert!(deaths <= 3 && half_filled >= 45, "{deaths} deaths, {half_filled} half filled");
    }

    #[test]
    fn it_survives_and_grows_among_warps_currents_and_gates() {
        let mut random = Random::new(1);
        let (mut games, mut deaths, mut grown) = (0, 0, 0);
        while games < 60 {
            let mut draft = draft_with_features(&mut random);
            draft.fill_dead_ends();
            let Ok(level) = draft.check() else { continue };
            let mut round = Round::classic(&level, games);
            let stop = Autopilot::new(&level).play(&mut round, 3000, |_| {});
            let has_grown = 3 * round.snake(0).length() >= level.free_cells();
            deaths += u64::from(!has_grown && matches!(stop, Stop::Ended(End::Wall | End::Bite)));
            grown += u64::from(has_grown);
            games += 1;
        }
        assert!(deaths <= 3 && grown >= 50, "{deaths} early deaths, {grown} filled a third");
    }

    #[test]
    fn it_fills_any_floor_of_blocks_from_any_start() {
        let mut random = Random::new(2);
        for seed in 0..150 {
            let blocks = scattered_level(&mut random);
            let (width, height) = (blocks.torus().width(), blocks.torus().height());
            let torus = Torus::new(2 * width, 2 * height).unwrap();
            if width * height > 50 {
                continue;
            }
            let offset = (random.below(2) as i32, random.below(2) as i32);
            let obstacles = Mask::from_fn(torus, |cell| {
                let cell = torus.shift(cell, offset);
                blocks.obstacles().contains(Cell::new(cell.x() / 2, cell.y() / 2))
            });
            let level = Draft::new(obstacles).with_eggs(blocks.eggs()).check().unwrap();
            let stop = Autopilot::new(&level).play(&mut Round::classic(&level, seed), 100_000, |_| {});
            assert_eq!(stop, Stop::Ended(End::Full), "seed {seed}\n{}", level.obstacles());
        }
    }

    #[test]
    fn it_takes_over_a_snake_that_is_off_the_lanes_or_on_another_level() {
        let level = open_level(10, 10, 3);
        let mut autopilot = Autopilot::new(&open_level(5, 7, 1));
        for seed in 0..20 {
            let staircase = [Heading::Right, Heading::Down].repeat(5);
            let mut round = Round::with_snake(&level, seed, Cell::new(0, 0), &staircase[..9]).unwrap();
            assert_eq!(autopilot.play(&mut round, 200, |_| {}), Stop::Limit);
            assert!(round.snake(0).length() > 20);
        }
    }
}

//! A round with a single snake. It adds no rule of its own.

use std::fmt;

use super::{Egg, End, Event, Mode, Payout, Round, Rules, Snake};
use crate::grid::{Cell, Heading};
use crate::level::{Code, Level, Problem};

/// What happened on a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    eaten: Option<Egg>,
    end: Option<End>,
}

impl Step {
    /// The egg that the move ate.
    #[inline]
    pub fn eaten(self) -> Option<Egg> {
        self.eaten
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn end(self) -> Option<End> {
        self.end
    }
}

/// A game of Snake. A move that eats nothing takes the same time on any level and at any length.
#[derive(Clone)]
pub struct Game {
    round: Round,
}

impl Game {
    /// A classic game at tick 0, with its first batch of eggs laid.
    pub fn new(level: &Level, seed: u64) -> Self {
        Self::with_rules(level, Rules::CLASSIC, seed).expect("every level can be played in the classic mode")
    }

    /// A classic game, a sprint or a puzzle at tick 0. In a sprint the seed is the course's number.
    ///
    /// # Errors
    ///
    /// Those of [`Round::new`], and rules that are for several snakes.
    pub fn with_rules(level: &Level, rules: Rules, seed: u64) -> Result<Self, Problem> {
        if rules.mode() == Mode::Versus {
            return Err(Problem::new(
                Code::BadRules,
                "a `Game` has only one snake",
                "Use `Round` for versus.",
            ));
        }
        Round::new(level, rules, seed).map(Self::from_round)
    }

    /// See [`Round::with_snake`].
    pub(crate) fn with_snake(level: &Level, seed: u64, tail: Cell, moves: &[Heading]) -> Option<Self> {
        Round::with_snake(level, seed, tail, moves).map(Self::from_round)
    }

    /// A round, as its first snake sees it.
    pub(crate) fn from_round(round: Round) -> Self {
        Self { round }
    }

    /// Makes one move. The command opposite to the heading goes straight on. Once the game is over,
    /// nothing changes.
    #[inline(always)]
    pub fn step(&mut self, command: Heading) -> Step {
        let eaten = self.round.step(&[command]).iter().find_map(|event| match *event {
            Event::Ate { snake: 0, egg } => Some(egg),
            _ => None,
        });
        Step { eaten, end: self.end() }
    }

    /// The round that this game is a view of.
    #[inline]
    pub fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// Whether this command would end the game in a wall or in the body.
    #[inline]
    pub fn is_fatal(&self, command: Heading) -> bool {
        self.snake().is_fatal(command)
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        self.round.level()
    }

    /// The mode and its settings.
    pub fn rules(&self) -> Rules {
        self.round.rules()
    }

    /// The seed that decides where eggs fall.
    pub fn seed(&self) -> u64 {
        self.round.seed()
    }

    /// How many moves have been made. A fatal one counts.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.round.tick()
    }

    /// How many moves remain before time is up; `None` if there is no limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.round.moves_left()
    }

    /// Where the head is.
    #[inline]
    pub fn head(&self) -> Cell {
        self.snake().head()
    }

    /// Where the tail is.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.snake().tail()
    }

    /// The way that the snake last moved or, after a crash, tried to.
    #[inline]
    pub fn heading(&self) -> Heading {
        self.snake().heading()
    }

    /// How many cells the snake covers.
    #[inline]
    pub fn length(&self) -> usize {
        self.snake().length()
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.snake().body()
    }

    /// Whether the snake covers `cell`.
    #[inline]
    pub fn is_snake(&self, cell: Cell) -> bool {
        self.round.snake_at(cell).is_some()
    }

    /// The eggs that are left, by rising value.
    #[inline]
    pub fn eggs(&self) -> &[Egg] {
        self.round.eggs()
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.round.end()
    }

    /// The exact score. It may have to search the level for eggs eaten since it was last asked.
    pub fn score(&self) -> u64 {
        self.round.score(0)
    }

    /// What `egg` would score if it were eaten now; `None` if it is not among [`eggs`](Self::eggs).
    /// It may have to search the level, and keeps the answer.
    pub fn payout(&self, egg: Egg) -> Option<Payout> {
        self.round.payout(egg)
    }

    /// See [`Round::known_score`].
    pub(crate) fn known_score(&self) -> (u64, bool) {
        self.round.known_score(0)
    }

    /// See [`Round::search`].
    pub(crate) fn search(&mut self, budget: usize) -> bool {
        self.round.search(budget)
    }

    #[inline]
    fn snake(&self) -> Snake<'_> {
        self.round.snake(0)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("level", &self.level().name())
            .field("seed", &self.seed())
            .field("tick", &self.tick())
            .field("head", &self.head())
            .field("length", &self.length())
            .field("eggs", &self.eggs())
            .field("end", &self.end())
            .finish_non_exhaustive()
    }
}

//! A game, one move at a time.

use std::fmt;

use super::body::Body;
use super::field::{Content, Field, Segment};
use super::score::SharedScoreCache;
use super::slots::Slot;
use super::{Egg, Payout, eggs};
use crate::grid::{Cell, Heading};
use crate::level::Level;
use crate::random::Random;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum End {
    /// The head ran into an obstacle.
    Wall,
    /// The head ran into the body.
    Bite,
    /// No cell is left for an egg: a perfect game.
    Full,
}

impl End {
    /// `wall`, `self` or `full`, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Bite => "self",
            Self::Full => "full",
        }
    }
}

/// What a move brought about.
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

#[derive(Clone)]
struct Snake {
    head: Slot,
    body: Body,
    heading: Heading,
    /// The cell that the tail left on the last move, and what it held.
    vacated: (Slot, Content),
}

impl Snake {
    #[inline]
    fn tail(&self) -> Slot {
        self.body.get(0)
    }

    #[inline]
    fn steered(&self, command: Heading) -> Heading {
        if command == self.heading.opposite() { self.heading } else { command }
    }
}

/// A game of Snake. A move that eats nothing takes the same time on any level and at any length.
#[derive(Clone)]
pub struct Game {
    level: Level,
    seed: u64,
    random: Random,
    field: Field,
    snake: Snake,
    eggs: Vec<Egg>,
    score_cache: SharedScoreCache,
    tick: u64,
    end: Option<End>,
}

impl Game {
    /// A budget for [`search`](Self::search) that takes a millisecond or two.
    pub(crate) const SEARCH_PER_FRAME: usize = 100_000;

    /// A game at tick 0, with its first batch of eggs laid.
    pub fn new(level: &Level, seed: u64) -> Self {
        let tail = level.torus().step(level.start(), level.heading().opposite());
        Self::with_snake(level, seed, tail, [level.heading()]).expect("a level's start is on its floor")
    }

    /// A game whose snake was laid out from `tail` by these moves; `None` if there are none or one is blocked.
    pub(crate) fn with_snake(
        level: &Level,
        seed: u64,
        tail: Cell,
        moves: impl IntoIterator<Item = Heading>,
    ) -> Option<Self> {
        let mut field = Field::new(level.obstacles());
        let slots = field.slots.clone();
        let tail = level.torus().contains(tail).then(|| slots.of(tail))?;
        let mut occupy = |slot, content| (field.at(slot) == Content::OPEN).then(|| field.fill(slot, content));
        let mut moves = moves.into_iter();
        let mut heading = moves.next()?;
        occupy(tail, Content::body(heading, heading))?;
        let (mut head, mut body) = (slots.step(tail, heading), Body::new(tail));
        for next in moves {
            occupy(head, Content::body(heading, next))?;
            body.grow(head);
            (head, heading) = (slots.step(head, next), next);
        }
        occupy(head, Content::head(heading))?;
        let mut game = Self {
            level: level.clone(),
            seed,
            random: Random::new(seed),
            field,
            snake: Snake { head, body, heading, vacated: (tail, Content::OPEN) },
            eggs: Vec::new(),
            score_cache: SharedScoreCache::default(),
            tick: 0,
            end: None,
        };
        game.lay_batch();
        Some(game)
    }

    /// Makes one move. The command opposite to the heading goes straight on. Once the game is over,
    /// nothing changes.
    #[inline(always)]
    pub fn step(&mut self, command: Heading) -> Step {
        if self.end.is_some() {
            return Step { eaten: None, end: self.end };
        }
        self.tick += 1;
        let heading = self.snake.steered(command);
        let next = self.field.slots.step(self.snake.head, heading);
        if self.field.at(next) != Content::OPEN && next != self.snake.tail() {
            return self.run_into(next, heading);
        }
        let tail = self.snake.body.slide(self.snake.head);
        self.snake.vacated = (tail, self.field.clear(tail));
        self.field.fill(next, Content::head(heading));
        self.move_head(next, heading);
        Step::default()
    }

    #[inline(always)]
    fn move_head(&mut self, next: Slot, heading: Heading) {
        let snake = &mut self.snake;
        self.field.replace(snake.head, Content::body(snake.heading, heading));
        (snake.head, snake.heading) = (next, heading);
    }

    /// The moves on which the tail stays: a meal, or a crash.
    #[cold]
    fn run_into(&mut self, next: Slot, heading: Heading) -> Step {
        self.snake.vacated.1 = Content::OPEN;
        let Some(place) = self.eggs.iter().position(|egg| self.field.slots.of(egg.at()) == next) else {
            self.snake.heading = heading;
            self.end = Some(if self.field.at(next) == Content::WALL { End::Wall } else { End::Bite });
            return Step { eaten: None, end: self.end };
        };
        self.snake.body.grow(self.snake.head);
        self.field.replace(next, Content::head(heading));
        self.move_head(next, heading);
        let egg = self.eggs.remove(place);
        self.score_cache.get_mut().eat(egg, &self.eggs, self.level.obstacles());
        if self.eggs.is_empty() {
            self.lay_batch();
        }
        Step { eaten: Some(egg), end: self.end }
    }

    fn lay_batch(&mut self) {
        let open = (self.level.free_cells() - self.length()) as u32;
        self.eggs.extend(eggs::lay(&mut self.field, &mut self.random, self.level.eggs(), open));
        self.score_cache.get_mut().open_batch(&self.eggs);
        self.end = self.eggs.is_empty().then_some(End::Full);
    }

    /// Whether this command would end the game in a wall or in the body.
    #[inline]
    pub fn is_fatal(&self, command: Heading) -> bool {
        let next = self.field.slots.step(self.snake.head, self.snake.steered(command));
        let blocked = !matches!(self.field.at(next), Content::OPEN | Content::EGG);
        blocked && next != self.snake.tail() && self.end.is_none()
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed that decides where eggs fall.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many moves have been made. A fatal one counts.
    #[inline]
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Where the head is.
    #[inline]
    pub fn head(&self) -> Cell {
        self.field.slots.cell(self.snake.head)
    }

    /// Where the tail is.
    #[inline]
    pub fn tail(&self) -> Cell {
        self.field.slots.cell(self.snake.tail())
    }

    /// The way that the snake last moved or, after a crash, tried to.
    #[inline]
    pub fn heading(&self) -> Heading {
        self.snake.heading
    }

    /// How many cells the snake covers.
    #[inline]
    pub fn length(&self) -> usize {
        self.snake.body.len() + 1
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        let body = (0..self.snake.body.len()).rev().map(|place| self.snake.body.get(place));
        std::iter::once(self.snake.head).chain(body).map(|slot| self.field.slots.cell(slot))
    }

    /// Whether the snake covers `cell`.
    #[inline]
    pub fn is_snake(&self, cell: Cell) -> bool {
        self.segment_at(cell).is_some()
    }

    /// The eggs that are left, by rising value.
    #[inline]
    pub fn eggs(&self) -> &[Egg] {
        &self.eggs
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The exact score. It may have to search the level for eggs eaten since it was last asked.
    pub fn score(&self) -> u64 {
        let mut score_cache = self.score_cache.lock();
        let _ = score_cache.settle(self.level.obstacles(), &mut { usize::MAX });
        score_cache.known_score().0
    }

    /// What `egg` would score if it were eaten now; `None` if it is not among [`eggs`](Self::eggs).
    /// It may have to search the level, and keeps the answer.
    pub fn payout(&self, egg: Egg) -> Option<Payout> {
        self.eggs.contains(&egg).then_some(())?;
        let mut score_cache = self.score_cache.lock();
        let _ = score_cache.find_payout(egg, &self.eggs, self.level.obstacles(), &mut { usize::MAX });
        score_cache.known_payout(egg)
    }

    /// How the snake passes through `cell`, if it does.
    #[inline]
    pub(crate) fn segment_at(&self, cell: Cell) -> Option<Segment> {
        self.level.torus().contains(cell).then(|| self.field.at(self.field.slots.of(cell)).segment())?
    }

    /// The cell that the tail left on the last move; `None` if that move ate or crashed.
    pub(crate) fn vacated(&self) -> Option<(Cell, Segment)> {
        let (slot, content) = self.snake.vacated;
        Some((self.field.slots.cell(slot), content.segment()?))
    }

    /// What one of [`eggs`](Self::eggs) pays, if that is known without searching.
    pub(crate) fn known_payout(&self, egg: Egg) -> Option<Payout> {
        self.score_cache.lock().known_payout(egg)
    }

    /// The points that are known without searching, and whether they are the whole score.
    pub(crate) fn known_score(&self) -> (u64, bool) {
        self.score_cache.lock().known_score()
    }

    /// Works on the score and then on the payouts, visiting at most `budget` cells. Says whether all are known.
    pub(crate) fn search(&mut self, mut budget: usize) -> bool {
        self.settle(&mut budget)
            && self
                .score_cache
                .get_mut()
                .find_payouts(&self.eggs, self.level.obstacles(), &mut budget)
                .is_ready()
    }

    /// Works on the score alone, taking the cells visited from `budget`. Says whether it is exact.
    pub(super) fn settle(&mut self, budget: &mut usize) -> bool {
        self.score_cache.get_mut().settle(self.level.obstacles(), budget).is_ready()
    }

    /// Roughly how much memory a copy takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.field.bytes() + self.length() * size_of::<Slot>()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("level", &self.level.name())
            .field("seed", &self.seed)
            .field("tick", &self.tick)
            .field("head", &self.head())
            .field("length", &self.length())
            .field("eggs", &self.eggs)
            .field("end", &self.end)
            .finish_non_exhaustive()
    }
}

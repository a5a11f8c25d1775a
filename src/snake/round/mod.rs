//! The state of a round of any mode, and the questions that can be asked of it. `setup` starts a round, and
//! `tick` holds the rules.

mod setup;
mod snake;
mod tick;

pub use snake::Snake;
pub(super) use tick::hash_move;

use super::body::Body;
use super::eggs::EggSupply;
use super::field::{Field, Segment};
use super::score::SharedScoreCache;
use super::{Crash, Egg, End, Event, Mode, Payout, Rules};
use crate::grid::{Cell, Terrain};
use crate::level::Level;

/// A game of Snake in any mode, with any number of snakes. [`Game`](super::Game) is a handle for one snake.
///
/// ```
/// use glotona::grid::{Heading, Mask};
/// use glotona::level::Draft;
/// use glotona::snake::{End, Event, Round, Rules};
///
/// let level = Draft::new(Mask::from_rows(&["............"; 8]).unwrap()).check()?;
/// let mut round = Round::new(&level, Rules::versus(2, 3), 7)?;
/// round.step(&[Heading::Up, Heading::Down]);
/// round.step(&[]);
/// assert_eq!(round.step(&[]).last(), Some(&Event::Ended(End::Time)));
/// assert!(!round.winners().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Round {
    level: Level,
    rules: Rules,
    seed: u64,
    supply: EggSupply,
    field: Field,
    snakes: Vec<SnakeState>,
    eggs: Vec<Egg>,
    /// The number of batches that have fallen.
    batches: u64,
    scores: SharedScoreCache,
    tick: u64,
    /// The tick on which time is up.
    last_tick: u64,
    end: Option<End>,
    events: Vec<Event>,
    /// A hash of every move so far, with which a replay checks that this is the game that it recorded.
    moves_hash: u64,
}

#[derive(Clone)]
struct SnakeState {
    body: Body,
    /// The cause and the tick of the crash that it has not yet come back from.
    crash: Option<(Crash, u64)>,
}

impl Round {
    /// The number of ticks that a crashed snake stays off the field in versus.
    pub const TICKS_AWAY: u64 = 16;
    /// A budget for [`work_out_payouts`](Self::work_out_payouts) that takes a millisecond or two.
    pub(crate) const SEARCH_PER_FRAME: usize = 100_000;

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level's terrain as it is now: the gates of the eggs on the field are shut.
    #[inline]
    pub(crate) fn terrain(&self) -> Terrain<'_> {
        self.level.terrain().with_gates_shut(self.eggs.iter().map(|egg| egg.value()))
    }

    /// The numbers of the gates that the last tick opened. A batch's last egg opens none, as the next batch falls at once.
    pub(crate) fn gates_opened(&self) -> impl Iterator<Item = u8> {
        let eaten = self.events.iter().filter_map(|event| match event {
            Event::Ate { egg, .. } => Some(egg.value()),
            _ => None,
        });
        eaten.filter(|&number| {
            self.level.terrain().features.has_gate(number)
                && self.eggs.iter().all(|egg| egg.value() != number)
        })
    }

    /// The mode and its settings.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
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

    /// How many moves remain before time is up; `None` if there is no limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.rules.limit().map(|limit| limit - self.tick as u32)
    }

    /// The snake that covers `cell`, if one does.
    #[inline]
    pub fn snake_at(&self, cell: Cell) -> Option<usize> {
        self.level.torus().contains(cell).then(|| self.field.at(self.field.slots.of(cell)).owner())?
    }

    /// The eggs that are left, by rising value.
    #[inline]
    pub fn eggs(&self) -> &[Egg] {
        &self.eggs
    }

    /// The number of the batch on the field, counted from 0.
    pub fn batch(&self) -> u64 {
        self.batches.saturating_sub(1)
    }

    /// The places of a sprint's next batch, egg 1 first; empty in other modes. An egg whose place the snake covers
    /// by then falls on the nearest open cell instead.
    pub fn next_batch(&self) -> &[Cell] {
        match &self.supply {
            EggSupply::Course { next, .. } => next,
            EggSupply::Random(_) | EggSupply::Placed => &[],
        }
    }

    /// Whether it is a sprint on the batches that its level states.
    pub(crate) fn has_stated_batches(&self) -> bool {
        matches!(&self.supply, EggSupply::Course { course, .. } if course.is_stated())
    }

    /// The number of eggs in a whole batch, which is also the highest value.
    pub fn batch_size(&self) -> u8 {
        match self.rules.mode() {
            Mode::Puzzle => self.level.egg_places().len() as u8,
            _ => self.level.eggs(),
        }
    }

    /// What happened on the last tick.
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Why the round is over, if it is.
    #[inline]
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// A snake's exact score. It may have to search the level for eggs eaten since it was last asked.
    ///
    /// # Panics
    ///
    /// If there is no such snake.
    pub fn score(&self, snake: usize) -> u64 {
        assert!(snake < self.snakes.len(), "the round has no snake {snake}");
        let mut scores = self.scores.lock();
        scores.settle_all(self.level.terrain());
        scores.known_score(snake).0
    }

    /// What `egg` would score if it were eaten now; `None` if it is not among [`eggs`](Self::eggs).
    /// It may have to search the level, and keeps the answer.
    pub fn payout(&self, egg: Egg) -> Option<Payout> {
        if !self.eggs.contains(&egg) {
            return None;
        }
        self.scores.lock().payout(egg, &self.eggs, self.level.terrain())
    }

    /// How a snake passes through `cell`, if one does.
    #[inline]
    pub(crate) fn segment_at(&self, cell: Cell) -> Option<Segment> {
        self.level.torus().contains(cell).then(|| self.field.at(self.field.slots.of(cell)).segment())?
    }

    /// What one of [`eggs`](Self::eggs) pays, if that is known without searching.
    pub(crate) fn known_payout(&self, egg: Egg) -> Option<Payout> {
        self.scores.lock().known_payout(egg)
    }

    /// The points of a snake that are known without searching, and whether they are its whole score.
    pub(crate) fn known_score(&self, snake: usize) -> (u64, bool) {
        self.scores.lock().known_score(snake)
    }

    /// Works on the scores and then on the payouts, visiting at most `budget` cells. Returns whether all of
    /// them are known.
    pub(crate) fn work_out_payouts(&mut self, mut budget: usize) -> bool {
        self.settle(&mut budget)
            && self.scores.get_mut().find_payouts(&self.eggs, self.level.terrain(), &mut budget).is_ready()
    }

    /// Works on the scores alone, taking the cells visited from `budget`. Returns whether they are exact.
    pub(super) fn settle(&mut self, budget: &mut usize) -> bool {
        self.scores.get_mut().settle(self.level.terrain(), budget).is_ready()
    }

    pub(super) fn moves_hash(&self) -> u64 {
        self.moves_hash
    }

    /// Roughly how much memory a copy takes.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.field.bytes()
            + self.snakes.iter().map(|snake| snake.body.len()).sum::<usize>() * size_of::<Cell>()
    }
}

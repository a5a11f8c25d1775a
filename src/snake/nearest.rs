//! The search for the nearest other egg.

use std::cmp::Reverse;
use std::task::Poll;

use super::Egg;
use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction, Mask, Terrain};

/// Runs one search at a time, which can be spread over many calls. Its memory is allocated when first needed.
#[derive(Default)]
pub(super) struct NearestEggSearch(Option<Box<Search>>);

struct Search {
    flood: Flood,
    /// Where the search began, until it has given its answer.
    origin: Option<Cell>,
    goals: Vec<Egg>,
    goal_cells: Mask,
    /// The highest goal found so far at the distance that the search has reached.
    found: Option<Egg>,
}

/// A search in progress can always be started again, so a copy leaves it out to save memory.
impl Clone for NearestEggSearch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl NearestEggSearch {
    /// The egg of `eggs` that is nearest to `egg`: the highest of equally near ones, and `egg` itself if
    /// there is no other. Each cell visited is taken from `budget`. If that runs out, calling again with the
    /// same eggs resumes the search.
    pub(super) fn nearest_to(
        &mut self,
        egg: Egg,
        eggs: &[Egg],
        terrain: Terrain,
        budget: &mut usize,
    ) -> Poll<Egg> {
        let others = || eggs.iter().copied().filter(move |&other| other != egg);
        if *budget == 0 {
            return Poll::Pending;
        }
        if let Some(search) = &mut self.0
            && search.origin == Some(egg.at())
            && others().eq(search.goals.iter().copied())
        {
            return search.resume(terrain, budget);
        }
        // The egg that could be nearest is the answer if a direct path to it is clear.
        let distance = |other: Egg| terrain.least_moves(egg.at(), other.at());
        let likely = others().min_by_key(|&other| (distance(other), Reverse(other.value()))).unwrap_or(egg);
        *budget = budget.saturating_sub(distance(likely) as usize);
        if terrain.is_direct_path(egg.at(), likely.at()) {
            return Poll::Ready(likely);
        }
        let search = self.0.get_or_insert_with(|| Box::new(Search::new(terrain)));
        search.begin(egg.at(), others(), terrain);
        search.resume(terrain, budget)
    }
}

impl Search {
    fn new(terrain: Terrain) -> Self {
        let flood = Flood::new(terrain, Cell::default(), Direction::Forwards);
        Self { flood, origin: None, goals: Vec::new(), goal_cells: Mask::new(terrain.torus()), found: None }
    }

    fn begin(&mut self, origin: Cell, goals: impl Iterator<Item = Egg>, terrain: Terrain) {
        for goal in self.goals.drain(..) {
            self.goal_cells.set(goal.at(), false);
        }
        for goal in goals {
            self.goal_cells.set(goal.at(), true);
            self.goals.push(goal);
        }
        self.flood.restart(terrain, origin);
        self.origin = Some(origin);
        self.found = None;
    }

    fn resume(&mut self, terrain: Terrain, budget: &mut usize) -> Poll<Egg> {
        while *budget > 0 {
            // Walls lengthen the way; gates and the snake's own body do not.
            if let Some(cell) = self.flood.next_in_ring(terrain) {
                *budget -= 1;
                if self.goal_cells.contains(cell) {
                    let here = self.goals.iter().copied().filter(|goal| goal.at() == cell);
                    self.found = here.chain(self.found).max_by_key(|goal| goal.value());
                }
            } else if let Some(nearest) = self.found {
                self.origin = None;
                return Poll::Ready(nearest);
            } else {
                assert!(self.flood.widen(), "a level's floor is connected");
            }
        }
        Poll::Pending
    }
}

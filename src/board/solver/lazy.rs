//! A solution that is worked out when it is first needed, either at once or a slice at a time.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{NoSolution, Solution};
use crate::board::Position;

/// This many positions take a few milliseconds to solve, so a browser can draw frames between slices.
const POSITIONS_PER_SLICE: usize = 10_000;

/// Every call must pass the same start.
pub(crate) struct LazySolution {
    partial: Mutex<Solution>,
    finished: OnceLock<Result<Solution, NoSolution>>,
}

impl LazySolution {
    pub(crate) fn new() -> Self {
        Self { partial: Mutex::new(Solution::empty()), finished: OnceLock::new() }
    }

    /// Does whatever work is left, and returns the result.
    pub(crate) fn get(&self, start: &Position) -> Result<&Solution, NoSolution> {
        loop {
            match self.finished.get() {
                Some(result) => return result.as_ref().map_err(|&reason| reason),
                None => self.advance(start),
            };
        }
    }

    /// Does the next slice of the work. Returns whether there is none left.
    pub(crate) fn advance(&self, start: &Position) -> bool {
        let mut partial = self.partial.lock().unwrap_or_else(PoisonError::into_inner);
        if self.finished.get().is_some() {
            return true;
        }
        let result = match start.rules.extend_solution(&mut partial, POSITIONS_PER_SLICE) {
            Ok(false) => return false,
            Ok(true) => Ok(std::mem::replace(&mut *partial, Solution::empty())),
            Err(reason) => Err(reason),
        };
        self.finished.get_or_init(|| result);
        true
    }
}

//! The batches that a level states for its sprint: their checks, and the number of the course that they make.

use sha2::{Digest, Sha256};

use super::{Draft, Problem, ProblemKind};
use crate::grid::Cell;
use crate::words::counted;

const REMEDY: &str = "Give each egg of a batch a cell of plain floor of its own, or let \"glotona course\" choose \
                      new batches.";

impl Draft {
    pub(crate) const MAX_BATCHES: usize = 1000;

    /// The number of the level's own course. That of stated batches is a hash of them, so that records, ghosts and
    /// replays tell them from any other course by its number alone. It never changes: docs/formats.md gives its bytes.
    pub(super) fn own_course(&self) -> u64 {
        if self.batches.is_empty() {
            return self.course;
        }
        let mut hash = Sha256::new();
        for number in self.batches.iter().flatten().flat_map(|cell| [cell.x(), cell.y()]) {
            hash.update(number.to_le_bytes());
        }
        let hash = hash.finalize();
        // It is in the upper half of the range, far from any seed that a person would type.
        u64::from_le_bytes(std::array::from_fn(|index| hash[index])) & Self::MAX_COURSE | 1 << 52
    }

    /// The first thing that is wrong with the batches.
    pub(super) fn batches_problem(&self) -> Option<Problem> {
        if self.batches.len() > Self::MAX_BATCHES {
            let cause = format!("batches lists {} batches", self.batches.len());
            return Some(Problem::new(ProblemKind::OutOfRange, cause, "List at most 1000."));
        }
        self.batches.iter().zip(1..).find_map(|(places, number)| self.batch_problem(places, number))
    }

    fn batch_problem(&self, places: &[Cell], number: usize) -> Option<Problem> {
        if places.len() != usize::from(self.eggs) {
            let listed = counted(places.len(), "egg");
            let cause = format!("batch {number} lists {listed}, but eggs is {}", self.eggs);
            let remedy = "Make the two agree, or let \"glotona course\" choose new batches.";
            return Some(Problem::new(ProblemKind::BadBatch, cause, remedy));
        }
        places.iter().enumerate().find_map(|(index, &place)| {
            let problem = |why: &str| {
                let cause = format!("egg {} of batch {number} at {place} {why}", index + 1);
                Problem::new(ProblemKind::BadBatch, cause, REMEDY)
            };
            if !self.obstacles.torus().contains(place) {
                return Some(problem("is outside the level"));
            }
            let problem = if self.obstacles.contains(place) {
                problem("is not on plain floor")
            } else {
                problem(&format!(
                    "is on egg {}",
                    places[..index].iter().position(|&other| other == place)? + 1
                ))
            };
            Some(problem.located(place))
        })
    }
}

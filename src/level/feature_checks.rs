//! The rules that a level's warps and gates must follow.

use super::survey::Survey;
use super::{Draft, Problem, ProblemKind};
use crate::grid::{Cell, Feature};

impl Draft {
    /// The first thing that is wrong with a feature itself.
    pub(super) fn features_problem(&self) -> Option<Problem> {
        self.features.iter().find_map(|(cell, feature)| {
            if !self.obstacles.torus().contains(cell) {
                let cause = format!("the feature at {cell} is outside the level");
                return Some(Problem::new(ProblemKind::OutOfRange, cause, "Move it inside."));
            }
            let problem = match feature {
                Feature::Warp(number) | Feature::Gate(number)
                    if !(1..=Feature::MAX_NUMBER).contains(&number) =>
                {
                    let cause = format!("the warp or gate at {cell} has the number {number}");
                    Problem::new(ProblemKind::OutOfRange, cause, "Choose from 1 to 9.")
                }
                Feature::Warp(number) => self.warp_problem(cell, number)?,
                _ => return None,
            };
            Some(problem.located(cell))
        })
    }

    fn warp_problem(&self, cell: Cell, number: u8) -> Option<Problem> {
        let is_warp = |&other: &Cell| matches!(self.features.get(other), Some(Feature::Warp(_)));
        let (why, remedy) = if self.terrain().partner(cell).is_none() {
            ("has no partner".to_owned(), "Paint a second warp with that number, or remove this one.")
        } else if self.features.warps_numbered(number).nth(2) == Some(cell) {
            ("is the third with that number".to_owned(), "Keep two, and give any others another number.")
        } else {
            let other = self.obstacles.torus().neighbours(cell).into_iter().find(is_warp)?;
            (format!("is beside the warp at {other}"), "Leave at least one cell between two warps.")
        };
        let letter = Feature::warp_letter(number);
        Some(Problem::new(ProblemKind::BadWarp, format!("warp {number} ({letter}) at {cell} {why}"), remedy))
    }

    /// Eggs that fall by themselves could fall behind their own gate, so only a puzzle may have floor there.
    pub(super) fn gates_problem(&self, survey: &Survey) -> Option<Problem> {
        let first = survey.behind_gates.filter(|_| self.egg_places.is_empty())?;
        let cause = format!("the floor at {first} is cut off while the gates are shut");
        let remedy = "Open another way to it and from it, or place the eggs to make the level a puzzle.";
        Some(Problem::new(ProblemKind::GatedPockets, cause, remedy).located(first))
    }
}

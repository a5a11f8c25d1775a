//! The planner's routes for sprints. Each is found by a job, so that no screen waits for it, and is then kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::jobs::JobHandle;
use crate::grid::Heading;
use crate::level::Medals;
use crate::snake::{MedalPlanner, Round};
use crate::storage::scores::TableKey;

/// More than the picker ever needs at once.
const MOST_KEPT: usize = 512;

pub(crate) struct SprintPlan {
    /// The medals that apply unless the level states its own.
    pub(crate) medals: Medals,
    pub(crate) moves: Arc<[Heading]>,
    pub(crate) score: u64,
}

#[derive(Default)]
pub(crate) struct Plans {
    /// `None` stands for a sprint that could not be started.
    finished: BTreeMap<TableKey, Option<SprintPlan>>,
    running: Option<(TableKey, JobHandle<Option<SprintPlan>>)>,
}

impl Plans {
    pub(crate) fn get(&self, sprint: &TableKey) -> Option<&SprintPlan> {
        self.finished.get(sprint)?.as_ref()
    }

    pub(super) fn is_done(&mut self, sprint: &TableKey) -> bool {
        self.collect();
        self.finished.contains_key(sprint)
    }

    pub(super) fn is_running(&self, sprint: &TableKey) -> bool {
        self.running.as_ref().is_some_and(|(running, _)| running == sprint)
    }

    pub(super) fn run(&mut self, sprint: TableKey, job: JobHandle<Option<SprintPlan>>) {
        self.running = Some((sprint, job));
    }

    fn collect(&mut self) {
        let Some((sprint, job)) = &mut self.running else { return };
        if let Some(plan) = job.take() {
            if self.finished.len() >= MOST_KEPT {
                self.finished.clear();
            }
            self.finished.insert(*sprint, plan);
            self.running = None;
        }
    }
}

/// The slices of the job that plans the sprint that `start` gives.
pub(super) fn slices(start: impl FnOnce() -> Option<Round>) -> impl FnMut() -> Option<Option<SprintPlan>> {
    let (mut start, mut planner) = (Some(start), None);
    move || {
        if let Some(start) = start.take() {
            planner = start().map(|round| MedalPlanner::new(&round));
        }
        let Some(planner) = &mut planner else { return Some(None) };
        let (medals, plan) = planner.advance()?;
        Some(Some(SprintPlan { medals, moves: plan.moves().into(), score: plan.score() }))
    }
}

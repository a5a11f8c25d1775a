//! The planner's routes for sprints. Each is found by a job, so that no screen waits for it, and is then kept.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Context;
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

    /// Has a sprint planned, in place of any other that is being planned, and returns whether that is done.
    ///
    /// Call it in each `update` until then. The job calls `start` for the sprint at tick 0.
    pub(crate) fn request(
        sprint: TableKey,
        start: impl FnOnce() -> Option<Round> + Send + 'static,
        cx: &mut Context,
    ) -> bool {
        cx.plans.collect();
        let is_done = cx.plans.finished.contains_key(&sprint);
        if !is_done && cx.plans.running.as_ref().is_none_or(|(running, _)| *running != sprint) {
            let (mut start, mut planner) = (Some(start), None);
            let job = cx.spawn_sliced(move || {
                if let Some(start) = start.take() {
                    planner = start().map(|round| MedalPlanner::new(&round));
                }
                let Some(planner) = &mut planner else { return Some(None) };
                let (medals, plan) = planner.advance()?;
                Some(Some(SprintPlan { medals, moves: plan.moves().into(), score: plan.score() }))
            });
            cx.plans.running = Some((sprint, job));
        }
        is_done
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

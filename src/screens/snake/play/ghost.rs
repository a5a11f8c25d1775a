//! Fetches the run that the ghost repeats, from the disk or from the planner.

use crate::level::Level;
use crate::play::challenge::Challenge;
use crate::route::GhostChoice;
use crate::runner::{GhostRun, Playthrough};
use crate::storage::scores;
use crate::ui::Context;
use crate::ui::jobs::JobHandle;

#[derive(Default)]
pub(super) struct GhostLoader {
    loading: JobHandle<Option<GhostRun>>,
    waits_for_planner: bool,
}

impl GhostLoader {
    /// Takes away the ghost that `play` has, and gives it the chosen one now or in a later `update`.
    pub(super) fn new(
        choice: &GhostChoice,
        challenge: &Challenge,
        play: &mut Playthrough,
        cx: &mut Context,
    ) -> Self {
        let mut loader = Self::default();
        play.race(None);
        match (choice, challenge.best_key(cx)) {
            (GhostChoice::Given(run), _) => play.race(Some(run.clone())),
            (GhostChoice::Planner, _) => loader.waits_for_planner = challenge.is_sprint(),
            (GhostChoice::Best, Some(key)) if challenge.is_sprint() => {
                let load =
                    move |store: &_| Some(GhostRun::of(&scores::load_best_replay(store, &key)?, "your best"));
                loader.loading = cx.on_disk(load);
            }
            _ => {}
        }
        loader
    }

    pub(super) fn update(
        &mut self,
        level: &Level,
        challenge: &Challenge,
        play: &mut Playthrough,
        cx: &mut Context,
    ) {
        if let Some(run) = self.loading.take() {
            play.race(run);
        }
        if self.waits_for_planner && challenge.request_plan_of(level, cx) {
            self.waits_for_planner = false;
            let plan = challenge.plan(cx);
            play.race(plan.map(|plan| GhostRun {
                name: "the planner",
                moves: plan.moves.clone(),
                score: plan.score,
            }));
        }
    }

    pub(super) fn waits_for_planner(&self) -> bool {
        self.waits_for_planner
    }
}

//! The ghost: an earlier run, or the planner's, which is played again beside the player's in a game of its own.

use crate::level::Level;
use crate::play::challenge::Challenge;
use crate::route::{GhostChoice, GhostRun};
use crate::snake::Round;
use crate::storage::scores;
use crate::ui::Context;
use crate::ui::jobs::JobHandle;

#[derive(Default)]
pub(super) struct Ghost {
    racing: Option<(GhostRun, Round)>,
    loading: JobHandle<Option<GhostRun>>,
    waits_for_planner: bool,
}

impl Ghost {
    /// `start` is the player's game at tick 0.
    pub(super) fn new(choice: &GhostChoice, challenge: &Challenge, start: &Round, cx: &mut Context) -> Self {
        let mut ghost = Self::default();
        match (choice, challenge.best_key(cx)) {
            (GhostChoice::Given(run), _) => ghost.racing = Some((run.clone(), start.clone())),
            (GhostChoice::Planner, _) => ghost.waits_for_planner = challenge.is_sprint(),
            (GhostChoice::Best, Some(board)) if challenge.is_sprint() => {
                let load = move |store: &_| {
                    Some(GhostRun::of(&scores::load_best_replay(store, &board)?, "your best"))
                };
                ghost.loading = cx.on_disk(load);
            }
            _ => {}
        }
        ghost
    }

    /// Takes in a run that has been loaded or planned, and brings the ghost to the player's `tick`.
    pub(super) fn update(&mut self, level: &Level, challenge: &Challenge, tick: u64, cx: &mut Context) {
        let mut arrived = self.loading.take().flatten();
        if self.waits_for_planner && challenge.request_plan_of(level, cx) {
            self.waits_for_planner = false;
            arrived = challenge.plan(cx).map(|plan| GhostRun {
                name: "the planner",
                moves: plan.moves.clone(),
                score: plan.score,
            });
        }
        if let Some(run) = arrived {
            self.racing = Round::new(level, challenge.rules, challenge.course).ok().map(|round| (run, round));
        }
        let Some((run, round)) = &mut self.racing else { return };
        for &heading in run.moves.iter().take(tick as usize).skip(round.tick() as usize) {
            round.step(&[heading]);
        }
        if !round.known_score(0).1 {
            round.work_out_payouts(Round::SEARCH_PER_FRAME);
            cx.animate();
        }
    }

    pub(super) fn run(&self) -> Option<&GhostRun> {
        self.racing.as_ref().map(|(run, _)| run)
    }

    pub(super) fn waits_for_planner(&self) -> bool {
        self.waits_for_planner
    }

    /// The ghost's round, unless its run ended before the player's `tick`.
    pub(super) fn round(&self, tick: u64) -> Option<&Round> {
        self.racing.as_ref().map(|(_, round)| round).filter(|round| round.tick() == tick)
    }

    /// The points that the ghost has at this moment.
    pub(super) fn score(&self) -> Option<u64> {
        self.racing.as_ref().map(|(_, round)| round.known_score(0).0)
    }
}

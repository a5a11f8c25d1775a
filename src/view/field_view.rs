//! What drawing a moving round needs besides the round itself.

use std::time::Duration;

use super::detours::Detours;
use super::effects::Effects;
use super::field::Scene;
use super::minimap::Minimap;
use super::overlay::Detail;
use super::snake::Pose;
use super::theme::Theme;
use crate::formats::options::Look;
use crate::level::Level;
use crate::snake::{Mode, Round};

pub(crate) struct FieldView {
    pub(crate) effects: Effects,
    pub(crate) detours: Detours,
    look: Look,
    theme: Theme,
    minimap: Minimap,
}

impl FieldView {
    pub(crate) fn new(level: &Level, look: Look) -> Self {
        let theme = Theme::of_draft(level.draft(), look);
        Self {
            effects: Effects::default(),
            detours: Detours::default(),
            look,
            theme,
            minimap: Minimap::new(level.terrain(), theme),
        }
    }

    pub(crate) fn set_look(&mut self, level: &Level, look: Look) {
        if self.look != look {
            *self = Self::new(level, look);
        }
    }

    /// With `reduced_motion`, snakes go from cell to cell without sliding, and do not blink.
    pub(crate) fn scene<'a>(
        &'a self,
        round: &'a Round,
        pose: Pose,
        now: Duration,
        reduced_motion: bool,
    ) -> Scene<'a> {
        Scene {
            pose: if reduced_motion { Pose { progress: 1.0, time: Duration::ZERO, ..pose } } else { pose },
            effects: Some(&self.effects),
            detours: &self.detours,
            detail: if round.rules().mode() == Mode::Puzzle { Detail::Full } else { Detail::AtSpeed },
            minimap: Some(&self.minimap),
            now,
            reduced_motion,
            ..Scene::still(round, self.theme)
        }
    }
}

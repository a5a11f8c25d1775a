//! What drawing a moving round needs besides the round itself.

use std::time::Duration;

use super::detours::Detours;
use super::effects::Effects;
use super::field::Scene;
use super::minimap;
use super::snake::Pose;
use super::theme::Theme;
use crate::formats::options::Look;
use crate::gfx::Sprite;
use crate::level::Level;
use crate::snake::Round;

pub(crate) struct FieldView {
    pub(crate) effects: Effects,
    pub(crate) detours: Detours,
    look: Look,
    theme: Theme,
    minimap: Sprite,
}

impl FieldView {
    pub(crate) fn new(level: &Level, look: Look) -> Self {
        let theme = Theme::of_draft(level.draft(), look);
        Self {
            effects: Effects::default(),
            detours: Detours::default(),
            look,
            theme,
            minimap: minimap::minimap(level.terrain(), theme),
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
            detours: Some(&self.detours),
            minimap: Some(&self.minimap),
            now,
            reduced_motion,
            ..Scene::still(round, self.theme)
        }
    }
}

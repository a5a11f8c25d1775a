//! What the picker knows of each level. It is worked out on a worker, those in view first.

use std::collections::HashMap;
use std::ops::Range;

use crate::app::Context;
use crate::app::jobs::JobHandle;
use crate::app::session;
use crate::app::theme::Theme;
use crate::app::views::terrain;
use crate::gfx::{Size, Sprite};
use crate::level::Speed;
use crate::storage::Source;
use crate::storage::options::Look;
use crate::storage::scores::Board;

pub(super) const THUMBNAIL: Size = Size::new(96, 52);
/// A source no longer than this is read whole, to count what is cleared.
const MOST_KEPT: usize = 300;
/// A batch ends at so many cells, so that a few large levels don't hold up the rest.
const BATCH_CELLS: usize = 1 << 20;

pub(super) struct Card {
    pub(super) thumbnail: Option<Sprite>,
    /// Or else what is wrong with the level.
    pub(super) facts: Result<Facts, String>,
    is_fresh: bool,
}

pub(super) struct Facts {
    fingerprint: [u8; 32],
    pub(super) eggs: u8,
    pub(super) speed: Speed,
    pub(super) author: Option<String>,
}

#[derive(Default)]
pub(super) struct Cards {
    known: HashMap<usize, Card>,
    coming: JobHandle<Vec<(usize, Card)>>,
}

impl Cards {
    pub(super) fn get(&self, index: usize) -> Option<&Card> {
        self.known.get(&index)
    }

    /// Has every card made anew. The old ones show until then.
    pub(super) fn refresh(&mut self) {
        self.coming = JobHandle::default();
        self.known.values_mut().for_each(|card| card.is_fresh = false);
    }

    pub(super) fn update(&mut self, source: &Source, in_view: Range<usize>, cx: &mut Context) {
        self.known.extend(self.coming.take().into_iter().flatten());
        if self.coming.is_pending() {
            return;
        }
        if self.known.len() > MOST_KEPT {
            self.known.retain(|index, _| in_view.contains(index));
        }
        let others = (0..source.len()).filter(|index| !in_view.contains(index));
        let wanted =
            in_view.clone().chain(others.take(if source.len() <= MOST_KEPT { MOST_KEPT } else { 0 }));
        let mut cells = 0;
        let fits = |&index: &usize| {
            let has_room = cells < BATCH_CELLS;
            cells += source.summary(index).size().map_or(0, |size| size.area());
            has_room
        };
        let batch: Vec<_> = wanted
            .filter(|&index| !self.get(index).is_some_and(|card| card.is_fresh))
            .take_while(fits)
            .collect();
        if !batch.is_empty() {
            let (source, look) = (source.clone(), cx.options().look);
            self.coming = cx
                .spawn(move || batch.into_iter().map(|index| (index, card(&source, index, look))).collect());
        }
    }

    /// Where the player's runs of a level go, at the speed that they would play it now.
    pub(super) fn board(&self, index: usize, cx: &Context) -> Option<Board> {
        let facts = self.get(index)?.facts.as_ref().ok()?;
        Some(Board { level: facts.fingerprint, speed: session::assisted(facts.speed, cx), autopilot: false })
    }

    pub(super) fn best(&self, index: usize, cx: &Context) -> Option<u64> {
        cx.scores.best_at_any_speed(&self.board(index, cx)?.level)
    }

    pub(super) fn is_cleared(&self, source: &Source, index: usize, cx: &Context) -> bool {
        source.summary(index).target().zip(self.best(index, cx)).is_some_and(|(target, best)| best >= target)
    }

    /// How many levels are cleared, and how many can be, once all are known.
    pub(super) fn progress(&self, source: &Source, cx: &Context) -> Option<(usize, usize)> {
        let levels = Some(0..source.len()).filter(|levels| levels.len() <= self.known.len())?;
        let targets = levels.clone().filter(|&index| source.summary(index).target().is_some()).count();
        (targets > 0).then(|| (levels.filter(|&index| self.is_cleared(source, index, cx)).count(), targets))
    }
}

fn card(source: &Source, index: usize, look: Look) -> Card {
    let reading = source.reading(index);
    let draft = reading.as_ref().ok().map(|reading| &reading.draft);
    let thumbnail = draft.map(|draft| {
        terrain::thumbnail(&draft.obstacles, Theme::of(draft.theme.as_deref(), look), THUMBNAIL)
    });
    let facts = match reading.and_then(|reading| source.level_in(index, &reading)) {
        Ok(level) => {
            let author = level.author().map(str::to_owned);
            Ok(Facts { fingerprint: level.fingerprint(), eggs: level.eggs(), speed: level.speed(), author })
        }
        Err(error) => Err(error.problems()[0].cause().to_owned()),
    };
    Card { thumbnail, facts, is_fresh: true }
}

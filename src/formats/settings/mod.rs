//! A level's settings, as the TOML file beside it, its folder's `pack.toml` or the command line states them.

mod entry;
mod parse;

use super::import::settings::ImportSettings;
use crate::grid::{Cell, Heading, Mask};
use crate::level::{Draft, Medals, Speed};

/// Every code that `allow` can silence.
pub(crate) const WARNINGS: &[&str] = &[
    "enlarged",
    "doubtful-pixels",
    "dark-colours",
    "no-obstacles",
    "inverted",
    "several-starts",
    "animated",
    "dead-ends",
    "unknown-theme",
    "start-moved",
    "warps",
    "open-frame",
    "unknown-characters",
    "light-grey",
    "mostly-empty",
    "missing-tiles",
    "short-rows",
    "traps",
    "no-score",
    "large-puzzle",
    "shapes",
    "start-overridden",
];

/// Whose settings a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Level,
    Folder,
}

/// What one file, or the command line, states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) eggs: Option<u8>,
    pub(crate) speed: Option<Speed>,
    pub(crate) start: Option<Cell>,
    pub(crate) heading: Option<Heading>,
    pub(crate) target: Option<u64>,
    pub(crate) theme: Option<String>,
    /// The name of a file in the same folder. An empty one overrides the folder's.
    pub(crate) tiles: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) moves: Option<u32>,
    pub(crate) course: Option<u64>,
    /// `Some(None)` stands for `medals = []`, which leaves them to the planner whatever the folder says.
    pub(crate) medals: Option<Option<Medals>>,
    pub(crate) hint: Option<String>,
    pub(crate) egg_places: Option<Vec<Cell>>,
    pub(crate) starts: Option<Vec<(Cell, Heading)>>,
    pub(crate) import: ImportSettings,
    pub(crate) allow: Option<Vec<&'static str>>,
}

impl Settings {
    /// These settings, with `weaker` filling in what they do not state.
    pub(crate) fn over(self, weaker: &Self) -> Self {
        let weaker = weaker.clone();
        Self {
            title: self.title.or(weaker.title),
            name: self.name.or(weaker.name),
            author: self.author.or(weaker.author),
            eggs: self.eggs.or(weaker.eggs),
            speed: self.speed.or(weaker.speed),
            start: self.start.or(weaker.start),
            heading: self.heading.or(weaker.heading),
            target: self.target.or(weaker.target),
            theme: self.theme.or(weaker.theme),
            tiles: self.tiles.or(weaker.tiles),
            group: self.group.or(weaker.group),
            moves: self.moves.or(weaker.moves),
            course: self.course.or(weaker.course),
            medals: self.medals.or(weaker.medals),
            hint: self.hint.or(weaker.hint),
            egg_places: self.egg_places.or(weaker.egg_places),
            starts: self.starts.or(weaker.starts),
            import: self.import.over(&weaker.import),
            allow: self.allow.or(weaker.allow),
        }
    }

    /// A draft of these obstacles, with the defaults for whatever is not stated. Its tiles are not read.
    pub(crate) fn into_draft(self, obstacles: Mask, name: String) -> Draft {
        Draft {
            name,
            author: self.author,
            eggs: self.eggs.unwrap_or(Draft::DEFAULT_EGGS),
            speed: self.speed.unwrap_or_default(),
            start: self.start,
            heading: self.heading,
            target: self.target,
            theme: self.theme,
            group: self.group,
            moves: self.moves,
            course: self.course.unwrap_or_default(),
            medals: self.medals.flatten(),
            hint: self.hint.filter(|hint| !hint.is_empty()),
            egg_places: self.egg_places.unwrap_or_default(),
            starts: self.starts.unwrap_or_default(),
            ..Draft::new(obstacles)
        }
    }

    /// Applies these flags to a level's `own` settings. If they change its eggs or speed, its medals are dropped.
    pub(crate) fn over_level(&self, own: &Self, folder: &Self) -> Self {
        let eggs = own.eggs.or(folder.eggs).unwrap_or(Draft::DEFAULT_EGGS);
        let speed = own.speed.or(folder.speed).unwrap_or_default();
        let medals = self.changes_sprint(eggs, speed).then_some(None);
        Self { medals, ..self.clone() }.over(own)
    }

    /// Applies these flags to a level from a pack, which takes only the eggs and the speed.
    pub(crate) fn apply_to_packed(&self, draft: &mut Draft) {
        if self.changes_sprint(draft.eggs, draft.speed) {
            draft.medals = None;
        }
        draft.eggs = self.eggs.unwrap_or(draft.eggs);
        draft.speed = self.speed.unwrap_or(draft.speed);
    }

    fn changes_sprint(&self, eggs: u8, speed: Speed) -> bool {
        self.eggs.is_some_and(|flag| flag != eggs) || self.speed.is_some_and(|flag| flag != speed)
    }
}

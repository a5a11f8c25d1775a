//! A level's settings, as the TOML file beside it, its folder's `pack.toml` or the command line states them.

mod entry;
mod parse;

use super::import::settings::ImportSettings;
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::{Difficulty, Draft, Medals, Mode, Speed};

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
    "eggs-overridden",
    "idle-gates",
    "locked-eggs",
    "lossy-colours",
    "unknown-colours",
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
    pub(crate) tail: Option<Vec<Cell>>,
    pub(crate) target: Option<u64>,
    pub(crate) theme: Option<String>,
    /// The name of a file in the same folder. An empty one overrides the folder's.
    pub(crate) tiles: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) mode: Option<Mode>,
    pub(crate) moves: Option<u32>,
    pub(crate) course: Option<u64>,
    pub(crate) batches: Option<Vec<Vec<Cell>>>,
    /// `Some(None)` stands for `medals = []`, which leaves them to the planner whatever the folder says.
    pub(crate) medals: Option<Option<Medals>>,
    pub(crate) hint: Option<String>,
    pub(crate) egg_places: Option<Vec<Cell>>,
    pub(crate) starts: Option<Vec<(Cell, Heading)>>,
    pub(crate) rivals: Option<Vec<Difficulty>>,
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
            tail: self.tail.or(weaker.tail),
            target: self.target.or(weaker.target),
            theme: self.theme.or(weaker.theme),
            tiles: self.tiles.or(weaker.tiles),
            group: self.group.or(weaker.group),
            mode: self.mode.or(weaker.mode),
            moves: self.moves.or(weaker.moves),
            course: self.course.or(weaker.course),
            batches: self.batches.or(weaker.batches),
            medals: self.medals.or(weaker.medals),
            hint: self.hint.or(weaker.hint),
            egg_places: self.egg_places.or(weaker.egg_places),
            starts: self.starts.or(weaker.starts),
            rivals: self.rivals.or(weaker.rivals),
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
            tail: self.tail.unwrap_or_default(),
            target: self.target,
            theme: self.theme,
            group: self.group,
            mode: self.mode,
            moves: self.moves,
            course: self.course.unwrap_or_default(),
            batches: self.batches.unwrap_or_default(),
            medals: self.medals.flatten(),
            hint: self.hint.filter(|hint| !hint.is_empty()),
            egg_places: self.egg_places.unwrap_or_default(),
            starts: self.starts.unwrap_or_default(),
            rivals: self.rivals.unwrap_or_default(),
            ..Draft::new(obstacles)
        }
    }

    /// Applies these flags to a level's `own` settings, with the same effect as on a level from a pack.
    pub(crate) fn over_level(&self, own: &Self, folder: &Self) -> Self {
        if self.eggs.is_none() && self.speed.is_none() {
            return self.clone().over(own);
        }
        let no_cells = Mask::new(Torus::new(1, 1).expect("one cell is a size"));
        let mut draft = own.clone().over(folder).into_draft(no_cells, String::new());
        self.apply_to_packed(&mut draft);
        let Draft { mode, medals, batches, .. } = draft;
        Self { mode, medals: Some(medals), batches: Some(batches), ..self.clone() }.over(own)
    }

    /// Applies these flags to a level from a pack, which takes only the eggs and the speed.
    ///
    /// Medals hold only for the level's own eggs and speed, and batches for its own eggs. A level that was a sprint
    /// because it had them stays one.
    pub(crate) fn apply_to_packed(&self, draft: &mut Draft) {
        let (eggs, speed) = (self.eggs.unwrap_or(draft.eggs), self.speed.unwrap_or(draft.speed));
        let mode = draft.mode_or_default();
        if eggs != draft.eggs {
            draft.batches.clear();
        }
        if (eggs, speed) != (draft.eggs, draft.speed) {
            draft.medals = None;
        }
        (draft.eggs, draft.speed) = (eggs, speed);
        if draft.mode_or_default() != mode {
            draft.mode = Some(mode);
        }
    }
}

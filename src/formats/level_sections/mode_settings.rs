//! The section of a pack, a replay or an autosave that holds its levels' settings for the other modes.

use serde::{Deserialize, Serialize};

use crate::formats::numbering::{HEADINGS, heading_number};
use crate::formats::sections::{Sections, Tag};
use crate::grid::{Cell, Heading};
use crate::level::{Draft, Medals, Problem};

const TAG: Tag = *b"MODE";

/// The settings of one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ModeSettings {
    moves: Option<u32>,
    course: u64,
    medals: Option<Medals>,
    hint: Option<String>,
    egg_places: Vec<Cell>,
    starts: Vec<(Cell, Heading)>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    moves: Option<u32>,
    course: u64,
    medals: Option<[u64; 3]>,
    hint: Option<String>,
    egg_places: Vec<[u16; 2]>,
    starts: Vec<([u16; 2], u8)>,
}

impl ModeSettings {
    /// Adds the section for a file's levels, unless none of them has any of these settings.
    pub(super) fn write(drafts: &[&Draft], sections: &mut Sections) {
        let all: Vec<_> = drafts.iter().copied().map(Self::of).collect();
        if all.iter().any(|settings| *settings != Self::default()) {
            sections.add(TAG, &all.into_iter().map(Self::into_stored).collect::<Vec<_>>());
        }
    }

    /// The settings of each of a file's `levels`. They are all defaults if the file lacks the section.
    pub(super) fn read(sections: &mut Sections, levels: usize) -> Result<Vec<Self>, Problem> {
        sections.take_for_each(TAG, levels, Self::from_stored)
    }

    /// The draft with these settings in place of its own.
    pub(super) fn apply(self, draft: Draft) -> Draft {
        let Self { moves, course, medals, hint, egg_places, starts } = self;
        Draft { moves, course, medals, hint, egg_places, starts, ..draft }
    }

    fn of(draft: &Draft) -> Self {
        Self {
            moves: draft.moves,
            course: draft.course,
            medals: draft.medals,
            hint: draft.hint.clone(),
            egg_places: draft.egg_places.clone(),
            starts: draft.starts.clone(),
        }
    }

    fn into_stored(self) -> Stored {
        Stored {
            moves: self.moves,
            course: self.course,
            medals: self.medals.map(Medals::scores),
            hint: self.hint,
            egg_places: self.egg_places.into_iter().map(Into::into).collect(),
            starts: self.starts.into_iter().map(|(head, way)| (head.into(), heading_number(way))).collect(),
        }
    }

    fn from_stored(stored: Stored) -> Option<Self> {
        let medals = match stored.medals {
            Some([bronze, silver, gold]) => Some(Medals::new(bronze, silver, gold)?),
            None => None,
        };
        let start = |([x, y], way): ([u16; 2], u8)| Some((Cell::new(x, y), *HEADINGS.get(usize::from(way))?));
        Some(Self {
            moves: stored.moves,
            course: stored.course,
            medals,
            hint: stored.hint,
            egg_places: stored.egg_places.into_iter().map(|[x, y]| Cell::new(x, y)).collect(),
            starts: stored.starts.into_iter().map(start).collect::<Option<_>>()?,
        })
    }
}

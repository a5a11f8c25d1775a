//! The section that holds the mode and the rivals that a file's levels state.

use serde::{Deserialize, Serialize};

use crate::formats::numbering::{MODES, number_of};
use crate::formats::sections::{Sections, Tag};
use crate::level::{Difficulty, Draft, Mode, Problem};

const TAG: Tag = *b"PLAY";
/// A rival is stored as its index in this list.
const RIVALS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

/// How one level is meant to be played, as far as it says so.
#[derive(Clone, Debug, Default)]
pub(super) struct OwnMode {
    mode: Option<Mode>,
    rivals: Vec<Difficulty>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    mode: Option<u8>,
    rivals: Vec<u8>,
}

impl OwnMode {
    /// Adds the section, unless no level states either.
    pub(super) fn write(drafts: &[&Draft], sections: &mut Sections) {
        let stored = |draft: &&Draft| Stored {
            mode: draft.mode.map(|mode| number_of(mode, &MODES)),
            rivals: draft.rivals.iter().map(|&rival| number_of(rival, &RIVALS)).collect(),
        };
        if drafts.iter().any(|draft| draft.mode.is_some() || !draft.rivals.is_empty()) {
            sections.add(TAG, &drafts.iter().map(stored).collect::<Vec<_>>());
        }
    }

    /// What each of a file's `levels` states.
    pub(super) fn read(sections: &mut Sections, levels: usize) -> Result<Vec<Self>, Problem> {
        sections.take_for_each(TAG, levels, Self::from_stored)
    }

    pub(super) fn apply(self, draft: Draft) -> Draft {
        Draft { mode: self.mode, rivals: self.rivals, ..draft }
    }

    fn from_stored(stored: Stored) -> Option<Self> {
        let mode = match stored.mode {
            Some(number) => Some(*MODES.get(usize::from(number))?),
            None => None,
        };
        let rivals = stored.rivals.into_iter().map(|number| RIVALS.get(usize::from(number)).copied());
        Some(Self { mode, rivals: rivals.collect::<Option<_>>()? })
    }
}

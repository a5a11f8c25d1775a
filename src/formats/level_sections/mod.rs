//! The sections in which packs, replays and autosaves keep all of their levels that version 1 has no fields for.
//!
//! A section is written only if a level needs it. Only scenery may be skipped, so a release that lacks any of the
//! others refuses the file rather than play another level.

mod features;
mod mode_settings;
mod own_mode;

use self::mode_settings::ModeSettings;
use self::own_mode::OwnMode;
use super::blocks::BlockSection;
use super::envelope::{self, Kind};
use super::level_limits::MAX_CELLS;
use super::sections::{Sections, Tag};
use crate::grid::{Cell, Feature, Mask, Torus};
use crate::level::{Draft, Mode, Problem};

/// A part of a level that can be large, and so is expanded only with the level.
struct Part {
    tag: Tag,
    /// The most bytes that all the levels of a file may have.
    most: usize,
    /// The most bytes that a level of this size may have.
    most_for: fn(Torus) -> usize,
    /// It gives no bytes for a level that lacks this part.
    to_bytes: fn(&Draft) -> Vec<u8>,
    restore: fn(&mut Draft, &[u8]) -> Option<()>,
}

const fn is_in_play(feature: Feature) -> bool {
    !feature.is_scenery()
}

const CELLS: Part = Part {
    tag: *b"CELL",
    most: MAX_CELLS,
    most_for: Torus::area,
    to_bytes: |draft| features::to_bytes(draft, is_in_play),
    restore: |draft, bytes| features::restore(draft, bytes, is_in_play),
};

const SCENERY: Part = Part {
    tag: *b"look",
    to_bytes: |draft| features::to_bytes(draft, Feature::is_scenery),
    restore: |draft, bytes| features::restore(draft, bytes, Feature::is_scenery),
    ..CELLS
};

const TAILS: Part = Part {
    tag: *b"TAIL",
    most: 128 << 20,
    // A cell takes up to six bytes. The rest is for a draft that has been cut smaller than its snake.
    most_for: |torus| 6 * torus.area() + (1 << 20),
    to_bytes: |draft| list_bytes(&pairs(&draft.tail)),
    restore: |draft, bytes| envelope::decode(bytes).map(|tail| draft.tail = cells(tail)),
};

const BATCHES: Part = Part {
    tag: *b"BTCH",
    most: 16 << 20,
    // No settings file is longer.
    most_for: |_| 1 << 20,
    to_bytes: |draft| list_bytes(&draft.batches.iter().map(|batch| pairs(batch)).collect::<Vec<_>>()),
    restore: |draft, bytes| {
        envelope::decode(bytes)
            .map(|batches: Vec<_>| draft.batches = batches.into_iter().map(cells).collect())
    },
};

fn list_bytes(list: &[impl serde::Serialize]) -> Vec<u8> {
    if list.is_empty() { Vec::new() } else { envelope::encode(&list) }
}

fn pairs(cells: &[Cell]) -> Vec<[u16; 2]> {
    cells.iter().map(|&cell| cell.into()).collect()
}

fn cells(pairs: Vec<[u16; 2]>) -> Vec<Cell> {
    pairs.into_iter().map(|[x, y]| Cell::new(x, y)).collect()
}

const PARTS: [Part; 4] = [CELLS, SCENERY, TAILS, BATCHES];

/// What the sections of one file hold for its levels.
#[derive(Debug)]
pub(super) struct LevelSections {
    kind: Kind,
    mode_settings: Vec<ModeSettings>,
    own_modes: Vec<OwnMode>,
    /// There is one for each of [`PARTS`].
    parts: [BlockSection; PARTS.len()],
}

impl LevelSections {
    /// Adds the sections that these levels need.
    pub(super) fn write(drafts: &[&Draft], sections: &mut Sections) {
        ModeSettings::write(drafts, sections);
        Self::write_all_but_mode_settings(drafts, sections);
    }

    /// Adds the sections for a classic run. It leaves out the settings of the other modes, unless the level has
    /// something else that may be valid only with them.
    pub(super) fn write_for_classic(draft: &Draft, sections: &mut Sections) {
        let before = sections.tags().count();
        Self::write_all_but_mode_settings(&[draft], sections);
        if sections.tags().count() > before {
            ModeSettings::write(&[draft], sections);
        }
    }

    fn write_all_but_mode_settings(drafts: &[&Draft], sections: &mut Sections) {
        OwnMode::write(drafts, sections);
        for part in PARTS {
            let levels: Vec<_> = drafts.iter().map(|draft| (part.to_bytes)(draft)).collect();
            BlockSection::write(part.tag, &levels, sections);
        }
    }

    /// Takes the sections of a file that has this many `levels`.
    pub(super) fn read(sections: &mut Sections, levels: usize) -> Result<Self, Problem> {
        let mut parts = <[BlockSection; PARTS.len()]>::default();
        for (part, section) in PARTS.iter().zip(&mut parts) {
            *section = BlockSection::read(part.tag, part.most, levels, sections)?;
        }
        Ok(Self {
            kind: sections.kind(),
            mode_settings: ModeSettings::read(sections, levels)?,
            own_modes: OwnMode::read(sections, levels)?,
            parts,
        })
    }

    /// Completes the draft that version 1 gives for a level.
    pub(super) fn apply(&self, level: usize, draft: Draft) -> Result<Draft, Problem> {
        let mut draft = self.with_settings(level, draft);
        for (part, section) in PARTS.iter().zip(&self.parts).filter(|(_, section)| section.length(level) > 0)
        {
            let fits = section.length(level) <= (part.most_for)(draft.obstacles.torus());
            let bytes = fits.then(|| section.level(level)).flatten();
            let restored = bytes.and_then(|bytes| (part.restore)(&mut draft, &bytes));
            restored.ok_or_else(|| Sections::new(self.kind).damaged(part.tag))?;
        }
        Ok(draft)
    }

    /// The mode of a level that has this target, found without expanding anything.
    pub(super) fn mode(&self, level: usize, target: Option<u64>) -> Mode {
        let [.., batches] = &self.parts;
        let outline = Draft {
            target,
            batches: vec![Vec::new(); batches.length(level).min(1)],
            ..Draft::new(Mask::new(Torus::new(1, 1).expect("one cell is a size")))
        };
        self.with_settings(level, outline).mode_or_default()
    }

    fn with_settings(&self, level: usize, draft: Draft) -> Draft {
        self.own_modes[level].clone().apply(self.mode_settings[level].clone().apply(draft))
    }
}

//! Unsaved work, as the editor keeps it against a crash. Its drafts need not be valid levels.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::envelope::{self, Kind};
use super::stored_level::{HEADINGS, heading_number};
use super::{pack, rows};
use crate::editor::Document;
use crate::grid::{Cell, Torus};
use crate::level::{Draft, Problem, Speed};

const KIND: Kind = Kind { magic: *b"GLOTDRFT", version: 1, noun: "draft" };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Autosave {
    pub(crate) document: Document,
    /// The draft that was being edited.
    pub(crate) current: usize,
    /// The file that the document came from. One whose name is not Unicode is forgotten.
    pub(crate) file: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecovery {
    title: String,
    file: Option<String>,
    current: u32,
    drafts: Vec<StoredDraft>,
}

#[derive(Serialize, Deserialize)]
struct StoredDraft {
    width: u16,
    height: u16,
    start: Option<[u16; 2]>,
    heading: Option<u8>,
    eggs: u8,
    speed: u32,
    target: Option<u64>,
    name: String,
    author: Option<String>,
    theme: Option<String>,
    group: Option<String>,
    deflated_rows: Vec<u8>,
}

impl Autosave {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let stored = StoredRecovery {
            title: self.document.title().to_owned(),
            file: self.file.as_ref().and_then(|file| file.to_str()).map(str::to_owned),
            current: self.current as u32,
            drafts: self.document.drafts().iter().map(|draft| StoredDraft::of(draft)).collect(),
        };
        envelope::seal(KIND, &stored)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let StoredRecovery { title, file, current, drafts } = envelope::open(KIND, bytes)?;
        let cells: u64 = drafts.iter().map(|draft| u64::from(draft.width) * u64::from(draft.height)).sum();
        if pack::check_limits(drafts.len(), cells.try_into().unwrap_or(usize::MAX)).is_err() {
            return Err(KIND.damaged("it is larger than any pack"));
        }
        let drafts: Option<Vec<_>> = drafts.into_iter().map(StoredDraft::into_draft).collect();
        let document = drafts.and_then(|drafts| Document::new(title, drafts));
        let document = document.filter(|document| (current as usize) < document.drafts().len());
        let document = document.ok_or_else(|| KIND.damaged("a level is missing or impossible"))?;
        Ok(Self { document, current: current as usize, file: file.map(PathBuf::from) })
    }
}

impl StoredDraft {
    fn of(draft: &Draft) -> Self {
        Self {
            width: draft.obstacles.torus().width(),
            height: draft.obstacles.torus().height(),
            start: draft.start.map(Into::into),
            heading: draft.heading.map(heading_number),
            eggs: draft.eggs,
            speed: draft.speed.thousandths(),
            target: draft.target,
            name: draft.name.clone(),
            author: draft.author.clone(),
            theme: draft.theme.clone(),
            group: draft.group.clone(),
            deflated_rows: rows::deflate(&rows::to_bytes(&draft.obstacles)),
        }
    }

    fn into_draft(self) -> Option<Draft> {
        let torus = Torus::new(self.width, self.height)?;
        let heading = match self.heading {
            Some(number) => Some(*HEADINGS.get(usize::from(number))?),
            None => None,
        };
        Some(Draft {
            obstacles: rows::to_mask(torus, &rows::inflate(&self.deflated_rows, rows::byte_count(torus))?),
            name: self.name,
            author: self.author,
            eggs: self.eggs,
            speed: Speed::from_thousandths(self.speed)?,
            start: self.start.map(|[x, y]| Cell::new(x, y)),
            heading,
            target: self.target,
            theme: self.theme,
            group: self.group,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Heading, Mask};

    const VERSION_1: &[u8] = include_bytes!("../../tests/golden/formats/v1.draft");

    /// Neither draft is a valid level.
    fn unfinished() -> Autosave {
        let sealed = Draft::new(Mask::from_rows(&["###..", "#.#..", "###.."]).unwrap());
        let solid = Draft::new(Mask::from_rows(&["###", "###", "###"]).unwrap())
            .with_name("Höhle")
            .with_author("Ana")
            .with_eggs(7)
            .with_speed(Speed::new(2.5).unwrap())
            .with_start(Cell::new(1, 2), Heading::Left)
            .with_target(900)
            .with_theme("reef")
            .with_group("Caves");
        let document = Document::new("Works".to_owned(), [sealed, solid]).unwrap();
        Autosave { document, current: 1, file: Some("levels/works.pack".into()) }
    }

    #[test]
    fn invalid_drafts_come_back_whole() {
        assert_eq!(Autosave::from_bytes(&unfinished().to_bytes()), Ok(unfinished()));
    }

    #[test]
    fn a_file_of_version_1_opens() {
        assert_eq!(Autosave::from_bytes(VERSION_1), Ok(unfinished()));
    }

    #[test]
    fn impossible_content_is_damage() {
        let faults: [fn(&mut StoredRecovery); 6] = [
            |stored| stored.drafts.clear(),
            |stored| stored.current = 2,
            |stored| stored.drafts[0].height = 4,
            |stored| (stored.drafts[0].width, stored.drafts[0].height) = (u16::MAX, u16::MAX),
            |stored| stored.drafts[0].heading = Some(4),
            |stored| stored.drafts[0].speed = 0,
        ];
        for fault in faults {
            let mut stored = envelope::open(KIND, VERSION_1).unwrap();
            fault(&mut stored);
            assert_eq!(Autosave::from_bytes(&envelope::seal(KIND, &stored)).unwrap_err().code(), "damaged");
        }
    }
}

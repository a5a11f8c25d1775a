//! Bytes for each level of a file, deflated in blocks, so that one level can be expanded without all the others.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::envelope::AtMost;
use super::level_limits::MAX_LEVELS;
use super::rows;
use super::sections::{Sections, Tag};
use crate::level::Problem;

/// Levels share a block while they fit in this many bytes; a larger level has one to itself.
pub(super) const SHARED_BLOCK: usize = 64 << 10;

/// The levels of each block, given the number of bytes that each level has.
pub(super) fn group<T>(mut levels: &[T], length: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let mut groups = Vec::new();
    while !levels.is_empty() {
        let mut total = 0;
        let fitting = levels.iter().take_while(|level| {
            total += length(level);
            total <= SHARED_BLOCK
        });
        let (group, rest) = levels.split_at(fitting.count().max(1));
        groups.push(group);
        levels = rest;
    }
    groups
}

#[derive(Debug)]
pub(super) struct Block {
    deflated: Vec<u8>,
    length: usize,
    /// The inflated bytes. They are kept only for a shared block, whose other levels are likely to be wanted next.
    expanded: OnceLock<Option<Vec<u8>>>,
}

impl Block {
    pub(super) fn new(deflated: Vec<u8>, length: usize) -> Self {
        Self { deflated, length, expanded: OnceLock::new() }
    }

    /// The bytes of one of its levels; `None` if the block does not inflate to its length.
    pub(super) fn level(&self, range: Range<usize>) -> Option<Cow<'_, [u8]>> {
        let inflate = || rows::inflate(&self.deflated, self.length);
        if range.len() == self.length {
            return inflate().map(Cow::Owned);
        }
        self.expanded.get_or_init(inflate).as_ref()?.get(range).map(Cow::Borrowed)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredBlock {
    lengths: AtMost<u32, MAX_LEVELS>,
    deflated: Vec<u8>,
}

/// A section that holds some bytes for each level. A file without it has none for any.
#[derive(Debug, Default)]
pub(super) struct BlockSection {
    blocks: Vec<Block>,
    /// For each level, the index of its block and its place in that.
    places: Vec<(usize, Range<usize>)>,
}

impl BlockSection {
    /// Adds the section, unless no level has any bytes.
    pub(super) fn write(tag: Tag, levels: &[Vec<u8>], sections: &mut Sections) {
        let stored = |group: &[Vec<u8>]| StoredBlock {
            lengths: AtMost(group.iter().map(|bytes| bytes.len() as u32).collect()),
            deflated: rows::deflate(&group.concat()),
        };
        if levels.iter().any(|bytes| !bytes.is_empty()) {
            sections.add(tag, &group(levels, Vec::len).into_iter().map(stored).collect::<Vec<_>>());
        }
    }

    /// Reads the section of a file's `levels`, which may claim `most` bytes in all. Nothing is inflated yet.
    pub(super) fn read(
        tag: Tag,
        most: usize,
        levels: usize,
        sections: &mut Sections,
    ) -> Result<Self, Problem> {
        let mut section = Self::default();
        let Some(AtMost(stored)) = sections.take::<AtMost<StoredBlock, MAX_LEVELS>>(tag)? else {
            return Ok(section);
        };
        let lengths = || stored.iter().flat_map(|block| &block.lengths.0);
        if lengths().count() != levels
            || lengths().map(|&length| u64::from(length)).sum::<u64>() > most as u64
        {
            return Err(sections.damaged(tag));
        }
        for StoredBlock { lengths: AtMost(lengths), deflated } in stored {
            let mut end = 0;
            for &length in &lengths {
                section.places.push((section.blocks.len(), end..end + length as usize));
                end += length as usize;
            }
            if lengths.len() > 1 && end > SHARED_BLOCK {
                return Err(sections.damaged(tag));
            }
            section.blocks.push(Block::new(deflated, end));
        }
        Ok(section)
    }

    /// How many bytes a level claims to have.
    pub(super) fn length(&self, level: usize) -> usize {
        self.places.get(level).map_or(0, |(_, range)| range.len())
    }

    /// The bytes of a level; `None` if its block is damaged.
    pub(super) fn level(&self, level: usize) -> Option<Cow<'_, [u8]>> {
        match self.places.get(level) {
            Some((block, range)) if !range.is_empty() => self.blocks[*block].level(range.clone()),
            _ => Some(Cow::Borrowed(&[])),
        }
    }
}

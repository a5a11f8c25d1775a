//! Undo and redo. Applying a step returns the step that reverses it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::Document;
use crate::grid::{Mask, Torus};
use crate::level::Draft;

/// Once a stack holds this many bytes, its oldest steps are dropped. That is enough for 47
/// rewrites of the largest level, or a hundred thousand strokes.
pub(super) const BUDGET: usize = 96 << 20;

/// A change to a document.
#[derive(Debug)]
pub(super) enum Step {
    Retitle(String),
    Insert {
        at: usize,
        draft: Arc<Draft>,
    },
    Remove {
        at: usize,
    },
    Move {
        from: usize,
        to: usize,
    },
    Replace {
        at: usize,
        draft: Arc<Draft>,
    },
    /// Replaces a draft by a similar one. It stores the settings, and only those words of the obstacle
    /// mask that differ.
    Patch {
        at: usize,
        settings: Box<Draft>,
        diffs: Vec<WordDiff>,
    },
}

/// The bits to toggle in one word of a mask.
#[derive(Debug)]
pub(super) struct WordDiff {
    /// The row, and the index of the word in that row.
    place: (u16, u16),
    bits: u64,
}

impl Step {
    /// The smallest step that turns `now`, the draft at `at`, into `wanted`.
    pub(super) fn between(at: usize, now: &Draft, wanted: Arc<Draft>) -> Self {
        let (ours, theirs) = (&now.obstacles, &wanted.obstacles);
        if ours.torus() == theirs.torus() {
            let rows = (0..ours.torus().height()).filter(|&y| ours.row(y) != theirs.row(y));
            let words = rows.flat_map(|y| {
                let pairs = (0..).zip(ours.row(y).iter().zip(theirs.row(y)));
                pairs.map(move |(word, (our, their))| WordDiff { place: (y, word), bits: our ^ their })
            });
            let mut diffs: Vec<_> = words.filter(|diff| diff.bits != 0).collect();
            if size_of_val(&diffs[..]) < mask_bytes(theirs) {
                diffs.shrink_to_fit();
                let mut settings = Box::new(Arc::unwrap_or_clone(wanted));
                settings.obstacles = Mask::new(Torus::new(1, 1).expect("a side may be 1"));
                return Self::Patch { at, settings, diffs };
            }
        }
        Self::Replace { at, draft: wanted }
    }

    /// Makes the change, points `current` at the draft that it changed, and returns the reverse step.
    pub(super) fn apply(self, document: &mut Document, current: &mut usize) -> Self {
        let drafts = &mut document.drafts;
        let (shown, inverse) = match self {
            Self::Retitle(title) => (*current, Self::Retitle(mem::replace(&mut document.title, title))),
            Self::Insert { at, draft } => {
                drafts.insert(at, draft);
                (at, Self::Remove { at })
            }
            Self::Remove { at } => (at, Self::Insert { at, draft: drafts.remove(at) }),
            Self::Move { from, to } => {
                let draft = drafts.remove(from);
                drafts.insert(to, draft);
                (to, Self::Move { from: to, to: from })
            }
            Self::Replace { at, draft } => {
                (at, Self::Replace { at, draft: mem::replace(&mut drafts[at], draft) })
            }
            Self::Patch { at, mut settings, diffs } => {
                let draft = Arc::make_mut(&mut drafts[at]);
                draft.obstacles = patched(&draft.obstacles, &diffs);
                mem::swap(&mut draft.obstacles, &mut settings.obstacles);
                mem::swap(draft, &mut settings);
                (at, Self::Patch { at, settings, diffs })
            }
        };
        *current = shown.min(drafts.len() - 1);
        inverse
    }

    /// Estimates how much memory the step takes.
    fn bytes(&self) -> usize {
        let cells = match self {
            Self::Insert { draft, .. } | Self::Replace { draft, .. } => mask_bytes(&draft.obstacles),
            Self::Patch { diffs, .. } => size_of_val(&diffs[..]),
            Self::Retitle(_) | Self::Remove { .. } | Self::Move { .. } => 0,
        };
        size_of::<Self>() + size_of::<Draft>() + 4 * Draft::MAX_TEXT + cells
    }
}

fn mask_bytes(mask: &Mask) -> usize {
    size_of_val(mask.row(0)) * usize::from(mask.torus().height())
}

/// Applies `diffs`, which must be in row order.
fn patched(mask: &Mask, diffs: &[WordDiff]) -> Mask {
    let mut diffs = diffs.iter().peekable();
    Mask::from_words(mask.torus(), |y, word| {
        mask.row(y)[word] ^ diffs.next_if(|diff| diff.place == (y, word as u16)).map_or(0, |diff| diff.bits)
    })
}

/// The steps that can be undone, or redone. The last one is applied first.
#[derive(Debug, Default)]
pub(super) struct Stack {
    steps: VecDeque<Step>,
    bytes: usize,
}

impl Stack {
    pub(super) fn push(&mut self, step: Step) {
        self.bytes += step.bytes();
        self.steps.push_back(step);
        while self.bytes > BUDGET
            && let Some(oldest) = self.steps.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Step> {
        self.steps.pop_back().inspect(|step| self.bytes -= step.bytes())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

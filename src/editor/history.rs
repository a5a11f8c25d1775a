//! Undo and redo. Applying a step returns the step that reverses it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::Document;
use crate::grid::{Cell, Feature, Features, Mask, Torus};
use crate::level::Draft;

/// Once a stack holds this many bytes, its oldest steps are dropped. That is enough for 47
/// rewrites of the largest level's walls, or a hundred thousand strokes.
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
    /// mask and those features that differ.
    Patch {
        at: usize,
        settings: Box<Draft>,
        diffs: Vec<WordDiff>,
        features: Vec<(Cell, Option<Feature>)>,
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
            let mut features: Vec<_> = now.features.changes_to(&wanted.features).collect();
            if size_of_val(&diffs[..]) + size_of_val(&features[..]) < ground_bytes(&wanted) {
                diffs.shrink_to_fit();
                features.shrink_to_fit();
                let mut settings = Box::new(Arc::unwrap_or_clone(wanted));
                settings.obstacles = Mask::new(Torus::new(1, 1).expect("a side may be 1"));
                settings.features = Features::new();
                return Self::Patch { at, settings, diffs, features };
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
            Self::Patch { at, mut settings, diffs, mut features } => {
                let draft = Arc::make_mut(&mut drafts[at]);
                draft.obstacles = patched(&draft.obstacles, &diffs);
                for (cell, feature) in &mut features {
                    let old = draft.features.get(*cell);
                    draft.features.set(*cell, mem::replace(feature, old));
                }
                mem::swap(&mut draft.obstacles, &mut settings.obstacles);
                mem::swap(&mut draft.features, &mut settings.features);
                mem::swap(draft, &mut settings);
                (at, Self::Patch { at, settings, diffs, features })
            }
        };
        *current = shown.min(drafts.len() - 1);
        inverse
    }

    /// Estimates how much memory the step takes.
    fn bytes(&self) -> usize {
        let cells = match self {
            Self::Insert { draft, .. } | Self::Replace { draft, .. } => {
                ground_bytes(draft) + list_bytes(draft)
            }
            Self::Patch { settings, diffs, features, .. } => {
                size_of_val(&diffs[..]) + size_of_val(&features[..]) + list_bytes(settings)
            }
            Self::Retitle(_) | Self::Remove { .. } | Self::Move { .. } => 0,
        };
        size_of::<Self>() + size_of::<Draft>() + 4 * Draft::MAX_TEXT + cells
    }
}

fn ground_bytes(Draft { obstacles, features, .. }: &Draft) -> usize {
    size_of_val(obstacles.row(0)) * usize::from(obstacles.torus().height()) + features.bytes()
}

/// The memory that a draft's lists of cells take.
fn list_bytes(draft: &Draft) -> usize {
    let lists = draft.batches.iter().chain([&draft.tail, &draft.egg_places]);
    lists.map(|cells| size_of_val(cells) + size_of_val(&cells[..])).sum()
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

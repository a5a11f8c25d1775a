//! Undo and redo. Applying a step yields the step that takes it back.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use super::Document;
use crate::grid::{Mask, Torus};
use crate::level::Draft;

/// Past this many bytes the oldest steps are forgotten. It holds some 40 rewrites of the largest
/// level, or a hundred thousand strokes.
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
    /// A replacement by a similar draft: its settings, and the words of obstacles that differ.
    Patch {
        at: usize,
        settings: Box<Draft>,
        flips: Vec<Flip>,
    },
}

#[derive(Debug)]
pub(super) struct Flip {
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
                pairs.map(move |(word, (our, their))| Flip { place: (y, word), bits: our ^ their })
            });
            let mut flips: Vec<_> = words.filter(|flip| flip.bits != 0).collect();
            if size_of_val(&flips[..]) < weight_of(theirs) {
                flips.shrink_to_fit();
                let mut settings = Box::new(Arc::unwrap_or_clone(wanted));
                settings.obstacles = Mask::new(Torus::new(1, 1).expect("a side may be 1"));
                return Self::Patch { at, settings, flips };
            }
        }
        Self::Replace { at, draft: wanted }
    }

    /// Makes the change, and leaves `current` on the draft where it shows.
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
            Self::Patch { at, mut settings, flips } => {
                let draft = Arc::make_mut(&mut drafts[at]);
                draft.obstacles = flipped(&draft.obstacles, &flips);
                mem::swap(&mut draft.obstacles, &mut settings.obstacles);
                mem::swap(draft, &mut settings);
                (at, Self::Patch { at, settings, flips })
            }
        };
        *current = shown.min(drafts.len() - 1);
        inverse
    }

    /// About how many bytes it holds.
    fn weight(&self) -> usize {
        let cells = match self {
            Self::Insert { draft, .. } | Self::Replace { draft, .. } => weight_of(&draft.obstacles),
            Self::Patch { flips, .. } => size_of_val(&flips[..]),
            Self::Retitle(_) | Self::Remove { .. } | Self::Move { .. } => 0,
        };
        size_of::<Self>() + size_of::<Draft>() + 4 * Draft::MAX_TEXT + cells
    }
}

fn weight_of(mask: &Mask) -> usize {
    size_of_val(mask.row(0)) * usize::from(mask.torus().height())
}

/// `flips` are in row order.
fn flipped(mask: &Mask, flips: &[Flip]) -> Mask {
    let mut flips = flips.iter().peekable();
    Mask::from_words(mask.torus(), |y, word| {
        mask.row(y)[word] ^ flips.next_if(|flip| flip.place == (y, word as u16)).map_or(0, |flip| flip.bits)
    })
}

/// Steps waiting to be applied, the next one last.
#[derive(Debug, Default)]
pub(super) struct Stack {
    steps: VecDeque<Step>,
    weight: usize,
}

impl Stack {
    pub(super) fn push(&mut self, step: Step) {
        self.weight += step.weight();
        self.steps.push_back(step);
        while self.weight > BUDGET
            && let Some(oldest) = self.steps.pop_front()
        {
            self.weight -= oldest.weight();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Step> {
        self.steps.pop_back().inspect(|step| self.weight -= step.weight())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

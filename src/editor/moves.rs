//! A puzzle's automatic moves. In a document they are the fewest that reach its best score, as in a painting.
//!
//! A level that states none has 45 seconds' worth instead, so they are settled on the way in and on the way out.

use crate::level::{Draft, Mode};
use crate::snake::fewest_moves;

/// Whether a document's draft is a puzzle whose moves follow its best route.
pub(crate) fn are_automatic(draft: &Draft) -> bool {
    draft.moves.is_none() && !draft.egg_places.is_empty() && draft.mode_or_default() == Mode::Puzzle
}

/// Prepares a level's draft for a document. A puzzle that has the default limit keeps it, by stating it.
pub(crate) fn keep_default(draft: Draft) -> Draft {
    let moves = draft.moves_or_default();
    if are_automatic(&draft) { draft.with_moves(moves) } else { draft }
}

/// A document's draft as it is played, which can take seconds to find. A puzzle that has no solution, or that is
/// too large to solve, is left with the default limit.
pub(crate) fn settled(draft: &Draft) -> Draft {
    let fewest = || fewest_moves(&draft.clone().check().ok()?).ok()?;
    Draft { moves: if are_automatic(draft) { fewest() } else { draft.moves }, ..draft.clone() }
}

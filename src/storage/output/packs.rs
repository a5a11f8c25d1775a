//! Whether replacing one pack with another loses levels. Each function returns the cause of a refusal.
//!
//! A pack does not record its sources, since the same levels must always give the same bytes. So an earlier
//! edition is told from an unrelated pack by what the two have in common.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::formats::pack::Pack;
use crate::grid::Mask;

/// For a pack that is copied from elsewhere, which must have every old level exactly as it is.
pub(super) fn lost_by_copy(old: &[u8], new: &[u8]) -> Option<String> {
    refuse_unless(old, new, has_all)
}

/// For a generated pack, which may also replace one that was generated and has not been changed.
pub(super) fn lost_by_generating(old: &[u8], new: &[u8]) -> Option<String> {
    refuse_unless(old, new, |old, new| old.is_generated || has_all(old, new))
}

/// For a pack that was made from sources, which may have been edited since the old one was made.
pub(super) fn lost_by_edition(old: &[u8], new: &[u8], may_shrink: bool) -> Option<String> {
    refuse_unless(old, new, |old, new| {
        if new.entries.len() < old.entries.len() && !may_shrink {
            return false;
        }
        let kept = count_successors(old, new);
        kept * 2 > old.entries.len() || (kept > 0 && old.title == new.title)
    })
}

fn refuse_unless(old: &[u8], new: &[u8], is_safe: impl FnOnce(&Pack, &Pack) -> bool) -> Option<String> {
    let old = match Pack::decode(old) {
        Ok(old) => old,
        Err(problem) => return Some(format!("{}, and would be lost", problem.summary())),
    };
    if Pack::decode(new).is_ok_and(|new| is_safe(&old, &new)) {
        return None;
    }
    let levels = match old.entries.len() {
        1 => "1 level".to_owned(),
        count => format!("{count} levels"),
    };
    Some(format!("this is another pack, \"{}\" with {levels}, and it would be lost", old.title))
}

fn has_all(old: &Pack, new: &Pack) -> bool {
    (0..old.entries.len()).all(|index| {
        let (name, draft) = (&old.entries[index].header.name, old.draft(index));
        let mut namesakes = (0..new.entries.len()).filter(|&other| new.entries[other].header.name == *name);
        namesakes.any(|other| new.draft(other) == draft)
    })
}

/// How many old levels live on in the new pack: by name, by their walls, or retouched in the same place.
fn count_successors(old: &Pack, new: &Pack) -> usize {
    let names: HashSet<_> = new.entries.iter().map(|entry| &entry.header.name).collect();
    let mut others: Vec<_> =
        (0..old.entries.len()).filter(|&index| !names.contains(&old.entries[index].header.name)).collect();
    // Levels are expanded only if their names leave a doubt, because that is slow for a large pack.
    if !others.is_empty() {
        let new_walls: HashSet<_> =
            (0..new.entries.len()).filter_map(|index| walls(new, index)).map(|it| digest(&it)).collect();
        others.retain(|&index| {
            !walls(old, index).is_some_and(|old| {
                new_walls.contains(&digest(&old))
                    || walls(new, index).is_some_and(|new| is_retouched(&old, &new))
            })
        });
    }
    old.entries.len() - others.len()
}

fn walls(pack: &Pack, index: usize) -> Option<Mask> {
    pack.entries.get(index).and_then(|_| pack.draft(index).ok()).map(|draft| draft.obstacles)
}

fn digest(walls: &Mask) -> u64 {
    let mut hasher = DefaultHasher::new();
    walls.torus().width().hash(&mut hasher);
    (0..walls.torus().height()).for_each(|y| walls.row(y).hash(&mut hasher));
    hasher.finish()
}

/// Whether the cells that differ are at most a quarter as many as the old walls.
fn is_retouched(old: &Mask, new: &Mask) -> bool {
    let only_in = |one: &Mask, other: &Mask| one.cells().filter(|&cell| !other.contains(cell)).count();
    old.torus() == new.torus() && (only_in(old, new) + only_in(new, old)) * 4 <= old.count()
}

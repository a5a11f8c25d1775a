//! Opens a set of levels again, and keeps the player's place in it.

use crate::route::LevelSet;
use crate::storage::{Error, Source, open_levels, scores};
use crate::ui::Context;
use crate::ui::jobs::JobHandle;

pub(crate) fn reopen(set: &LevelSet, cx: &mut Context) -> JobHandle<Result<Source, Error>> {
    let (Some(path), overrides) = (set.path.clone(), set.overrides.clone()) else {
        return JobHandle::default();
    };
    cx.on_disk(move |store| open_levels(store, &path, &overrides))
}

/// The level that the player should go on from.
pub(crate) fn left_off(set: &LevelSet, cx: &Context) -> Option<usize> {
    let bookmark = cx.scores.left_off(&key(set))?;
    let (name, earlier) = bookmark.split_once('\n').unwrap_or((bookmark, "0"));
    levels_named(set, name).take(earlier.parse::<usize>().ok()?.saturating_add(1)).last()
}

fn levels_named(set: &LevelSet, name: &str) -> impl Iterator<Item = usize> {
    (0..set.source.len()).filter(move |&index| set.source.summary(index).name() == name)
}

/// A level's name, which stays right when files come and go. If earlier levels have the same name, a line feed
/// and the number of them follow.
fn bookmark(set: &LevelSet, index: usize) -> String {
    let summary = set.source.summary(index);
    match levels_named(set, summary.name()).take_while(|&other| other < index).count() {
        0 => summary.name().to_owned(),
        earlier => format!("{}\n{earlier}", summary.name()),
    }
}

pub(crate) fn leave_off_at(set: &LevelSet, index: usize, cx: &mut Context) {
    let (key, name) = (key(set), bookmark(set, index));
    if set.source.len() > 1 && cx.scores.left_off(&key) != Some(&name) {
        cx.scores.set_left_off(&key, &name);
        cx.queue_write(move |store| scores::update(store, |scores| scores.set_left_off(&key, &name)).1);
    }
}

fn key(set: &LevelSet) -> String {
    // Built-in levels go by the name of their pack.
    set.path.as_deref().unwrap_or(set.source.file(0)).to_string_lossy().into_owned()
}

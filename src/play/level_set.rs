//! A source of levels, with what it takes to open it again.

use std::path::PathBuf;

use crate::storage::{Error, Overrides, Source, UserDirs, scores};
use crate::ui::Context;
use crate::ui::jobs::JobHandle;

#[derive(Clone)]
pub(crate) struct LevelSet {
    pub(crate) source: Source,
    /// The absolute path of the source, or `None` for built-in levels.
    pub(crate) path: Option<PathBuf>,
    pub(crate) overrides: Overrides,
}

impl LevelSet {
    pub(crate) fn campaign() -> Self {
        Self { source: Source::campaign(), path: None, overrides: Overrides::default() }
    }

    pub(crate) fn puzzles() -> Self {
        Self { source: Source::puzzles(), ..Self::campaign() }
    }

    pub(crate) fn reopen(&self, cx: &mut Context) -> JobHandle<Result<Source, Error>> {
        let (Some(path), overrides) = (self.path.clone(), self.overrides.clone()) else {
            return JobHandle::default();
        };
        cx.on_disk(move |store| store.open_levels(&path, &overrides))
    }

    pub(crate) fn title(&self, dirs: &UserDirs) -> &str {
        match (&self.path, self.source.title()) {
            (None, _) if self.source.file(0) == Source::campaign().file(0) => "Campaign",
            (Some(path), "levels") if *path == dirs.levels() => "My levels",
            (_, title) => title,
        }
    }

    /// Finds the new index of a level after a reload. Files may have come and gone, so it goes by the
    /// level's file.
    pub(crate) fn index_after_reload(&self, earlier: &Source, index: usize) -> usize {
        let moved = (0..self.source.len()).find(|&place| self.source.file(place) == earlier.file(index));
        // A sheet or an animation gives several levels in a row.
        let within_file =
            (0..index).rev().take_while(|&place| earlier.file(place) == earlier.file(index)).count();
        let place = moved.filter(|_| !earlier.is_packed(index)).map_or(index, |first| first + within_file);
        place.min(self.source.len() - 1)
    }

    /// The level that the player should go on from.
    pub(crate) fn left_off(&self, cx: &Context) -> Option<usize> {
        let bookmark = cx.scores.left_off(&self.key())?;
        let (name, earlier) = bookmark.split_once('\n').unwrap_or((bookmark, "0"));
        self.levels_named(name).take(earlier.parse::<usize>().ok()?.saturating_add(1)).last()
    }

    fn levels_named(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.source.len()).filter(move |&index| self.source.summary(index).name() == name)
    }

    /// A level's name, which stays right when files come and go. If earlier levels have the same name, a line feed
    /// and the number of them follow.
    fn bookmark(&self, index: usize) -> String {
        let summary = self.source.summary(index);
        match self.levels_named(summary.name()).take_while(|&other| other < index).count() {
            0 => summary.name().to_owned(),
            earlier => format!("{}\n{earlier}", summary.name()),
        }
    }

    pub(crate) fn leave_off_at(&self, index: usize, cx: &mut Context) {
        let (key, name) = (self.key(), self.bookmark(index));
        if self.source.len() > 1 && cx.scores.left_off(&key) != Some(&name) {
            cx.scores.set_left_off(&key, &name);
            cx.store(move |store| scores::update(store, |scores| scores.set_left_off(&key, &name)).1);
        }
    }

    fn key(&self) -> String {
        // Built-in levels go by the name of their pack.
        self.path.as_deref().unwrap_or(self.source.file(0)).to_string_lossy().into_owned()
    }
}

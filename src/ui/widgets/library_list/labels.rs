//! What the list calls its items, so that no two rows read the same.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::details::status;
use crate::printable::printable;
use crate::storage::library::LibraryItem;
use crate::ui::Context;

/// The labels of the items whose names do not tell them apart, by their paths.
#[derive(Default)]
pub(super) struct Labels(HashMap<PathBuf, String>);

impl Labels {
    /// Namesakes are told apart by their files where the user knows of files, and otherwise by a number.
    pub(super) fn new(items: &[LibraryItem], cx: &Context) -> Self {
        let mut rows: HashMap<_, Vec<&Path>> = HashMap::new();
        for item in items {
            rows.entry((&item.name, status(item, cx))).or_default().push(&item.path);
        }
        let mut labels = HashMap::new();
        for ((name, _), mut paths) in rows.into_iter().filter(|(_, paths)| paths.len() > 1) {
            // The list's own order changes with every save. This one puts `cave.png` before `cave-2.png`.
            paths.sort_by_key(|&path| (path.as_os_str().len(), path));
            for (path, number) in paths.into_iter().zip(1_usize..) {
                let mark = place_among_levels(path, cx).unwrap_or_else(|| number.to_string());
                labels.insert(path.to_owned(), format!("{name} ({mark})"));
            }
        }
        Self(labels)
    }

    pub(super) fn of<'a>(&'a self, item: &'a LibraryItem) -> &'a str {
        self.0.get(&item.path).unwrap_or(&item.name)
    }
}

/// A file's path within the folder of levels. A browser has no folders to show.
pub(super) fn place_among_levels(path: &Path, cx: &Context) -> Option<String> {
    let place = path.strip_prefix(cx.dirs.levels()).ok().filter(|_| !cx.is_browser)?;
    Some(printable(&place.to_string_lossy()))
}

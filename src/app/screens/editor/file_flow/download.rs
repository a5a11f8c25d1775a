//! In a browser, what the editor saves is also downloaded, since the user cannot reach the page's files.

use std::path::PathBuf;

use crate::app::Context;
use crate::storage::document::Container;

/// Downloads a picture with the settings beside it, a pack, or every file of a folder.
pub(super) fn start(saved: PathBuf, cx: &mut Context) {
    cx.on_disk_then(
        move |store| {
            let paths = match Container::of(&saved) {
                Some(Container::Image) => vec![saved.with_extension("toml"), saved],
                _ => store.list(&saved).unwrap_or_else(|_| vec![saved]),
            };
            let named_bytes =
                |path: &PathBuf| Some((path.file_name()?.display().to_string(), store.read(path).ok()?));
            paths.iter().filter_map(named_bytes).collect::<Vec<_>>()
        },
        |files, cx| {
            for (name, bytes) in files {
                cx.download(name, bytes);
            }
        },
    );
}

//! In a browser, what the editor saves is also downloaded, since the user cannot reach the page's files.

use std::path::PathBuf;

use crate::app::Context;

/// Downloads a file with the settings beside it, or every file of a folder.
pub(super) fn start(saved: PathBuf, cx: &mut Context) {
    cx.on_disk_then(
        move |store| {
            let paths = store.list(&saved).unwrap_or_else(|_| vec![saved.with_extension("toml"), saved]);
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

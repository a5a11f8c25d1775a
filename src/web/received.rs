//! Files that were dropped on the page or chosen in its dialog. They are held in memory.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::app::Input;

/// The files of one drop, which share a folder so that a picture finds its settings.
#[derive(Default)]
pub(super) struct ReceivedFiles {
    /// The number of earlier drops. Each has a folder of its own, so that none replaces a file of another.
    drops: usize,
    paths: Vec<PathBuf>,
}

impl ReceivedFiles {
    fn folder(&self) -> PathBuf {
        Path::new("/opened").join((self.drops + 1).to_string())
    }
}

#[wasm_bindgen]
impl Page {
    /// Takes one file of a drop. It has no bytes if the browser could not read it, and opening it then says so.
    pub fn receive_file(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let folder = self.received.folder();
        let path = folder.join(Path::new(name).file_name().unwrap_or("file".as_ref()));
        if let Some(bytes) = bytes {
            let _ = self.store.create_folder(&folder).and_then(|()| self.store.write(&path, &bytes));
        }
        self.received.paths.push(path);
    }

    /// Opens the one file of the drop, leaving its settings aside, or else all of them as a folder of levels.
    pub fn open_received_files(&mut self) {
        let (folder, paths) = (self.received.folder(), std::mem::take(&mut self.received.paths));
        self.received.drops += 1;
        let is_settings =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let others: Vec<_> = paths.iter().filter(|path| !is_settings(path)).collect();
        match (&others[..], paths.first()) {
            (&[path], _) | ([], Some(path)) => self.tell(Input::Dropped(path.clone())),
            ([], None) => {}
            _ => self.tell(Input::Dropped(folder)),
        }
    }
}

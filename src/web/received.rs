//! Files that were dropped on the page or chosen in its dialog.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::app::Input;
use crate::storage::library::hold_files;

#[wasm_bindgen]
impl Page {
    /// Takes one file of a drop. It has no bytes if the browser could not read it.
    pub fn receive_file(&mut self, name: String, bytes: Option<Vec<u8>>) {
        self.received.push((name, bytes));
    }

    /// Opens the files of the drop together, so that a picture finds its settings and a map its tile set.
    pub fn open_received_files(&mut self) {
        let files = std::mem::take(&mut self.received);
        // Writing to memory fails only for a name that no file can have, and a browser gives none of those.
        if !files.is_empty()
            && let Ok(opened) = hold_files(&self.store, files)
        {
            self.tell(Input::Opened(opened));
        }
    }
}

//! The replays of the latest versus match, one file for each round.

use std::path::Path;

use super::scores::check_replay;
use super::{Store, locked_file};

/// The name of the file that holds a round, counted from 1.
pub(crate) fn file_name(round: usize) -> String {
    format!("versus-{round}.replay")
}

/// The round whose replay a file holds, going by its name.
pub(super) fn round_of(file: &Path) -> Option<usize> {
    file.file_name()?.to_str()?.strip_prefix("versus-")?.strip_suffix(".replay")?.parse().ok()
}

/// Keeps the replay of a round, and deletes those of later rounds, which are of an earlier match. Returns notices.
pub(crate) fn keep(store: &Store, round: usize, replay: &[u8]) -> Vec<String> {
    let folder = store.dirs().replays();
    let (saved, mut notices) =
        locked_file::update(store, &folder.join(file_name(round)), check_replay, |_, file| {
            file.write(replay)
        });
    if saved.is_some() {
        let files = store.list(&folder).unwrap_or_default();
        for later in files.iter().filter(|file| round_of(file) > Some(round)) {
            notices.extend(locked_file::update(store, later, check_replay, |_, file| file.remove()).1);
        }
    }
    notices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::fixtures::{open_level, recorded};

    #[test]
    fn a_short_match_leaves_no_replay_of_a_longer_one() {
        let (store, replay) = (Store::in_memory(), recorded(&open_level(4, 4, 3), 1, 3).to_bytes());
        let folder = store.dirs().replays();
        store.create_folder(&folder).unwrap();
        store.write(&folder.join("versus-9-mine.replay"), &replay).unwrap();
        for round in [1, 2, 3, 4, 5, 1, 2] {
            assert_eq!(keep(&store, round, &replay), [""; 0]);
        }
        let left = [".lock", "versus-1.replay", "versus-2.replay", "versus-9-mine.replay"];
        assert_eq!(store.list(&folder).unwrap(), left.map(|name| folder.join(name)));
    }
}

//! Backups: all of a user's files in one. docs/formats.md gives the bytes.

use serde::{Deserialize, Serialize};

use super::envelope::{self, AtMost, Kind};
use crate::level::{Code, Problem};

pub(crate) const BACKUP: Kind = Kind { magic: *b"GLOTBACK", version: 1, noun: "backup" };

const MAX_FILES: usize = 50_000;
const MAX_BYTES: usize = 100 << 20;

/// One file in a backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BackupFile {
    /// Its path within the user's folder, with `/` between the parts.
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// Refuses more files or bytes than a backup may hold.
pub(crate) fn check_limits(files: usize, bytes: usize) -> Result<(), Problem> {
    if files <= MAX_FILES && bytes <= MAX_BYTES {
        return Ok(());
    }
    let cause = format!("a backup holds at most {MAX_FILES} files and {} MiB", MAX_BYTES >> 20);
    Err(Problem::new(
        Code::TooLarge,
        cause,
        "Move some levels or replays elsewhere, or copy the whole folder.",
    ))
}

pub(crate) fn encode(files: &[BackupFile]) -> Vec<u8> {
    envelope::seal(BACKUP, &files)
}

/// The files in a backup. None of their names can lead out of the folder that they are restored to.
pub(crate) fn decode(bytes: &[u8]) -> Result<Vec<BackupFile>, Problem> {
    let AtMost::<BackupFile, MAX_FILES>(files) = envelope::open(BACKUP, bytes)?;
    if !files.iter().all(|file| file.name.split('/').all(is_safe_name)) {
        return Err(BACKUP.damaged("it holds a file with an impossible name"));
    }
    Ok(files)
}

/// Whether a character could make a name into a path, or is refused by Windows.
pub(crate) fn is_forbidden(character: char) -> bool {
    character.is_control() || r#"/\:*?"<>|"#.contains(character)
}

fn is_safe_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(is_forbidden)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_could_lead_out_of_the_folder_is_refused() {
        let holding = |name: &str| encode(&[BackupFile { name: name.to_owned(), bytes: vec![1] }]);
        assert_eq!(decode(&holding("levels/é 蛇.png")).unwrap()[0].name, "levels/é 蛇.png");
        for name in
            ["", "/top", "levels/../../up", "levels\\..\\up", "C:drive", "levels//twice", ".lock", "a\0"]
        {
            assert_eq!(decode(&holding(name)).unwrap_err().kind(), Code::Damaged, "{name:?}");
        }
    }
}

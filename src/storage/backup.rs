//! Putting everything that the user has into one file, and merging such a file into what they have now.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::board_games::{self, PROGRESS_FILE};
use super::names::{is_hidden, lower_case_stem, numbered};
use super::options::{OPTIONS_FILE, Options};
use super::scores::{self, SCORES_FILE, Scores};
use super::{Error, Store};
use crate::board::Progress;
use crate::formats::backup::{self, BACKUP, BackupFile};
use crate::formats::board_progress;
use crate::formats::detect::extension;
use crate::formats::options::OptionsFile;
use crate::level::Code;

pub(crate) const FILE_NAME: &str = "glotona.backup";

/// The subfolders of the user's folder that the game writes to.
const FOLDERS: [&str; 3] = ["levels", "replays", "drafts"];
/// This stops the search at a link that leads back to its own folder.
const MAX_DEPTH: usize = 8;

/// The files in one folder, by their stems in lower case.
type FilesByStem = HashMap<String, Vec<PathBuf>>;

/// A backup that has been read and checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backup {
    options: Option<Options>,
    scores: Option<Scores>,
    board_progress: Option<Progress>,
    /// Levels, replays, autosaves and unfinished games.
    files: Vec<BackupFile>,
    /// A line for each file that could not be read, and so cannot be merged.
    notices: Vec<String>,
}

/// What restoring a backup did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Restored {
    /// The number of files that were new.
    pub(crate) added: usize,
    /// How many of those were given a number, because a different file had their name.
    pub(crate) renamed: usize,
    /// The backup's options. They are left to the caller, which may have its own in use.
    pub(crate) options: Option<Options>,
    /// The scores as they are now, if the backup had any.
    pub(crate) scores: Option<Scores>,
    /// What could not be restored.
    pub(crate) notices: Vec<String>,
}

impl Store {
    /// The bytes of a backup of the user's options, scores, replays, levels and unfinished work.
    pub(crate) fn back_up(&self) -> Result<Vec<u8>, Error> {
        let data = self.dirs().data();
        let mut paths = vec![(OPTIONS_FILE.to_owned(), self.dirs().settings().join(OPTIONS_FILE))];
        paths.retain(|(_, path)| self.is_file(path));
        self.find_files(data, "", &mut paths)?;
        let (mut files, mut total) = (Vec::new(), 0);
        for (name, path) in paths {
            let bytes = self.read(&path)?;
            total += name.len() + bytes.len();
            backup::check_limits(files.len() + 1, total).map_err(|problem| Error::new(data, problem))?;
            files.push(BackupFile { name, bytes });
        }
        Ok(backup::encode(&files))
    }

    /// Writes a backup into the home folder, under a name that no file has, and returns its path.
    pub(crate) fn back_up_to_home_folder(&self) -> Result<PathBuf, Error> {
        let first = self.files.home_folder().unwrap_or_else(|| self.dirs().data().to_owned()).join(FILE_NAME);
        let mut paths = (1..).map(|number| numbered(&first, number));
        let path = paths.find(|path| !self.exists(path)).expect("the names never run out");
        self.write(&path, &self.back_up()?).map(|()| path)
    }

    /// Finds the files under a folder that belong in a backup. Each is added as its name in the backup and its path.
    fn find_files(
        &self,
        folder: &Path,
        prefix: &str,
        found: &mut Vec<(String, PathBuf)>,
    ) -> Result<(), Error> {
        if !self.exists(folder) || prefix.matches('/').count() > MAX_DEPTH {
            return Ok(());
        }
        let mut paths = self.list(folder)?;
        paths.sort();
        for path in paths.into_iter().filter(|path| !is_hidden(path) && !is_lock(path)) {
            let own_name =
                path.file_name().unwrap_or_default().to_string_lossy().replace(backup::is_forbidden, "_");
            let name = format!("{prefix}{own_name}");
            if self.is_folder(&path) && is_in_known_folder(&format!("{name}/")) {
                self.find_files(&path, &format!("{name}/"), found)?;
            } else if self.is_file(&path) && belongs_in_backup(&name, &self.read_start(&path, 8)?) {
                found.push((name, path));
            }
        }
        Ok(())
    }

    /// Reads a backup and checks it whole, before anything is restored from it.
    pub(crate) fn open_backup(&self, path: &Path) -> Result<Backup, Error> {
        let failed = |problem| Error::new(path, problem);
        let mut backup = Backup::default();
        for file in backup::decode(&self.read(path)?).map_err(failed)? {
            let bytes = &file.bytes;
            let parsed = match file.name.as_str() {
                OPTIONS_FILE => {
                    OptionsFile::from_bytes(bytes).map(|it| backup.options = Some(it.options().0))
                }
                SCORES_FILE => Scores::from_bytes(bytes).map(|it| backup.scores = Some(it)),
                PROGRESS_FILE => board_progress::from_bytes(bytes).map(|it| backup.board_progress = Some(it)),
                name if belongs_in_backup(name, bytes) => {
                    backup.files.push(file);
                    continue;
                }
                name => return Err(failed(BACKUP.damaged("this file has no place in one").within(name))),
            };
            match parsed {
                Ok(()) => {}
                Err(problem) if problem.kind() == Code::NewerVersion => {
                    return Err(failed(problem.within(&file.name)));
                }
                // The backup's checksum is right, so this file was damaged before it was backed up.
                Err(problem) => {
                    let name = format!("{}.damaged", file.name);
                    backup.notices.push(format!("{}: {}. Kept as {name}", file.name, problem.summary()));
                    backup.files.push(BackupFile { name, ..file });
                }
            }
        }
        Ok(backup)
    }

    /// Merges a backup into the user's files. Nothing is replaced, and doing it twice adds nothing more.
    pub(crate) fn restore(&self, backup: &Backup) -> Restored {
        let mut restored = Restored {
            options: backup.options.clone(),
            notices: backup.notices.clone(),
            ..Restored::default()
        };
        if let Some(theirs) = &backup.scores {
            let replays: HashSet<_> =
                backup.files.iter().filter_map(|file| file.name.strip_prefix("replays/")).collect();
            restored
                .notices
                .extend(scores::set_aside_beaten_replays(self, theirs, |name| replays.contains(name)));
        }
        self.add_files(&backup.files, &mut restored);
        if let Some(theirs) = &backup.scores {
            let (scores, notices) = scores::update(self, |scores| scores.merge(theirs));
            restored.scores = scores;
            restored.notices.extend(notices);
        }
        if let Some(theirs) = &backup.board_progress {
            restored.notices.extend(board_games::change_progress(self, |ours| ours.merge(theirs)));
        }
        restored
    }

    fn add_files(&self, files: &[BackupFile], restored: &mut Restored) {
        // A level's image and settings share a stem, so they have to keep or change it together.
        let mut folders = BTreeMap::<PathBuf, BTreeMap<OsString, Vec<(PathBuf, &[u8])>>>::new();
        for file in files {
            let path = self.dirs().data().join(&file.name);
            let (folder, stem) = (path.parent().unwrap_or(&path), path.file_stem().unwrap_or_default());
            let group = folders.entry(folder.to_owned()).or_default().entry(stem.to_owned()).or_default();
            group.push((path, &file.bytes));
        }
        for (folder, groups) in &folders {
            let mut present = FilesByStem::new();
            for path in self.list(folder).unwrap_or_default() {
                if !is_lock(&path) && !self.is_folder(&path) {
                    present.entry(lower_case_stem(&path)).or_default().push(path);
                }
            }
            for group in groups.values() {
                let result =
                    self.create_folder(folder).and_then(|()| self.add_group(group, &mut present, restored));
                restored.notices.extend(result.err().map(|error| error.to_string()));
            }
        }
    }

    /// Writes files that share a stem, under the first of `stem`, `stem-2` and so on that no other file has.
    fn add_group(
        &self,
        group: &[(PathBuf, &[u8])],
        present: &mut FilesByStem,
        restored: &mut Restored,
    ) -> Result<(), Error> {
        for number in 1.. {
            let files: Vec<_> = group.iter().map(|(path, bytes)| (numbered(path, number), *bytes)).collect();
            let is_ours = |other: &PathBuf| {
                files
                    .iter()
                    .any(|(path, bytes)| path == other && self.read(path).is_ok_and(|now| now == *bytes))
            };
            // An earlier restore has added them, whatever has come to share their stem since.
            if files.iter().all(|(path, _)| is_ours(path)) {
                break;
            }
            let namesakes = present.entry(lower_case_stem(&files[0].0)).or_default();
            // The second test is for file systems that take other spellings for the same name.
            if !namesakes.iter().all(is_ours)
                || files.iter().any(|(path, _)| self.exists(path) && !is_ours(path))
            {
                continue;
            }
            for (path, bytes) in files.into_iter().filter(|(path, _)| !self.exists(path)) {
                self.write(&path, bytes)?;
                namesakes.push(path);
                restored.added += 1;
                restored.renamed += usize::from(number > 1);
            }
            break;
        }
        Ok(())
    }
}

impl Restored {
    /// A sentence for the user.
    pub(crate) fn summary(&self) -> String {
        let added = match self.added {
            0 => "No file was new".to_owned(),
            1 => "1 file was added".to_owned(),
            count => format!("{count} files were added"),
        };
        let renamed = match self.renamed {
            0 => String::new(),
            count => format!(", {count} with a number after a name that was taken"),
        };
        let scores = if self.scores.is_some() { " The scores were merged." } else { "" };
        format!("{added}{renamed}.{scores}")
    }
}

/// Whether a file is one of the game's. The user's folder may be shared with other things, such as backups.
fn belongs_in_backup(name: &str, start: &[u8]) -> bool {
    is_in_known_folder(name)
        || (!name.contains('/') && start.starts_with(b"GLOT") && !BACKUP.has_magic(start))
}

fn is_in_known_folder(name: &str) -> bool {
    name.split_once('/').is_some_and(|(folder, _)| FOLDERS.contains(&folder))
}

fn is_lock(path: &Path) -> bool {
    extension(path) == "lock"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn board_progress_is_merged_into_what_the_player_has() {
        let [here, there] = [1, 2].map(|number| {
            let store = Store::in_memory();
            let puzzle = (("hare".to_owned(), number), crate::board::PuzzleMark::Solved);
            board_games::change_progress(&store, |progress| progress.puzzles.extend([puzzle]));
            store
        });
        let file = Path::new("/theirs.backup");
        here.write(file, &there.back_up().unwrap()).unwrap();
        assert_eq!(here.restore(&here.open_backup(file).unwrap()).renamed, 0);
        assert_eq!(board_games::load_progress(&here).0.puzzles.len(), 2);
    }
}

//! Putting everything that the user has into one file, and merging such a file into what they have now.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::board_games::{self, PROGRESS_FILE};
use super::folder::is_hidden;
use super::options::Options;
use super::scores::{self, Scores};
use super::{Error, Store};
use crate::board::Progress;
use crate::formats::backup::{self, BACKUP, BackupFile};
use crate::formats::board_progress;
use crate::formats::detect::extension;
use crate::formats::options::OptionsFile;
use crate::level::Problem;

pub(crate) const FILE_NAME: &str = "glotona.backup";

const OPTIONS: &str = "options.toml";
const SCORES: &str = "scores.bin";
/// The subfolders of the user's folder that the game writes to.
const FOLDERS: [&str; 3] = ["levels", "replays", "drafts"];
/// This stops the search at a link that leads back to its own folder.
const MAX_DEPTH: usize = 8;

/// A backup that has been read and checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Backup {
    options: Option<Options>,
    scores: Option<Scores>,
    board_progress: Option<Progress>,
    /// Levels, replays, autosaves and unfinished games.
    files: Vec<BackupFile>,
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
        let mut paths = vec![(OPTIONS.to_owned(), self.dirs().settings().join(OPTIONS))];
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

    /// Adds the name in a backup, and the path, of each file in a folder that belongs in one.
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
            let within = |problem: Problem| failed(problem.within(&file.name));
            match file.name.as_str() {
                OPTIONS => {
                    backup.options = Some(OptionsFile::from_bytes(&file.bytes).map_err(within)?.options().0)
                }
                SCORES => backup.scores = Some(Scores::from_bytes(&file.bytes).map_err(within)?),
                PROGRESS_FILE => {
                    backup.board_progress = Some(board_progress::from_bytes(&file.bytes).map_err(within)?);
                }
                name if belongs_in_backup(name, &file.bytes) => backup.files.push(file),
                _ => return Err(within(BACKUP.damaged("this file has no place in one"))),
            }
        }
        Ok(backup)
    }

    /// Merges a backup into the user's files. Nothing is replaced, and doing it twice adds nothing more.
    pub(crate) fn restore(&self, backup: &Backup) -> Restored {
        let mut restored = Restored { options: backup.options.clone(), ..Restored::default() };
        if let Some(theirs) = &backup.scores {
            restored.notices = scores::set_aside_beaten_replays(self, theirs, |name| {
                backup.files.iter().any(|file| file.name.strip_prefix("replays/") == Some(name))
            });
        }
        // A level's image and settings share a stem, so they have to keep or change it together.
        let mut folders = BTreeMap::<PathBuf, BTreeMap<OsString, Vec<(PathBuf, &[u8])>>>::new();
        for file in &backup.files {
            let path = self.dirs().data().join(&file.name);
            let (folder, stem) = (path.parent().unwrap_or(&path), path.file_stem().unwrap_or_default());
            let group = folders.entry(folder.to_owned()).or_default().entry(stem.to_owned()).or_default();
            group.push((path, &file.bytes));
        }
        for (folder, groups) in &folders {
            let mut present = self.list(folder).unwrap_or_default();
            present.retain(|path| !is_lock(path) && !self.is_folder(path));
            for group in groups.values() {
                let result = self
                    .create_folder(folder)
                    .and_then(|()| self.add_group(group, &mut present, &mut restored));
                restored.notices.extend(result.err().map(|error| error.to_string()));
            }
        }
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

    /// Writes files that share a stem, under the first of `stem`, `stem-2` and so on that no other file has.
    fn add_group(
        &self,
        group: &[(PathBuf, &[u8])],
        present: &mut Vec<PathBuf>,
        restored: &mut Restored,
    ) -> Result<(), Error> {
        for number in 1.. {
            let files: Vec<_> = group.iter().map(|(path, bytes)| (numbered(path, number), *bytes)).collect();
            let is_ours = |other: &PathBuf| {
                files
                    .iter()
                    .any(|(path, bytes)| path == other && self.read(path).is_ok_and(|now| now == *bytes))
            };
            let stem = files[0].0.file_stem().unwrap_or_default();
            let mut namesakes = present
                .iter()
                .filter(|path| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem)));
            // The second test is for file systems that take other spellings for the same name.
            if !namesakes.all(is_ours) || files.iter().any(|(path, _)| self.exists(path) && !is_ours(path)) {
                continue;
            }
            for (path, bytes) in files.into_iter().filter(|(path, _)| !self.exists(path)) {
                self.write(&path, bytes)?;
                present.push(path);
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

fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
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

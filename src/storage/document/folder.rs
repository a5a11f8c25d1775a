//! Saves an edited document back into the folder that it was opened from.
//!
//! Each level is matched with the file that it came from, and a file is changed only as far as it has to be.
//! Nothing that the editor could not write again is deleted: it is moved to the subfolder `backup`. If a save is
//! killed or finds the disk full, each level reads as it was or as it was meant to become.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::Document;
use crate::formats::detect;
use crate::formats::import::placements::Placements;
use crate::formats::import::{Import, name_from};
use crate::formats::settings_file::SettingsFile;
use crate::level::Draft;
use crate::storage::names::{lower_case_stem, natural_key, numbered, stem_of, without_number};
use crate::storage::save::{
    finish_interrupted_save, open_settings, save_draft, save_draft_over, save_settings,
};
use crate::storage::sidecar::{self, FOLDER_STEM};
use crate::storage::{Error, Source, Store, stem_for};

pub(crate) const BACKUP_FOLDER: &str = "backup";

/// What a save did to a folder besides writing levels. The user should be told of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FolderChanges {
    pub(crate) backed_up: usize,
    pub(crate) renamed: usize,
}

/// A level file as it is on disk. A sprite sheet or an animation holds several levels.
struct LevelFile {
    path: PathBuf,
    drafts: Vec<Draft>,
    /// How the first of them was read.
    reading: Import,
}

/// One file that the folder is to have.
struct PlannedFile<'a> {
    /// More than one only for a file of several levels of which none has changed.
    drafts: &'a [Arc<Draft>],
    old: Option<LevelFile>,
}

/// `source` must be the folder as it is now, and must hold no packs.
pub(super) fn save(
    store: &Store,
    folder: &Path,
    source: &Source,
    document: &Document,
) -> Result<FolderChanges, Error> {
    store.files.remove_abandoned_files(folder);
    let mut changes = FolderChanges::default();
    let mut unmatched = level_files(source)?;
    for file in unmatched.iter().flatten() {
        finish_interrupted_save(store, &file.path)?;
    }
    let planned = match_files(document.drafts(), &mut unmatched);
    let stems = choose_stems(&planned, &store.list(folder)?);
    for (PlannedFile { drafts, old }, stem) in planned.into_iter().zip(stems) {
        let (draft, image) = (&*drafts[0], folder.join(format!("{stem}.png")));
        let Some(mut old) = old else {
            save_draft(store, &image, draft)?;
            continue;
        };
        if stem_of(&old.path) != stem {
            let path = image.with_extension(old.path.extension().unwrap_or_default());
            old.rename(store, path)?;
            changes.renamed += 1;
        }
        if drafts.len() > 1 || *draft == old.drafts[0] {
            continue;
        }
        // The editor can write such a file again with nothing lost.
        let is_plain = !old.reading.is_artwork && detect::extension(&old.path) == "png";
        let repaints = is_plain && Placements::of(&old.drafts[0]) != Placements::of(draft);
        if can_keep_picture(&old.reading, draft) && !repaints {
            save_settings(store, &old.path, draft)?;
        } else if is_plain {
            save_draft(store, &old.path, draft)?;
        } else {
            store.write(&prepare_backup(store, &old.path)?, &store.read(&old.path)?)?;
            changes.backed_up += 1;
            save_draft_over(store, &old.path, draft)?;
        }
    }
    // Removals come last, so that a save that stops early leaves a level twice rather than not at all.
    for LevelFile { path, .. } in unmatched.into_iter().flatten() {
        move_level(store, &path, &prepare_backup(store, &path)?)?;
        changes.backed_up += 1;
    }
    if document.title() != source.title() {
        save_title(store, folder, document.title())?;
    }
    Ok(changes)
}

/// Whether a level that was read as `old` becomes `new` by changing only its TOML.
pub(super) fn can_keep_picture(old: &Import, new: &Draft) -> bool {
    let is_painted_right = old.mistakes.is_empty() && old.painted.agrees_with(new);
    let has_same_terrain = old.draft.obstacles == new.obstacles && old.draft.features == new.features;
    // A start that is marked in the picture can be overridden, but not removed.
    has_same_terrain
        && (new.start.is_some() || old.draft.start.is_none())
        && (is_painted_right || Placements::of(&old.draft) == Placements::of(new))
}

fn level_files(source: &Source) -> Result<Vec<Option<LevelFile>>, Error> {
    let mut files: Vec<Option<LevelFile>> = Vec::new();
    for index in 0..source.len() {
        let (path, import) = (source.file(index), source.import(index)?);
        match files.last_mut() {
            Some(Some(last)) if last.path == path => last.drafts.push(import.draft_to_edit()),
            _ => {
                let drafts = vec![import.draft_to_edit()];
                files.push(Some(LevelFile { path: path.to_owned(), drafts, reading: import }));
            }
        }
    }
    Ok(files)
}

/// Pairs drafts with files, and takes the paired ones out of `files`.
///
/// It goes by content, since the editor doesn't track where each level came from. A wrong guess loses nothing:
/// at worst a level gets a new file, and its old one is backed up.
fn match_files<'a>(drafts: &'a [Arc<Draft>], files: &mut [Option<LevelFile>]) -> Vec<PlannedFile<'a>> {
    let mut entries = Vec::new();
    let mut rest = drafts;
    while !rest.is_empty() {
        let is_unchanged =
            |file: &mut LevelFile| rest.iter().map(Arc::as_ref).take(file.drafts.len()).eq(&file.drafts);
        let old = files.iter_mut().find_map(|file| file.take_if(is_unchanged));
        let (drafts, after) = rest.split_at(old.as_ref().map_or(1, |file| file.drafts.len()));
        entries.push(PlannedFile { drafts, old });
        rest = after;
    }
    let likenesses: [fn(&Draft, &Draft) -> bool; 2] =
        [|old, new| old.name == new.name, |old, new| old.obstacles == new.obstacles];
    for is_alike in likenesses {
        for entry in entries.iter_mut().filter(|entry| entry.old.is_none()) {
            let is_match =
                |file: &mut LevelFile| matches!(&file.drafts[..], [old] if is_alike(old, &entry.drafts[0]));
            entry.old = files.iter_mut().find_map(|file| file.take_if(is_match));
        }
    }
    entries
}

/// File stems that put the entries in order. Files keep their names if they can, and are numbered otherwise.
fn choose_stems(entries: &[PlannedFile], present: &[PathBuf]) -> Vec<String> {
    let taken: HashSet<_> = present.iter().map(|path| lower_case_stem(path)).collect();
    let old_stems: Vec<_> =
        entries.iter().map(|entry| entry.old.as_ref().map(|file| stem_of(&file.path))).collect();
    let width = entries.len().to_string().len().max(2);
    let new_stem = |index: usize, is_numbered: bool| {
        let old = old_stems[index].as_deref();
        let words = old.map(without_number).filter(|words| !words.is_empty());
        let mut stem = words.map_or_else(|| stem_for(&entries[index].drafts[0].name), str::to_owned);
        if is_numbered {
            stem = format!("{:0width$}-{stem}", index + 1);
        }
        while old != Some(&stem) && taken.contains(&stem.to_lowercase()) {
            stem.push_str("-new");
        }
        stem
    };
    let has_numbers = old_stems.iter().flatten().any(|stem| without_number(stem) != stem);
    let kept: Vec<_> = (0..entries.len())
        .map(|index| old_stems[index].clone().unwrap_or_else(|| new_stem(index, has_numbers)))
        .collect();
    if kept.is_sorted_by(|a, b| natural_key(a) < natural_key(b)) {
        return kept;
    }
    (0..entries.len()).map(|index| new_stem(index, true)).collect()
}

impl LevelFile {
    /// A level that states no name is named after its file, so the new TOML states the name that it has now.
    fn rename(&mut self, store: &Store, to: PathBuf) -> Result<(), Error> {
        let mut settings = match own_settings(store, &self.path) {
            Some(_) => open_settings(store, &self.path)?,
            None => SettingsFile::default(),
        };
        let first = &self.drafts[0].name;
        // The levels of a sheet or an animation are numbered after the name that the file states.
        let name = first.strip_suffix(" 1").filter(|_| self.drafts.len() > 1).unwrap_or(first);
        settings.set_name(name);
        store.write(&to.with_extension("toml"), &settings.to_bytes())?;
        move_level(store, &self.path, &to)?;
        self.path = to;
        Ok(())
    }
}

/// Moves a level file to a place that has its settings already, and removes its old TOML.
fn move_level(store: &Store, from: &Path, to: &Path) -> Result<(), Error> {
    store.rename(from, to)?;
    own_settings(store, from).map_or(Ok(()), |settings| store.remove(&settings))
}

/// A level's TOML, if it has one. That of a level called "pack" belongs to the folder.
fn own_settings(store: &Store, level: &Path) -> Option<PathBuf> {
    Some(sidecar::path_for(store, level)).filter(|path| stem_of(level) != FOLDER_STEM && store.is_file(path))
}

/// Finds a free name for a level file in the backup folder, and copies the level's TOML there.
fn prepare_backup(store: &Store, level: &Path) -> Result<PathBuf, Error> {
    let backups = sidecar::folder_of(level).join(BACKUP_FOLDER);
    store.create_folder(&backups)?;
    let first = backups.join(level.file_name().unwrap_or_default());
    let is_free = |path: &PathBuf| !store.exists(path) && !store.exists(&path.with_extension("toml"));
    let backup = (1..).map(|number| numbered(&first, number)).find(is_free).expect("the names never run out");
    if let Some(settings) = own_settings(store, level) {
        store.write(&backup.with_extension("toml"), &store.read(&settings)?)?;
    }
    Ok(backup)
}

/// An empty title stands for the folder's name.
fn save_title(store: &Store, folder: &Path, title: &str) -> Result<(), Error> {
    let path = sidecar::path_for(store, &folder.join(FOLDER_STEM));
    let bytes = store.read_if_present(&path)?.unwrap_or_default();
    let mut settings = SettingsFile::parse(&bytes).map_err(|problem| Error::new(&path, problem))?;
    let folder_name = name_from(folder.file_name().unwrap_or_default());
    settings.set_title(if title.is_empty() { &folder_name } else { title });
    store.write(&path, &settings.to_bytes())
}

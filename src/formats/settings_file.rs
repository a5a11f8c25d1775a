//! Changing a settings file while keeping its comments, order and other keys.

use toml_edit::{Array, DocumentMut, Value};

use super::import::settings::ImportSettings;
use super::import::settings_for_plain_image;
use super::settings::Settings;
use super::{png_writer, text, toml};
use crate::grid::Cell;
use crate::level::{Draft, Fix, Problem};

/// A settings file that is being changed.
#[derive(Default)]
pub(crate) struct SettingsFile {
    document: DocumentMut,
    has_crlf: bool,
}

impl SettingsFile {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let document = toml::parse(bytes)?.into_mut();
        Ok(Self { document, has_crlf: text::decode(bytes)?.contains("\r\n") })
    }

    /// The file's bytes, in UTF-8 whatever encoding it was read in.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let text = self.document.to_string();
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }.into_bytes()
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.set("title", title.into());
    }

    pub(crate) fn set_name(&mut self, name: &str) {
        self.set("name", name.into());
    }

    /// Names the level's sheet of tiles. With no name, it takes its theme's.
    pub(crate) fn set_tiles(&mut self, name: Option<&str>, folder: &Settings) {
        let name = name.or(folder.tiles.as_ref().and(Some("")));
        self.set_or_remove("tiles", name, folder.tiles.as_deref(), Value::from);
    }

    pub(crate) fn apply(&mut self, fix: Fix) {
        let (key, value) = ImportSettings::entry_for(fix);
        self.set(key, value);
    }

    /// Writes the import settings that are stated, and removes the others.
    pub(crate) fn set_import(&mut self, settings: &ImportSettings) {
        for (key, value) in settings.entries() {
            match value {
                Some(value) => self.set(key, value),
                None => self.remove(key),
            }
        }
    }

    /// Makes a plain image of the draft read as the draft, in a folder that has these defaults.
    pub(crate) fn describe(&mut self, draft: &Draft, folder: &Settings) {
        self.describe_settings(draft, folder, png_writer::paintable_start(draft));
        self.set_import(&settings_for_plain_image(&draft.obstacles, &folder.import));
    }

    /// Writes all that a draft has besides its obstacles, and leaves the import settings as they are.
    ///
    /// A start that the picture has `marked` is left to the picture, so that it can be moved in a paint program.
    pub(crate) fn describe_settings(&mut self, draft: &Draft, folder: &Settings, marked: Option<Cell>) {
        self.set_name(&draft.name);
        self.set_or_remove("author", draft.author.as_deref(), folder.author.as_deref(), Value::from);
        self.set_or_remove("group", draft.group.as_deref(), folder.group.as_deref(), Value::from);
        self.set_or_remove("theme", draft.theme.as_deref(), folder.theme.as_deref(), Value::from);
        self.set_or_remove("eggs", Some(draft.eggs), folder.eggs, |eggs| i64::from(eggs).into());
        self.set_or_remove("speed", Some(draft.speed), folder.speed, |speed| match speed.thousandths() {
            whole if whole % 1000 == 0 => i64::from(whole / 1000).into(),
            _ => speed.per_second().into(),
        });
        let start = draft.start.filter(|&start| marked != Some(start) || folder.start.is_some());
        self.set_or_remove("start", start, folder.start, |cell| cell_list(cell).into());
        self.set_or_remove("heading", draft.heading, folder.heading, |heading| heading.name().into());
        self.set_or_remove("target", draft.target, folder.target, integer);
        self.describe_modes(draft, folder);
    }

    /// Writes the settings of the other modes. An absent one is written as empty if the folder has a default.
    fn describe_modes(&mut self, draft: &Draft, folder: &Settings) {
        let mode = draft.mode.or(folder.mode.map(|_| draft.mode_or_default()));
        self.set_or_remove("mode", mode, folder.mode, |mode| mode.name().into());
        let moves = draft.moves.or(folder.moves.map(|_| draft.moves_or_default()));
        self.set_or_remove("moves", moves, folder.moves, |moves| integer(moves.into()));
        self.set_unless_default("course", &draft.course, &folder.course, |&course| integer(course));
        self.set_unless_default("medals", &draft.medals, &folder.medals, |medals| {
            medals.iter().flat_map(|medals| medals.scores()).map(integer).collect()
        });
        self.set_unless_default("hint", &draft.hint.clone().unwrap_or_default(), &folder.hint, |hint| {
            hint.into()
        });
        self.set_unless_default("egg_places", &draft.egg_places, &folder.egg_places, |places| {
            cell_lists(places).into()
        });
        self.set_unless_default("starts", &draft.starts, &folder.starts, |starts| {
            let lists = starts.iter().map(|&(head, heading)| {
                let mut list = cell_list(head);
                list.push(heading.name());
                list
            });
            lists.collect()
        });
        self.set_unless_default("rivals", &draft.rivals, &folder.rivals, |rivals| {
            rivals.iter().map(|rival| rival.name()).collect()
        });
        self.set_unless_default("batches", &draft.batches, &folder.batches, |batches| {
            one_to_a_line(batches.iter().map(|batch| cell_lists(batch))).into()
        });
    }

    /// As [`set_or_remove`](Self::set_or_remove), but a default value is written only to override the folder's.
    fn set_unless_default<T: PartialEq + Default>(
        &mut self,
        key: &str,
        value: &T,
        inherited: &Option<T>,
        to_toml: impl FnOnce(&T) -> Value,
    ) {
        let is_needed = *value != T::default() || inherited.is_some();
        self.set_or_remove(key, is_needed.then_some(value), inherited.as_ref(), to_toml);
    }

    /// Writes or removes a key. A key that the file lacks stays absent if the folder gives the same value.
    fn set_or_remove<T: PartialEq>(
        &mut self,
        key: &str,
        value: Option<T>,
        inherited: Option<T>,
        to_toml: impl FnOnce(T) -> Value,
    ) {
        match value {
            _ if value == inherited && !self.document.contains_key(key) => {}
            Some(value) => self.set(key, to_toml(value)),
            None => self.remove(key),
        }
    }

    fn set(&mut self, key: &str, value: Value) {
        toml::set(&mut self.document, key, value);
    }

    /// The comments above and beside the key pass to whatever follows it.
    fn remove(&mut self, key: &str) {
        let next = self.document.iter().map(|(other, _)| other).skip_while(|&other| other != key).nth(1);
        let next = next.map(str::to_owned);
        let Some((key, item)) = self.document.remove_entry(key) else { return };
        let text =
            |raw: Option<&toml_edit::RawString>| raw.and_then(|raw| raw.as_str()).unwrap_or("").to_owned();
        let mut comments = text(key.leaf_decor().prefix());
        let beside = text(item.as_value().and_then(|value| value.decor().suffix()));
        if !beside.trim().is_empty() {
            comments = format!("{comments}{}\n", beside.trim());
        }
        let next = next.filter(|next| self.document[next].is_value());
        if let Some(mut next) = next.and_then(|next| self.document.key_mut(&next)) {
            let own = text(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(comments + &own);
        } else {
            let trailing = text(Some(self.document.trailing()));
            self.document.set_trailing(comments + &trailing);
        }
    }
}

fn integer(number: u64) -> Value {
    i64::try_from(number).unwrap_or(i64::MAX).into()
}

fn cell_list(cell: Cell) -> Array {
    Array::from_iter([cell.x(), cell.y()].map(i64::from))
}

fn cell_lists(cells: &[Cell]) -> Array {
    cells.iter().copied().map(cell_list).collect()
}

fn one_to_a_line(items: impl Iterator<Item = Array>) -> Array {
    let mut list = Array::new();
    for item in items {
        list.push_formatted(Value::from(item).decorated("\n    ", ""));
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
    list
}

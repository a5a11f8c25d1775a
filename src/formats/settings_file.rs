//! Changing a settings file while keeping its comments, order and other keys.

use toml_edit::{Array, DocumentMut, Item, Value};

use super::import::{Remedy, looks_inverted};
use super::raw_level::{Canvas, Scale};
use super::settings::{Settings, parse_document};
use super::{enlarged, text};
use crate::grid::Cell;
use crate::level::{Draft, Problem};

#[derive(Default)]
pub(crate) struct SettingsFile {
    document: DocumentMut,
    has_crlf: bool,
}

impl SettingsFile {
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, Problem> {
        let document = parse_document(bytes)?.into_mut();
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

    pub(crate) fn apply(&mut self, remedy: Remedy) {
        match remedy {
            Remedy::FillPockets => self.set("fill_pockets", true.into()),
            Remedy::FillDeadEnds => self.set("fill_dead_ends", true.into()),
            Remedy::Scale(scale) => self.set("scale", i64::from(scale).into()),
            Remedy::Invert => self.set("invert", true.into()),
        }
    }

    /// Makes a plain image of the draft read as the draft, in a folder that has these defaults.
    pub(crate) fn describe(&mut self, draft: &Draft, folder: &Settings) {
        self.set("name", draft.name.as_str().into());
        self.state("author", draft.author.as_deref(), folder.author.as_deref(), Value::from);
        self.state("group", draft.group.as_deref(), folder.group.as_deref(), Value::from);
        self.state("theme", draft.theme.as_deref(), folder.theme.as_deref(), Value::from);
        self.state("eggs", Some(draft.eggs), folder.eggs, |eggs| i64::from(eggs).into());
        self.state("speed", Some(draft.speed), folder.speed, |speed| match speed.thousandths() {
            whole if whole % 1000 == 0 => i64::from(whole / 1000).into(),
            _ => speed.per_second().into(),
        });
        self.state("start", draft.start, folder.start, |cell| cell_list(cell).into());
        self.state("heading", draft.heading, folder.heading, |heading| heading.name().into());
        self.state("target", draft.target, folder.target, integer);
        self.describe_modes(draft, folder);

        // The image is now the level itself. These keys stay only to override the folder or silence a warning.
        let needs_scale = match folder.scale {
            Some(scale) => scale != Scale::Fixed(1),
            None => enlarged::warning(&Canvas::of(&draft.obstacles)).is_some(),
        };
        let neutral = [
            ("scale", needs_scale, Value::from(1)),
            ("invert", folder.invert.unwrap_or_else(|| looks_inverted(&draft.obstacles)), false.into()),
            ("fill_pockets", folder.fill_pockets == Some(true), false.into()),
            ("fill_dead_ends", folder.fill_dead_ends == Some(true), false.into()),
        ];
        for (key, is_needed, value) in neutral {
            if is_needed { self.set(key, value) } else { self.remove(key) }
        }
    }

    /// Writes the settings of the other modes. An absent one is written as empty if the folder has a default.
    fn describe_modes(&mut self, draft: &Draft, folder: &Settings) {
        let moves = draft.moves.or(folder.moves.map(|_| draft.moves_or_default()));
        self.state("moves", moves, folder.moves, |moves| integer(moves.into()));
        self.state_unless_default("course", &draft.course, &folder.course, |&course| integer(course));
        self.state_unless_default("medals", &draft.medals, &folder.medals, |medals| {
            medals.iter().flat_map(|medals| medals.scores()).map(integer).collect()
        });
        self.state_unless_default("hint", &draft.hint.clone().unwrap_or_default(), &folder.hint, |hint| {
            hint.into()
        });
        self.state_unless_default("egg_places", &draft.egg_places, &folder.egg_places, |places| {
            places.iter().copied().map(cell_list).collect()
        });
        self.state_unless_default("starts", &draft.starts, &folder.starts, |starts| {
            let lists = starts.iter().map(|&(head, heading)| {
                let mut list = cell_list(head);
                list.push(heading.name());
                list
            });
            lists.collect()
        });
    }

    /// As [`state`](Self::state), but a default value is written only to override the folder's.
    fn state_unless_default<T: PartialEq + Default>(
        &mut self,
        key: &str,
        value: &T,
        inherited: &Option<T>,
        to_toml: impl FnOnce(&T) -> Value,
    ) {
        let is_needed = *value != T::default() || inherited.is_some();
        self.state(key, is_needed.then_some(value), inherited.as_ref(), to_toml);
    }

    /// Writes or removes a key. A key that the file lacks stays absent if the folder gives the same value.
    fn state<T: PartialEq>(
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

    fn set(&mut self, key: &str, mut value: Value) {
        match self.document.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => drop(self.document.insert(key, value.into())),
        }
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

//! Changing a settings file while keeping its comments, order and other keys.

use toml_edit::{Array, DocumentMut, Item, Value};

use super::import::placements::Placements;
use super::import::settings::{ImportSettings, Wall};
use super::import::settings_for_plain_image;
use super::legend::Legend;
use super::painter::Picture;
use super::settings::{Scope, Settings};
use super::{text, toml};
use crate::grid::Cell;
use crate::level::{Draft, Fix, Medals, Mode, Problem, start};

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

    pub(crate) fn set_course(&mut self, batches: &[Vec<Cell>], medals: Medals) {
        self.set("medals", medals.scores().into_iter().map(integer).collect());
        self.set("batches", batch_lists(batches));
    }

    /// Names the level's sheet of tiles. With no name, it takes its theme's.
    pub(crate) fn set_tiles(&mut self, name: Option<&str>, folder: &Settings) {
        let name = name.or(folder.tiles.as_ref().and(Some("")));
        self.set_or_remove("tiles", name, folder.tiles.as_deref(), Value::from);
    }

    pub(crate) fn apply(&mut self, fix: Fix) {
        if let Some((key, value)) = ImportSettings::entry_for(fix) {
            self.set(key, value);
        }
    }

    /// Removes a draft's batches and medals. If only they made it a sprint, it now says that it is one.
    pub(crate) fn drop_course(&mut self, draft: &Draft, folder: &Settings) {
        if draft.mode.is_none() && draft.mode_or_default() == Mode::Sprint {
            self.set("mode", Mode::Sprint.name().into());
        }
        self.set_unless_default("medals", &None, &folder.medals, |_| Array::new().into());
        self.set_unless_default("batches", &Vec::new(), &folder.batches, |_| Array::new().into());
    }

    pub(crate) fn states(&self, key: &str) -> bool {
        self.document.contains_key(key)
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

    /// Paints a draft, and returns the PNG. These settings make it read as the draft, in a folder with these defaults.
    pub(crate) fn describe_and_paint(&mut self, draft: &Draft, folder: &Settings) -> Vec<u8> {
        let picture = Picture::of(draft);
        self.describe_settings(draft, folder, &picture.placements);
        self.set_import(&settings_for_plain_image(&draft.obstacles, picture.paints(), &folder.import));
        picture.to_png(&self.legend_for(&picture, folder))
    }

    /// The legend that a picture will be read by. A paint whose colour it takes for another is given a new one.
    fn legend_for(&mut self, picture: &Picture, folder: &Settings) -> Legend {
        let own =
            self.document.get("legend").and_then(|_| Settings::parse(&self.to_bytes(), Scope::Level).ok());
        let mut legend = own.unwrap_or_default().import.legend.over(&folder.import.legend);
        for paint in picture.paints_used() {
            if legend.colour_of(paint).is_none() {
                let colour = legend.unused_colour_near([160; 3]);
                legend.add(colour, paint);
                if let Some(table) =
                    self.document.entry("legend").or_insert(toml_edit::table()).as_table_like_mut()
                {
                    table.insert(&Wall::Colour(colour).to_string(), paint.to_string().into());
                }
            }
        }
        legend
    }

    /// Writes all that a draft has besides its terrain, and leaves the import settings as they are.
    ///
    /// What the picture has `painted` is left to the picture, so that it can be moved in a paint program.
    pub(crate) fn describe_settings(&mut self, draft: &Draft, folder: &Settings, painted: &Placements) {
        self.set_name(&draft.name);
        self.set_or_remove("author", draft.author.as_deref(), folder.author.as_deref(), Value::from);
        self.set_or_remove("group", draft.group.as_deref(), folder.group.as_deref(), Value::from);
        self.set_or_remove("theme", draft.theme.as_deref(), folder.theme.as_deref(), Value::from);
        self.set_or_remove("eggs", Some(draft.eggs), folder.eggs, |eggs| i64::from(eggs).into());
        self.set_or_remove("speed", Some(draft.speed), folder.speed, |speed| match speed.thousandths() {
            whole if whole % 1000 == 0 => i64::from(whole / 1000).into(),
            _ => speed.per_second().into(),
        });
        self.describe_placements(draft, folder, painted);
        self.set_or_remove("target", draft.target, folder.target, integer);
        self.describe_modes(draft, folder, painted);
    }

    /// Leaves a painted puzzle's moves to the solver.
    pub(crate) fn remove_moves(&mut self) {
        self.remove("moves");
    }

    /// Writes where the snakes and eggs are, unless the picture says so. A folder's default wins over a picture.
    fn describe_placements(&mut self, draft: &Draft, folder: &Settings, painted: &Placements) {
        // The first of several painted snakes would be taken as the start, so an open one has to be settled.
        let chosen =
            painted.heading.and_then(|_| start::choose(&draft.obstacles, draft.start, draft.heading));
        let (start, heading) = chosen.map_or((draft.start, draft.heading), |chosen| Some(chosen).unzip());
        let (painted_heading, painted_tail) = painted.snake_under(start, heading);
        let start = start.filter(|_| start != painted.start || folder.start.is_some());
        self.set_or_remove("start", start, folder.start, |cell| cell_list(cell).into());
        let heading = heading.filter(|_| heading != painted_heading || folder.heading.is_some());
        self.set_or_remove("heading", heading, folder.heading, |heading| heading.name().into());
        self.set_unless("tail", &draft.tail, &painted_tail.to_vec(), &folder.tail, |cells| {
            one_to_a_line(cells.iter().copied().map(cell_list)).into()
        });
        self.set_unless("egg_places", &draft.egg_places, &painted.egg_places, &folder.egg_places, |places| {
            cell_lists(places).into()
        });
        self.set_unless("starts", &draft.starts, &painted.starts, &folder.starts, |starts| {
            let lists = starts.iter().map(|&(head, heading)| {
                let mut list = cell_list(head);
                list.push(heading.name());
                list
            });
            lists.collect()
        });
    }

    /// Writes the settings of the other modes. An absent one is written as empty if the folder has a default.
    fn describe_modes(&mut self, draft: &Draft, folder: &Settings, painted: &Placements) {
        let mode = draft.mode.or(folder.mode.map(|_| draft.mode_or_default()));
        self.set_or_remove("mode", mode, folder.mode, |mode| mode.name().into());
        // A painted puzzle has another default.
        let is_painted_puzzle = !painted.egg_places.is_empty() && draft.mode_or_default() == Mode::Puzzle;
        let moves =
            draft.moves.or((is_painted_puzzle || folder.moves.is_some()).then(|| draft.moves_or_default()));
        self.set_or_remove("moves", moves, folder.moves, |moves| integer(moves.into()));
        self.set_unless_default("course", &draft.course, &folder.course, |&course| integer(course));
        self.set_unless_default("medals", &draft.medals, &folder.medals, |medals| {
            medals.iter().flat_map(|medals| medals.scores()).map(integer).collect()
        });
        self.set_unless_default("hint", &draft.hint.clone().unwrap_or_default(), &folder.hint, |hint| {
            hint.into()
        });
        self.set_unless_default("rivals", &draft.rivals, &folder.rivals, |rivals| {
            rivals.iter().map(|rival| rival.name()).collect()
        });
        self.set_unless_default("batches", &draft.batches, &folder.batches, |batches| batch_lists(batches));
    }

    /// As [`set_or_remove`](Self::set_or_remove), but a default value is written only to override the folder's.
    fn set_unless_default<T: PartialEq + Default>(
        &mut self,
        key: &str,
        value: &T,
        inherited: &Option<T>,
        to_toml: impl FnOnce(&T) -> Value,
    ) {
        self.set_unless(key, value, &T::default(), inherited, to_toml);
    }

    /// As [`set_or_remove`](Self::set_or_remove), but a value that is `implied` only overrides the folder's.
    fn set_unless<T: PartialEq>(
        &mut self,
        key: &str,
        value: &T,
        implied: &T,
        inherited: &Option<T>,
        to_toml: impl FnOnce(&T) -> Value,
    ) {
        let is_needed = value != implied || inherited.is_some();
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
        // A table is written after all the values, wherever it stands among them.
        let values = self.document.iter().filter(|&(other, item)| other == key || item.is_value());
        let next = values.map(|(other, _)| other).skip_while(|&other| other != key).nth(1);
        let next = next.map(str::to_owned);
        let Some((key, item)) = self.document.remove_entry(key) else { return };
        let text =
            |raw: Option<&toml_edit::RawString>| raw.and_then(|raw| raw.as_str()).unwrap_or("").to_owned();
        let mut comments = text(key.leaf_decor().prefix());
        let beside = text(item.as_value().and_then(|value| value.decor().suffix()));
        if !beside.trim().is_empty() {
            comments = format!("{comments}{}\n", beside.trim());
        }
        if let Some(mut next) = next.and_then(|next| self.document.key_mut(&next)) {
            let own = text(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(comments + &own);
        } else if let Some(legend) =
            self.document.get_mut("legend").and_then(Item::as_table_mut).filter(|it| !it.is_dotted())
        {
            let own = text(legend.decor().prefix());
            legend.decor_mut().set_prefix(comments + &own);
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

fn batch_lists(batches: &[Vec<Cell>]) -> Value {
    one_to_a_line(batches.iter().map(|batch| cell_lists(batch))).into()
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

//! The TOML file beside a level, and a folder's `pack.toml`.

use std::str::FromStr;

use toml_edit::{Array, Document, Item, Value};

use super::import::settings::{ImportSettings, Scale, Wall};
use super::text;
use crate::grid::{Cell, Heading, Mask};
use crate::level::{Code, Draft, Medals, Problem, Speed};

/// The parser takes many times a file's size in memory, and real settings take a few lines.
const MAX_BYTES: usize = 1 << 20;

const KEYS: &[&str] = &[
    "name",
    "author",
    "eggs",
    "speed",
    "start",
    "heading",
    "target",
    "theme",
    "tiles",
    "group",
    "moves",
    "course",
    "medals",
    "hint",
    "egg_places",
    "starts",
    "crop",
    "sheet",
    "frames",
    "walls",
    "threshold",
    "scale",
    "fit",
    "invert",
    "open_pockets",
    "fill_pockets",
    "open_dead_ends",
    "fill_dead_ends",
    "allow",
    "title",
];

/// Every code that `allow` can silence.
pub(crate) const WARNINGS: &[&str] = &[
    "enlarged",
    "doubtful-pixels",
    "dark-colours",
    "no-obstacles",
    "inverted",
    "several-starts",
    "animated",
    "dead-ends",
    "unknown-theme",
    "start-moved",
    "warps",
    "open-frame",
    "unknown-characters",
    "light-grey",
    "mostly-empty",
    "missing-tiles",
    "short-rows",
    "traps",
    "no-score",
    "large-puzzle",
];

/// Whose settings a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Level,
    Folder,
}

/// What one file, or the command line, states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) title: Option<String>,
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) eggs: Option<u8>,
    pub(crate) speed: Option<Speed>,
    pub(crate) start: Option<Cell>,
    pub(crate) heading: Option<Heading>,
    pub(crate) target: Option<u64>,
    pub(crate) theme: Option<String>,
    /// The name of a file in the same folder. An empty one overrides the folder's.
    pub(crate) tiles: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) moves: Option<u32>,
    pub(crate) course: Option<u64>,
    /// `Some(None)` stands for `medals = []`, which leaves them to the planner whatever the folder says.
    pub(crate) medals: Option<Option<Medals>>,
    pub(crate) hint: Option<String>,
    pub(crate) egg_places: Option<Vec<Cell>>,
    pub(crate) starts: Option<Vec<(Cell, Heading)>>,
    pub(crate) import: ImportSettings,
    pub(crate) allow: Option<Vec<&'static str>>,
}

impl Settings {
    pub(crate) fn parse(bytes: &[u8], scope: Scope) -> Result<Self, Vec<Problem>> {
        let document = parse_document(bytes).map_err(|problem| vec![problem])?;
        let mut settings = Self::default();
        let faults = document.iter().filter_map(|(key, item)| {
            let problem = settings.take(key, item, scope).err()?;
            let offset = document.key(key).and_then(toml_edit::Key::span).map_or(0, |span| span.start);
            Some(problem.within(format_args!("line {}", text::line_at(document.raw().as_bytes(), offset))))
        });
        // More than a screenful means that this is some other program's file.
        let problems: Vec<_> = faults.take(KEYS.len()).collect();
        if problems.is_empty() { Ok(settings) } else { Err(problems) }
    }

    /// These settings, with `weaker` filling in what they leave unsaid.
    pub(crate) fn over(self, weaker: &Self) -> Self {
        let weaker = weaker.clone();
        Self {
            title: self.title.or(weaker.title),
            name: self.name.or(weaker.name),
            author: self.author.or(weaker.author),
            eggs: self.eggs.or(weaker.eggs),
            speed: self.speed.or(weaker.speed),
            start: self.start.or(weaker.start),
            heading: self.heading.or(weaker.heading),
            target: self.target.or(weaker.target),
            theme: self.theme.or(weaker.theme),
            tiles: self.tiles.or(weaker.tiles),
            group: self.group.or(weaker.group),
            moves: self.moves.or(weaker.moves),
            course: self.course.or(weaker.course),
            medals: self.medals.or(weaker.medals),
            hint: self.hint.or(weaker.hint),
            egg_places: self.egg_places.or(weaker.egg_places),
            starts: self.starts.or(weaker.starts),
            import: self.import.over(&weaker.import),
            allow: self.allow.or(weaker.allow),
        }
    }

    /// A draft of these obstacles, with the defaults for whatever is not stated. Its tiles are not read.
    pub(crate) fn into_draft(self, obstacles: Mask, name: String) -> Draft {
        Draft {
            obstacles,
            name,
            author: self.author,
            eggs: self.eggs.unwrap_or(Draft::DEFAULT_EGGS),
            speed: self.speed.unwrap_or_default(),
            start: self.start,
            heading: self.heading,
            target: self.target,
            theme: self.theme,
            tiles: None,
            group: self.group,
            moves: self.moves,
            course: self.course.unwrap_or_default(),
            medals: self.medals.flatten(),
            hint: self.hint.filter(|hint| !hint.is_empty()),
            egg_places: self.egg_places.unwrap_or_default(),
            starts: self.starts.unwrap_or_default(),
        }
    }

    /// These flags over a level's `own` settings. If they change its eggs or speed, its medals no longer apply.
    pub(crate) fn over_level(&self, own: &Self, folder: &Self) -> Self {
        let eggs = own.eggs.or(folder.eggs).unwrap_or(Draft::DEFAULT_EGGS);
        let speed = own.speed.or(folder.speed).unwrap_or_default();
        let medals = self.changes_sprint(eggs, speed).then_some(None);
        Self { medals, ..self.clone() }.over(own)
    }

    /// Applies these flags to a level from a pack, which takes only the eggs and the speed.
    pub(crate) fn apply_to_packed(&self, draft: &mut Draft) {
        if self.changes_sprint(draft.eggs, draft.speed) {
            draft.medals = None;
        }
        draft.eggs = self.eggs.unwrap_or(draft.eggs);
        draft.speed = self.speed.unwrap_or(draft.speed);
    }

    fn changes_sprint(&self, eggs: u8, speed: Speed) -> bool {
        self.eggs.is_some_and(|flag| flag != eggs) || self.speed.is_some_and(|flag| flag != speed)
    }

    fn take(&mut self, key: &str, item: &Item, scope: Scope) -> Result<(), Problem> {
        let value = Stated { key, item };
        match key {
            "title" if scope == Scope::Folder => self.title = Some(value.text()?),
            "name" => self.name = Some(value.text()?),
            "author" => self.author = Some(value.text()?),
            "theme" => self.theme = Some(value.text()?),
            "tiles" => self.tiles = Some(value.file_name()?),
            "group" => self.group = Some(value.text()?),
            "eggs" => {
                self.eggs = Some(value.whole(1, Draft::MAX_EGGS.into(), "a whole number from 1 to 99")? as u8)
            }
            "target" => {
                self.target = Some(value.whole(0, i64::MAX, "a score: a whole number, 0 or more")? as u64)
            }
            "speed" => self.speed = Some(value.speed()?),
            "start" => self.start = Some(value.cell()?),
            "heading" => self.heading = Some(value.heading()?),
            "moves" => {
                self.moves =
                    Some(value.whole(1, Draft::MAX_MOVES.into(), "a whole number from 1 to 100000")? as u32)
            }
            "course" => {
                let wanted = "a whole number from 0 to 2^53 - 1";
                self.course = Some(value.whole(0, Draft::MAX_COURSE as i64, wanted)? as u64)
            }
            "medals" => self.medals = Some(value.medals()?),
            "hint" => self.hint = Some(value.hint()?),
            "egg_places" => self.egg_places = Some(value.egg_places()?),
            "starts" => self.starts = Some(value.starts()?),
            "crop" => self.import.crop = Some(value.parsed()?),
            "sheet" => self.import.sheet = Some(value.parsed()?),
            "frames" => self.import.frames = Some(value.switch()?),
            "walls" => self.import.walls = Some(value.walls()?),
            "threshold" => self.import.threshold = Some(value.parsed()?),
            "scale" => self.import.scale = Some(value.scale()?),
            "fit" => self.import.fit = Some(value.parsed()?),
            "invert" => self.import.invert = Some(value.switch()?),
            "open_pockets" => self.import.open_pockets = Some(value.switch()?),
            "fill_pockets" => self.import.fill_pockets = Some(value.parsed()?),
            "open_dead_ends" => self.import.open_dead_ends = Some(value.switch()?),
            "fill_dead_ends" => self.import.fill_dead_ends = Some(value.switch()?),
            "allow" => self.allow = Some(value.codes()?),
            _ => return Err(unknown_key(key, item, scope)),
        }
        Ok(())
    }
}

/// A TOML file's syntax, with every line ending made a line feed.
pub(super) fn parse_document(bytes: &[u8]) -> Result<Document<String>, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::new(
            Code::TooLarge,
            "the settings are over 1 MiB long",
            "Keep only the level's keys.",
        ));
    }
    let text = text::decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    Document::parse(text.clone()).map_err(|error| {
        let line = text::line_at(text.as_bytes(), error.span().map_or(0, |span| span.start));
        let cause = format!("line {line} is not valid TOML");
        Problem::new(
            Code::BadToml,
            cause,
            "Write one key = value a line, with text in straight quotes: name = \"Cave\".",
        )
        .with_detail(error.message().trim().replace('\n', "; "))
    })
}

/// The known word most like `word`, if any is much like it.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let scored = known.into_iter().map(|other| (strsim::jaro_winkler(&word, &other.to_lowercase()), other));
    scored.filter(|&(likeness, _)| likeness > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

/// Enough of some text to find it by.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The key that `typed` is a misspelling or a longer form of. A mere likeness would give useless suggestions.
fn intended_key<'a>(typed: &str, keys: &[&'a str]) -> Option<&'a str> {
    let typed = excerpt(typed).replace(['-', ' '], "_");
    let slips = |key: &str| strsim::damerau_levenshtein(&typed, key);
    let misspelt =
        keys.iter().filter(|key| slips(key) <= (key.len() / 4).max(1)).min_by_key(|key| slips(key));
    misspelt.or_else(|| keys.iter().find(|key| typed.starts_with(*key) || typed.ends_with(*key))).copied()
}

fn unknown_key(key: &str, item: &Item, scope: Scope) -> Problem {
    let keys: Vec<_> = KEYS.iter().copied().filter(|&key| key != "title" || scope == Scope::Folder).collect();
    let remedy = match key.to_lowercase().as_str() {
        _ if item.is_table() => "Settings stand at the top of the file, under no [heading].".to_owned(),
        "title" if scope == Scope::Level => {
            "A title goes in the folder's pack.toml. Did you mean \"name\"?".to_owned()
        }
        "q" => "Did you mean \"eggs\"?".to_owned(),
        "width" | "height" | "size" => {
            "A level is the size of its image. To reduce it, set fit = \"40x20\".".to_owned()
        }
        key => match intended_key(key, &keys) {
            Some(known) => format!("Did you mean \"{known}\"?"),
            None => format!("The keys are {}.", keys.join(", ")),
        },
    };
    Problem::new(Code::UnknownKey, format!("unknown key \"{}\"", excerpt(key)), remedy)
}

/// The cell whose column and row are the first two items of a list.
fn leading_cell(list: &Array) -> Option<Cell> {
    let part = |index| u16::try_from(list.get(index)?.as_integer()?).ok();
    Some(Cell::new(part(0)?, part(1)?))
}

/// A value as it would be typed after a flag: text without its quotes, and a number in decimal.
fn plain_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// A key's value, not yet known to be of the right kind.
struct Stated<'a> {
    key: &'a str,
    item: &'a Item,
}

impl Stated<'_> {
    fn refuse(&self, code: Code, wanted: &str) -> Problem {
        let shown = match self.item.as_value() {
            Some(value) => excerpt(&value.clone().decorated("", "").to_string()),
            None => "a table".to_owned(),
        };
        Problem::new(code, format!("{} is {shown}", self.key), format!("Make it {wanted}."))
    }

    fn expect<T>(&self, found: Option<T>, wanted: &str) -> Result<T, Problem> {
        found.ok_or_else(|| self.refuse(Code::BadValue, wanted))
    }

    fn text(&self) -> Result<String, Problem> {
        let text = self.expect(self.item.as_str(), "text in quotes")?;
        crate::level::text_problem(self.key, text).map_or_else(|| Ok(text.to_owned()), Err)
    }

    fn file_name(&self) -> Result<String, Problem> {
        let is_in_folder = |name: &&str| !name.contains(['/', '\\', ':']) && !name.starts_with('.');
        self.expect(
            self.item.as_str().filter(is_in_folder),
            "the name of an image in the same folder, in quotes",
        )?;
        self.text()
    }

    fn switch(&self) -> Result<bool, Problem> {
        self.expect(self.item.as_bool(), "true or false, without quotes")
    }

    fn whole(&self, least: i64, most: i64, wanted: &str) -> Result<i64, Problem> {
        let number = self.expect(self.item.as_integer(), &format!("{wanted}, without quotes"))?;
        (least..=most)
            .contains(&number)
            .then_some(number)
            .ok_or_else(|| self.refuse(Code::OutOfRange, wanted))
    }

    fn speed(&self) -> Result<Speed, Problem> {
        let number = self.item.as_float().or(self.item.as_integer().map(|whole| whole as f64));
        let number = self.expect(number, "a number from 0.5 to 60, without quotes")?;
        Speed::new(number).ok_or_else(|| self.refuse(Code::OutOfRange, "a number from 0.5 to 60"))
    }

    fn cell(&self) -> Result<Cell, Problem> {
        let pair = self.item.as_array().filter(|pair| pair.len() == 2);
        self.expect(pair.and_then(leading_cell), "a column and a row, counted from 0, such as [5, 3]")
    }

    fn list<T>(&self, item: impl Fn(&Value) -> Option<T>, wanted: &str) -> Result<Vec<T>, Problem> {
        self.expect(self.item.as_array().and_then(|list| list.iter().map(item).collect()), wanted)
    }

    fn medals(&self) -> Result<Option<Medals>, Problem> {
        let wanted = "three rising scores for bronze, silver and gold, such as [2000, 3500, 5000]";
        match self.list(|score| u64::try_from(score.as_integer()?).ok(), wanted)?[..] {
            [] => Ok(None),
            [bronze, silver, gold] => self.expect(Medals::new(bronze, silver, gold), wanted).map(Some),
            _ => Err(self.refuse(Code::BadValue, wanted)),
        }
    }

    fn hint(&self) -> Result<String, Problem> {
        let hint = self.expect(self.item.as_str(), "text in quotes")?;
        crate::level::hint_problem(hint).map_or_else(|| Ok(hint.to_owned()), Err)
    }

    fn egg_places(&self) -> Result<Vec<Cell>, Problem> {
        let place = |value: &Value| leading_cell(value.as_array().filter(|pair| pair.len() == 2)?);
        self.list(place, "a list of cells with egg 1 first, such as [[5, 3], [0, 2]]")
    }

    fn starts(&self) -> Result<Vec<(Cell, Heading)>, Problem> {
        let start = |value: &Value| {
            let parts = value.as_array().filter(|parts| parts.len() == 3)?;
            Some((leading_cell(parts)?, Heading::from_name(parts.get(2)?.as_str()?)?))
        };
        self.list(start, "a list of heads with their headings, such as [[2, 3, \"right\"], [9, 3, \"left\"]]")
    }

    fn heading(&self) -> Result<Heading, Problem> {
        self.expect(
            self.item.as_str().and_then(Heading::from_name),
            "\"up\", \"left\", \"down\" or \"right\"",
        )
    }

    fn scale(&self) -> Result<Scale, Problem> {
        if self.item.as_str().is_some_and(|word| word.eq_ignore_ascii_case("auto")) {
            return Ok(Scale::Auto);
        }
        Ok(Scale::Fixed(self.whole(1, u32::MAX.into(), "\"auto\" or a whole number from 1")? as u32))
    }

    /// Parses a value that a flag can give too, by first writing it as the flag would have it.
    fn parsed<T: FromStr<Err = &'static str>>(&self) -> Result<T, Problem> {
        let text = match self.item.as_value() {
            Some(Value::Array(list)) => list.iter().map(plain_text).collect::<Vec<_>>().join(","),
            value => value.map(plain_text).unwrap_or_default(),
        };
        text.parse().map_err(|wanted| self.refuse(Code::BadValue, wanted))
    }

    fn walls(&self) -> Result<Vec<Wall>, Problem> {
        let texts = match self.item.as_value() {
            Some(Value::Array(list)) => list.iter().map(plain_text).collect(),
            value => vec![value.map(plain_text).unwrap_or_default()],
        };
        self.expect((texts.len() <= 256).then_some(()), "a list of at most 256")?;
        texts.iter().map(|text| text.parse().map_err(|wanted| self.refuse(Code::BadValue, wanted))).collect()
    }

    fn codes(&self) -> Result<Vec<&'static str>, Problem> {
        let words = self.item.as_array().and_then(|list| list.iter().map(|word| word.as_str()).collect());
        let words: Vec<_> = self.expect(words, "a list of warning codes, such as [\"dead-ends\"]")?;
        let known = |word: &str| {
            WARNINGS.iter().copied().find(|&code| code == word).ok_or_else(|| {
                let remedy = match nearest(word, WARNINGS.iter().copied()) {
                    Some(code) => format!("Did you mean \"{code}\"?"),
                    None => format!("The warnings are {}.", WARNINGS.join(", ")),
                };
                Problem::new(Code::BadValue, format!("no warning is called \"{}\"", excerpt(word)), remedy)
            })
        };
        words.into_iter().map(known).collect()
    }
}

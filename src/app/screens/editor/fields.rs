//! A level's settings as text, and back.

use crate::editor::world;
use crate::grid::{Cell, Heading, Torus};
use crate::level::{Draft, Speed, THEMES};

const AUTOMATIC: &str = "automatic";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Author,
    Group,
    Theme,
    Width,
    Height,
    Eggs,
    Speed,
    Target,
    Start,
    Heading,
    PackTitle,
}

/// What a form changes.
#[derive(Clone)]
pub(super) struct Values {
    pub(super) draft: Draft,
    pub(super) title: String,
    /// The draft is cut to this only at the end, so that nothing is lost between width and height.
    size: Torus,
}

impl Values {
    pub(super) fn new(draft: Draft, title: &str) -> Self {
        Self { size: draft.obstacles.torus(), draft, title: title.to_owned() }
    }

    pub(super) fn resized(mut self) -> Self {
        if self.size != self.draft.obstacles.torus() {
            world::resize(&mut self.draft, self.size);
        }
        self
    }
}

impl Field {
    pub(super) const OF_A_LEVEL: [Self; 11] = [
        Self::Name,
        Self::Width,
        Self::Height,
        Self::Theme,
        Self::Eggs,
        Self::Speed,
        Self::Target,
        Self::Start,
        Self::Heading,
        Self::Author,
        Self::Group,
    ];

    /// Its label, and what it is for.
    pub(super) fn caption(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => ("Name", "What the level picker calls it."),
            Self::Author => ("Author", "Who made it. It may be left empty."),
            Self::Group => ("Group", "A heading in the level picker. It may be left empty."),
            Self::Theme => ("Theme", "The tiles that it is drawn with."),
            Self::Width => ("Width", "3 to 4096 cells, cut or added at the right. Over 80, it scrolls."),
            Self::Height => ("Height", "3 to 4096 cells, cut or added at the bottom. Over 40, it scrolls."),
            Self::Eggs => ("Eggs", "How many a batch has: 1 to 99."),
            Self::Speed => ("Speed", "Cells a second: 0.5 to 60."),
            Self::Target => ("Target", "The score that clears the level. It may be left empty."),
            Self::Start => ("Start", "The head's column and row, such as 4, 7. Empty is automatic."),
            Self::Heading => ("Heading", "Which way the snake faces at first."),
            Self::PackTitle => {
                ("Title", "What the level picker calls the pack. Empty takes the file's name.")
            }
        }
    }

    /// What it steps through, if it is not typed.
    pub(super) fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Theme => &THEMES,
            Self::Heading => &[AUTOMATIC, "up", "right", "down", "left"],
            _ => &[],
        }
    }

    pub(super) fn read(self, Values { draft, title, size }: &Values) -> String {
        match self {
            Self::Name => draft.name.clone(),
            Self::Author => draft.author.clone().unwrap_or_default(),
            Self::Group => draft.group.clone().unwrap_or_default(),
            Self::Theme => draft.theme.as_deref().unwrap_or(THEMES[0]).to_owned(),
            Self::Width => size.width().to_string(),
            Self::Height => size.height().to_string(),
            Self::Eggs => draft.eggs.to_string(),
            Self::Speed => draft.speed.to_string(),
            Self::Target => draft.target.map(|target| target.to_string()).unwrap_or_default(),
            Self::Start => draft.start.map(|head| format!("{}, {}", head.x(), head.y())).unwrap_or_default(),
            Self::Heading => draft.heading.map_or(AUTOMATIC, Heading::name).to_owned(),
            Self::PackTitle => title.clone(),
        }
    }

    /// `None` if the text won't do. Text that has not changed changes nothing.
    pub(super) fn write(self, text: &str, values: &mut Values) -> Option<()> {
        if text == self.read(values) {
            return Some(());
        }
        let (Values { draft, title, size }, text) = (values, text.trim());
        let filled = Some(text).filter(|text| !text.is_empty());
        let side = || text.parse().ok().filter(|&side| side >= Draft::MIN_SIDE);
        match self {
            Self::Name => draft.name = filled?.to_owned(),
            Self::Author => draft.author = filled.map(str::to_owned),
            Self::Group => draft.group = filled.map(str::to_owned),
            Self::Theme => draft.theme = Some(text.to_owned()),
            Self::Width => *size = Torus::new(side()?, size.height())?,
            Self::Height => *size = Torus::new(size.width(), side()?)?,
            Self::Eggs => {
                draft.eggs = text.parse().ok().filter(|eggs| (1..=Draft::MAX_EGGS).contains(eggs))?
            }
            Self::Speed => draft.speed = Speed::new(text.replace(',', ".").parse().ok()?)?,
            Self::Target if filled.is_none() => draft.target = None,
            // TOML's integers are signed.
            Self::Target => draft.target = Some(text.parse::<i64>().ok()?.try_into().ok()?),
            Self::Start if filled.is_none() => draft.start = None,
            Self::Start => draft.start = Some(cell_in(text).filter(|&head| size.contains(head))?),
            Self::Heading => draft.heading = Heading::from_name(text),
            Self::PackTitle => text.clone_into(title),
        }
        Some(())
    }
}

fn cell_in(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once([',', ' '])?;
    Some(Cell::new(x.parse().ok()?, y.trim_start_matches([',', ' ']).parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Mask;

    fn values() -> Values {
        Values::new(Draft::new(Mask::new(Torus::new(10, 8).unwrap())), "")
    }

    #[test]
    fn what_is_typed_reads_back() {
        for (field, typed, shown) in [
            (Field::Name, " Höhle ", "Höhle"),
            (Field::Speed, "2,5", "2.5"),
            (Field::Start, "9 7", "9, 7"),
            (Field::Start, "4,1", "4, 1"),
            (Field::Target, "0", "0"),
            (Field::Width, "4096", "4096"),
            (Field::Heading, "left", "left"),
        ] {
            let mut values = values();
            field.write(typed, &mut values).unwrap();
            assert_eq!(field.read(&values), shown);
        }
    }

    #[test]
    fn what_is_out_of_range_is_refused() {
        for (field, typed) in [
            (Field::Name, " "),
            (Field::Width, "2"),
            (Field::Height, "4097"),
            (Field::Eggs, "0"),
            (Field::Eggs, "100"),
            (Field::Speed, "NaN"),
            (Field::Target, "-1"),
            (Field::Target, "9223372036854775808"),
            (Field::Start, "10, 0"),
            (Field::Start, "3"),
        ] {
            assert_eq!(field.write(typed, &mut values()), None, "{field:?} {typed}");
        }
    }
}

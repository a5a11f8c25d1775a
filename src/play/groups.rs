//! The groups of a source, which in the campaign are its worlds, and the names under which its levels are listed.

use std::ops::Range;

use crate::source::Source;
use crate::words::shown_name;

pub(crate) fn starts_group(source: &Source, index: usize) -> bool {
    index == 0 || source.summary(index).group() != source.summary(index - 1).group()
}

/// Each run of levels that stand under one heading, with that heading.
pub(crate) fn groups(source: &Source) -> Vec<(&str, Range<usize>)> {
    let mut groups: Vec<(&str, Range<usize>)> = Vec::new();
    for index in 0..source.len() {
        match (source.summary(index).group(), groups.last_mut()) {
            (Some(_), Some((_, levels))) if !starts_group(source, index) => levels.end += 1,
            (Some(name), _) => groups.push((name, index..index + 1)),
            (None, _) => {}
        }
    }
    groups
}

/// A level's group with its number there, such as "The Meadow  ·  2 of 6".
pub(crate) fn place_in_group(source: &Source, index: usize) -> Option<String> {
    let (name, levels) = groups(source).into_iter().find(|(_, levels)| levels.contains(&index))?;
    Some(format!("{name}  ·  {} of {}", index - levels.start + 1, levels.len()))
}

/// A level's name as the screens show it.
pub(crate) fn listed_name(source: &Source, index: usize) -> String {
    let summary = source.summary(index);
    // From the tenth level on there is no leading zero, but a list knows which number is the level's place.
    let after_place = summary.name().strip_prefix(&format!("{}-", index + 1));
    let after_place = after_place.filter(|rest| index >= 9 && rest.starts_with(char::is_alphabetic));
    after_place.unwrap_or(shown_name(summary.name())).to_owned()
}

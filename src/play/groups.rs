//! The groups of a source, which in the campaign are its worlds, and the names under which its levels are listed.

use std::ops::Range;

use crate::source::Source;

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

/// A level's name, without a number that is only there to put its file in order.
pub(crate) fn listed_name(source: &Source, index: usize) -> String {
    let summary = source.summary(index);
    let name = summary.name();
    // A pack does not say where a name came from, so there only a zero-padded number counts as a prefix.
    let is_file_name = match source.is_packed(index) {
        true => name.starts_with('0') || index >= 9 && name.starts_with(&format!("{}-", index + 1)),
        false => source.file(index).file_stem().is_some_and(|stem| stem == name),
    };
    if is_file_name { without_number_prefix(name) } else { name }.to_owned()
}

fn without_number_prefix(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['-', '_', '.', ' ']);
    let has_prefix = after_digits.len() < name.len() && rest.len() < after_digits.len();
    if has_prefix && rest.starts_with(|letter: char| !letter.is_ascii_digit()) { rest } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_is_set_apart_from_a_name_is_dropped() {
        for (name, listed) in [("01-cave", "cave"), ("2_b", "b"), ("10 - Lake", "Lake"), ("3. Hill", "Hill")]
        {
            assert_eq!(without_number_prefix(name), listed);
        }
        for name in ["12", "01-", "3d-maze", "2024-05-01", "-cave", "cave-01"] {
            assert_eq!(without_number_prefix(name), name);
        }
    }
}

//! Suggests the word that a misspelt one was meant to be.

use super::text::excerpt;

/// The known word most like `word`, if any is much like it.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let scored = known.into_iter().map(|other| (strsim::jaro_winkler(&word, &other.to_lowercase()), other));
    scored.filter(|&(likeness, _)| likeness > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
}

/// The key that `typed` is a misspelling or a longer form of.
///
/// This is stricter than [`nearest`], which would suggest some key for almost any word.
pub(super) fn intended_key<'a>(typed: &str, keys: &[&'a str]) -> Option<&'a str> {
    let typed = excerpt(typed).replace(['-', ' '], "_");
    let edits = |key: &str| strsim::damerau_levenshtein(&typed, key);
    let misspelt =
        keys.iter().filter(|key| edits(key) <= (key.len() / 4).max(1)).min_by_key(|key| edits(key));
    misspelt.or_else(|| keys.iter().find(|key| typed.starts_with(*key) || typed.ends_with(*key))).copied()
}

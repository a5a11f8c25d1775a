//! Wording that the window, the terminal and the commands share.

use std::fmt::Display;

/// A number with its noun, such as "1 move" or "3 moves".
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// A level's name without a number that is only there to put its file in order, as in "01-moat".
///
/// A pack, a link or a replay does not say where a name came from, so only a number with a leading zero counts.
pub(crate) fn shown_name(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['-', '_', '.', ' ']);
    let digits = name.len() - after_digits.len();
    let is_prefix = (2..=3).contains(&digits) && name.starts_with('0');
    let is_set_apart =
        rest.len() < after_digits.len() && rest.starts_with(|letter: char| !letter.is_ascii_digit());
    if is_prefix && is_set_apart { rest } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_that_puts_a_file_in_order_is_dropped() {
        for (name, shown) in [("01-cave", "cave"), ("02_b", "b"), ("03 - Lake", "Lake"), ("010-hill", "hill")]
        {
            assert_eq!(shown_name(name), shown);
        }
        for name in
            ["12", "01-", "3d-maze", "16-bit", "24-hour race", "12 Rooms", "2024-05-01", "-cave", "cave-01"]
        {
            assert_eq!(shown_name(name), name);
        }
    }
}

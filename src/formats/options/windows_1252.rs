//! Reading text into which an old Windows editor has put letters that are not UTF-8.

/// The characters of the bytes from 0x80 to 0x9f. Every later byte is the code point of its own character.
const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Keeps whatever is valid UTF-8, and reads every other byte as Windows-1252.
pub(super) fn to_utf8(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| FROM_0X80.chars().nth(usize::from(byte) - 0x80).unwrap_or(char::from(byte));
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(letter)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::OptionsFile;

    #[test]
    fn options_with_a_windows_1252_comment_apply_and_keep_the_comment() {
        let file = OptionsFile::from_bytes(b"# caf\xe9 \x80 \x9f \xc3\xb1\nvolume = 2\n").unwrap();
        assert_eq!(file.options().0.volume, 2);
        assert_eq!(file.to_bytes(), "# café € Ÿ ñ\nvolume = 2\n".as_bytes());
    }
}

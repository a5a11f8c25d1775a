//! A path within the user's folder, as text that means the same on every system and cannot lead out of that folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

/// What could make a name into a path, or is refused by Windows, apart from control characters.
const FORBIDDEN: &str = r#"/\:*?"<>|"#;
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b'%').add(b'\\').add(b':').add(b'*').add(b'?').add(b'"').add(b'<').add(b'>').add(b'|');

/// The parts of a relative path, each percent-encoded, with `/` between them.
pub(super) fn encode(path: &Path) -> String {
    let parts = path.iter().map(|part| percent_encode(part.as_encoded_bytes(), ESCAPED).to_string());
    parts.collect::<Vec<_>>().join("/")
}

/// The path that [`encode`] was given, or `None` if a part of it is empty, hidden or not a plain name.
pub(super) fn decode(text: &str) -> Option<PathBuf> {
    let decode_part = |part: &str| {
        let bytes: Vec<u8> = percent_decode_str(part).collect();
        let is_plain = !part.contains(is_forbidden) && !bytes.contains(&b'/') && !bytes.contains(&0);
        (is_plain && bytes.first().is_some_and(|&first| first != b'.')).then(|| file_name(bytes, part))
    };
    text.split('/').map(decode_part).collect()
}

fn is_forbidden(character: char) -> bool {
    character.is_control() || FORBIDDEN.contains(character)
}

#[cfg(target_os = "linux")]
fn file_name(bytes: Vec<u8>, _encoded: &str) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

/// A name that this system may refuse stays encoded, and so stays distinct from every other.
#[cfg(not(target_os = "linux"))]
fn file_name(bytes: Vec<u8>, encoded: &str) -> OsString {
    let name = String::from_utf8(bytes).ok().filter(|name| !name.contains(is_forbidden));
    name.unwrap_or_else(|| encoded.to_owned()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_comes_back_as_it_was() {
        for path in ["levels/é 蛇.png", "levels/100%/%41.txt"].map(Path::new) {
            assert_eq!(decode(&encode(path)).as_deref(), Some(path));
        }
    }

    #[test]
    fn a_path_that_could_lead_out_of_the_folder_is_refused() {
        let literal = ["", "/top", "levels/../../up", "levels\\..\\up", "C:drive", "a//b", ".lock", "a\0"];
        for text in literal.into_iter().chain(["levels/%2E%2E/%2e%2e/up", "levels/a%2F..%2F..", "a%00"]) {
            assert_eq!(decode(text), None, "{text:?}");
        }
    }
}

//! Telling what a file is from its first bytes, and only then from its extension.

use std::path::Path;

use super::replay::REPLAY;
use super::{grids, image, pack, picture, text};
use crate::level::Problem;

/// How much of a file [`Format::of`] needs.
pub(crate) const START: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Image,
    /// An image that Glotona drew of a level.
    Picture,
    Grid,
    NSnake,
    Nibbles,
    Pack,
    Replay,
    Unknown,
}

impl Format {
    pub(crate) fn of(path: &Path, bytes: &[u8]) -> Self {
        let start = &bytes[..bytes.len().min(START)];
        match extension(path).as_str() {
            _ if pack::KIND.marks(start) => Self::Pack,
            _ if REPLAY.marks(start) => Self::Replay,
            _ if image::format_of(start).is_some() && picture::is_marked(start) => Self::Picture,
            _ if image::format_of(start).is_some() => Self::Image,
            "png" | "bmp" | "gif" => Self::Image,
            "pack" => Self::Pack,
            "replay" => Self::Replay,
            "nsnake" => Self::NSnake,
            "gnl" => Self::Nibbles,
            _ if grids::starts_with_row(&text::decode_start(start)) => Self::Grid,
            _ => Self::Unknown,
        }
    }
}

/// In lower case; empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The problem with a file that is no level, which names its format if that is a known one.
pub(super) fn foreign(bytes: &[u8]) -> Problem {
    let (cause, remedy) = if REPLAY.marks(bytes) {
        ("this is a replay, not a level".to_owned(), "Watch it with: glotona replay FILE")
    } else if let Some(format) = other_image_format(bytes) {
        (format!("this image's format is {format}, which Glotona does not read"), "Export it as a PNG.")
    } else {
        let remedy = "Give a PNG, BMP or GIF image, a .txt, .nsnake or .gnl level, a pack, or a folder.";
        ("this is not a level or a pack".to_owned(), remedy)
    };
    Problem::new("foreign-file", cause, remedy)
}

fn other_image_format(bytes: &[u8]) -> Option<String> {
    let name = match bytes {
        [b'8', b'B', b'P', b'S', ..] => "Photoshop",
        [b'g', b'i', b'm', b'p', b' ', b'x', b'c', b'f', ..] => "XCF",
        [_, _, _, _, 0xe0, 0xa5, ..] => "Aseprite",
        [b'%', b'P', b'D', b'F', ..] => "PDF",
        _ if bytes.windows(4).take(START).any(|window| window == b"<svg") => "SVG",
        _ => {
            let format = ::image::guess_format(bytes).ok().filter(|format| !format.reading_enabled())?;
            return Some(format!("{format:?}").to_uppercase());
        }
    };
    Some(name.to_owned())
}

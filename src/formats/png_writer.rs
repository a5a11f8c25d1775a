//! Writing PNG images.

use super::{checksum_note, rows};
use crate::grid::{Cell, Mask};
use crate::level::Draft;

const MARK: (&str, &str) = ("Software", "Glotona (a picture, not a level)");
const GENERATED_MARK: (&str, &str) = ("Software", "Glotona (a generated level)");

/// Encodes a picture without its alpha, and marks it so that it is not taken for a level in a folder.
///
/// It must have from 1 to [`MAX_PIXELS`](super::image::MAX_PIXELS) pixels, of four bytes each.
pub(crate) fn encode(width: u32, height: u32, rgba: &[u8]) -> Vec<u8> {
    let rgb: Vec<u8> = rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    checksum_note::add(write(width, height, &rgb, |encoder| {
        encoder.set_color(png::ColorType::Rgb);
        encoder.add_text_chunk(MARK.0.to_owned(), MARK.1.to_owned())
    }))
}

/// Whether a PNG that starts with these bytes came from [`encode`].
pub(super) fn is_marked(start: &[u8]) -> bool {
    has_text(start, MARK)
}

/// Whether a PNG that starts with these bytes came from [`encode_generated_level`].
pub(crate) fn is_generated(start: &[u8]) -> bool {
    has_text(start, GENERATED_MARK)
}

pub(super) fn has_text(start: &[u8], (keyword, text): (&str, &str)) -> bool {
    let chunk = format!("tEXt{keyword}\0{text}");
    start.windows(chunk.len()).any(|window| window == chunk.as_bytes())
}

/// Encodes a level's obstacles as black on white, at one bit a cell.
pub(crate) fn encode_level(obstacles: &Mask) -> Vec<u8> {
    write_level(obstacles, None)
}

/// The start that a picture of the draft shows. A pixel cannot be both an obstacle and the start.
pub(super) fn paintable_start(draft: &Draft) -> Option<Cell> {
    draft.start.filter(|&start| draft.obstacles.torus().contains(start) && !draft.obstacles.contains(start))
}

/// As [`encode_level`], with the draft's start as a green pixel.
pub(crate) fn encode_draft(draft: &Draft) -> Vec<u8> {
    const WHITE_BLACK_GREEN: [u8; 9] = [255, 255, 255, 0, 0, 0, 0, 255, 0];
    let Some(start) = paintable_start(draft) else { return encode_level(&draft.obstacles) };
    let torus = draft.obstacles.torus();
    let bytes_per_row = usize::from(torus.width()).div_ceil(4);
    let mut data = vec![0; bytes_per_row * usize::from(torus.height())];
    for (cell, colour) in draft.obstacles.cells().map(|cell| (cell, 1)).chain([(start, 2)]) {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        data[y * bytes_per_row + x / 4] |= colour << (6 - x % 4 * 2);
    }
    write(torus.width().into(), torus.height().into(), &data, |encoder| {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Two);
        encoder.set_palette(WHITE_BLACK_GREEN.as_slice());
        encoder.set_filter(png::Filter::NoFilter);
        Ok(())
    })
}

/// As [`encode_level`], with a mark that lets `generate` replace the file for as long as it is unchanged.
pub(crate) fn encode_generated_level(obstacles: &Mask) -> Vec<u8> {
    checksum_note::add(write_level(obstacles, Some(GENERATED_MARK)))
}

fn write_level(obstacles: &Mask, mark: Option<(&str, &str)>) -> Vec<u8> {
    let torus = obstacles.torus();
    write(torus.width().into(), torus.height().into(), &rows::to_bytes(&obstacles.inverted()), |encoder| {
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_filter(png::Filter::NoFilter);
        mark.map_or(Ok(()), |(keyword, text)| encoder.add_text_chunk(keyword.to_owned(), text.to_owned()))
    })
}

pub(super) fn write(
    width: u32,
    height: u32,
    data: &[u8],
    describe: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>) -> Result<(), png::EncodingError>,
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    let written = describe(&mut encoder).and_then(|()| {
        let mut writer = encoder.write_header()?;
        writer.write_image_data(data)?;
        writer.finish()
    });
    written.expect("the data is the size of the image");
    file
}

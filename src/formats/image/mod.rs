//! Reading PNG, BMP and GIF images, whose size is checked before they are decoded.

mod colours;

use std::error::Error;
use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use super::enlarged::gcd;
use super::raw_level::{Canvas, Paint, RawLevel, Scale, size_at_scale};
use crate::level::Problem;
use colours::Colours;

/// The most pixels in an image that is read or written.
pub(crate) const MAX_PIXELS: u64 = 1 << 25;

/// The format that a file's first bytes show, if it is one that is read.
pub(super) fn format_of(start: &[u8]) -> Option<ImageFormat> {
    match image::guess_format(start).ok()? {
        // Plenty of text starts with "BM"; none has the zeros of a header's length.
        ImageFormat::Bmp if start.get(16..18) != Some(&[0, 0]) => None,
        format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Gif) => Some(format),
        _ => None,
    }
}

/// The width and height that a file's first bytes state.
pub(super) fn stated_size(start: &[u8]) -> Option<(u32, u32)> {
    match format_of(start)? {
        ImageFormat::Png => {
            png::Decoder::new(Cursor::new(start)).read_header_info().ok().map(png::Info::size)
        }
        format => ImageReader::with_format(Cursor::new(start), format).into_dimensions().ok(),
    }
}

pub(super) fn read(bytes: &[u8], format: ImageFormat, scale: Scale) -> Result<RawLevel, Problem> {
    let mut colours = Colours::new();
    let decoded = match format {
        ImageFormat::Png => read_png(bytes, scale, &mut colours)?,
        _ => read_bmp_or_gif(bytes, format, scale, &mut colours)?,
    };
    let animated = decoded.is_animated.then(|| {
        let remedy = "Export the frame that you want as a still image, or set allow = [\"animated\"].";
        Problem::new("animated", "the image is animated, and only its default image was read", remedy)
    });
    let is_as_stored = !decoded.is_animated && decoded.orientation == Orientation::NoTransforms;
    let is_plain = format == ImageFormat::Png && is_as_stored && colours.are_plain;
    Ok(RawLevel {
        canvas: upright(decoded.shades, decoded.orientation),
        warnings: animated.into_iter().chain(colours.dark_colours_warning()).collect(),
        paint: Some(Paint { colours: colours.count(), is_plain }),
        ..RawLevel::default()
    })
}

struct Decoded {
    shades: GrayImage,
    orientation: Orientation,
    is_animated: bool,
}

/// Goes row by row, so that a pixel never takes more than one byte.
fn read_png(bytes: &[u8], scale: Scale, colours: &mut Colours) -> Result<Decoded, Problem> {
    let broken = |error| broken("PNG", &error);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    check_size(width, height, scale)?;

    let mut reader = decoder.read_info().map_err(broken)?;
    let info = reader.info();
    let is_animated =
        info.animation_control.is_some_and(|it| it.num_frames > 1 || info.frame_control.is_none());
    if info.frame_control.is_some_and(|frame| (frame.width, frame.height) != (width, height)) {
        return Err(damaged("PNG", "its first frame is not the size of the image"));
    }
    let (colour_type, depth) = reader.output_color_type();
    let mut shades = GrayImage::new(width, height);
    let (mut narrowed, mut row_shades, mut filled) = (Vec::new(), Vec::new(), 0);
    while let Some(row) = reader.next_interlaced_row().map_err(broken)? {
        let mut samples = row.data();
        if depth == png::BitDepth::Sixteen {
            narrowed.clear();
            let wide = samples.as_chunks().0.iter().map(|&pair| u32::from(u16::from_be_bytes(pair)));
            narrowed.extend(wide.map(|channel| ((channel + 128) / 257) as u8));
            samples = &narrowed;
        }
        row_shades.clear();
        colours.sort(samples, colour_type.samples(), &mut row_shades);
        match row.interlace() {
            png::InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut shades, width as usize, &row_shades, pass, 8)
            }
            png::InterlaceInfo::Null(_) => {
                (*shades)[filled..][..row_shades.len()].copy_from_slice(&row_shades)
            }
        }
        filled += row_shades.len();
    }
    // EXIF may follow the pixels, and a file that is still being written lacks its end.
    reader.finish().map_err(broken)?;
    let orientation = reader.info().exif_metadata.as_deref().and_then(Orientation::from_exif_chunk);
    Ok(Decoded { shades, orientation: orientation.unwrap_or(Orientation::NoTransforms), is_animated })
}

fn read_bmp_or_gif(
    bytes: &[u8],
    format: ImageFormat,
    scale: Scale,
    colours: &mut Colours,
) -> Result<Decoded, Problem> {
    let name = if format == ImageFormat::Gif { "GIF" } else { "BMP" };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    // A GIF's frame may claim to be larger than its image.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 4);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(|error| broken(name, &error))?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, scale)?;

    let channels = usize::from(decoder.color_type().channel_count());
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(|error| broken(name, &error))?;
    let mut shades = Vec::new();
    colours.sort(&samples, channels, &mut shades);
    Ok(Decoded {
        shades: GrayImage::from_raw(width, height, shades).expect("a shade for each pixel"),
        orientation: Orientation::NoTransforms,
        is_animated: format == ImageFormat::Gif
            && has_second_frame(bytes).map_err(|error| broken(name, &error))?,
    })
}

fn has_second_frame(gif: &[u8]) -> Result<bool, gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(gif)?;
    decoder.next_frame_info()?;
    Ok(decoder.next_frame_info()?.is_some())
}

fn check_size(width: u32, height: u32, scale: Scale) -> Result<(), Problem> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        let cause = format!("the image is {width} x {height} pixels");
        let remedy = format!("An image may have {MAX_PIXELS} pixels. Export it at one pixel a cell.");
        return Err(Problem::new("too-large", cause, remedy));
    }
    let (width, height) = (width as usize, height as usize);
    let scale = match scale {
        Scale::Fixed(scale) => scale as usize,
        Scale::Auto => gcd(width, height).max(1),
    };
    size_at_scale(width, height, scale).map(drop)
}

fn upright(shades: GrayImage, orientation: Orientation) -> Canvas {
    let mut image = DynamicImage::ImageLuma8(shades);
    image.apply_orientation(orientation);
    Canvas { width: image.width() as usize, shades: image.into_bytes() }
}

/// Tells a file that ends early from one that is wrong, whichever decoder failed.
fn broken(format: &str, error: &(dyn Error + 'static)) -> Problem {
    let ended_early = std::iter::successors(Some(error), |&error| error.source()).any(|error| {
        let io = match (error.downcast_ref(), error.downcast_ref()) {
            (Some(png::DecodingError::IoError(io)), _) | (_, Some(image::ImageError::IoError(io))) => {
                Some(io)
            }
            _ => error.downcast_ref::<std::io::Error>(),
        };
        io.is_some_and(|io| io.kind() == ErrorKind::UnexpectedEof)
            || matches!(error.downcast_ref(), Some(gif::DecodingError::UnexpectedEof))
    });
    if ended_early { cut_off(format) } else { damaged(format, &error.to_string()) }
}

/// The problem with an image that ends before it has shown its format.
pub(super) fn cut_off_at_start(bytes: &[u8]) -> Option<Problem> {
    let magics: [(&str, &[u8]); 3] = [("PNG", b"\x89PNG\r\n\x1a\n"), ("GIF", b"GIF8"), ("BMP", b"BM")];
    let agrees = |magic: &[u8]| bytes.len() < 18 && bytes.iter().zip(magic).all(|(a, b)| a == b);
    magics.into_iter().find(|(_, magic)| agrees(magic)).map(|(format, _)| cut_off(format))
}

fn cut_off(format: &str) -> Problem {
    Problem::new("cut-off", format!("the {format} image is cut off"), "Save or copy it again.")
}

fn damaged(format: &str, why: &str) -> Problem {
    Problem::new("damaged", format!("the {format} image is damaged: {why}"), "Export it again, as a PNG.")
}

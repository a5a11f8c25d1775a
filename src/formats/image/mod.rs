//! Decodes PNG, BMP, GIF, JPEG, WebP and Aseprite files. An image's size is checked before it is decoded.

mod aseprite;
pub(crate) mod bitmap;
mod gif;
mod png;

use std::error::Error;
use std::io::{Cursor, ErrorKind};

use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits};

use super::pack;
use crate::level::{Code, Problem};
use bitmap::Bitmap;

/// The most pixels in an image that is read or written. The frames of an animation count together.
pub(crate) const MAX_PIXELS: u64 = 1 << 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageKind {
    Png,
    Bmp,
    Gif,
    Jpeg,
    WebP,
    Aseprite,
}

impl ImageKind {
    /// The kind that a file's first bytes show.
    pub(super) fn of(start: &[u8]) -> Option<Self> {
        match image::guess_format(start) {
            Ok(ImageFormat::Png) => Some(Self::Png),
            Ok(ImageFormat::Gif) => Some(Self::Gif),
            // Plenty of text starts with "BM", but none has the zeros of a header's length.
            Ok(ImageFormat::Bmp) if start.get(16..18) == Some(&[0, 0]) => Some(Self::Bmp),
            Ok(ImageFormat::Jpeg) => Some(Self::Jpeg),
            Ok(ImageFormat::WebP) => Some(Self::WebP),
            _ => aseprite::has_magic(start).then_some(Self::Aseprite),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Bmp => "BMP",
            Self::Gif => "GIF",
            Self::Jpeg => "JPEG",
            Self::WebP => "WebP",
            Self::Aseprite => "Aseprite",
        }
    }

    fn cut_off(self) -> Problem {
        Problem::new(Code::CutOff, format!("the {} image is cut off", self.name()), "Save or copy it again.")
    }

    fn damaged(self, why: &str) -> Problem {
        let cause = format!("the {} image is damaged: {why}", self.name());
        Problem::new(Code::Damaged, cause, "Export it again, as a PNG.")
    }

    /// Tells a file that ends early from one that is wrong, whichever decoder failed.
    fn failure(self, error: &(dyn Error + 'static)) -> Problem {
        let ended_early = std::iter::successors(Some(error), |&error| error.source()).any(|error| {
            let io = match (error.downcast_ref(), error.downcast_ref()) {
                (Some(::png::DecodingError::IoError(io)), _) | (_, Some(image::ImageError::IoError(io))) => {
                    Some(io)
                }
                _ => error.downcast_ref::<std::io::Error>(),
            };
            io.is_some_and(|io| io.kind() == ErrorKind::UnexpectedEof)
                || matches!(error.downcast_ref(), Some(::gif::DecodingError::UnexpectedEof))
        });
        if ended_early { self.cut_off() } else { self.damaged(&error.to_string()) }
    }
}

/// A decoded image file.
pub(crate) struct Image {
    /// The default image, or every frame if those were asked for. All have the same size.
    pub(crate) frames: Vec<Bitmap>,
    pub(crate) is_animated: bool,
    /// Whether it is a still PNG that was stored upright, like those that the editor saves.
    pub(super) is_simple_png: bool,
}

/// What the caller wants of an image.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub(super) all_frames: bool,
    /// May refuse a width and height before any pixel is decoded.
    pub(super) check_size: &'a dyn Fn(usize, usize) -> Result<(), Problem>,
}

impl Request<'_> {
    /// The default image, of any size within the limit.
    pub(super) const STILL: Self = Self { all_frames: false, check_size: &|_, _| Ok(()) };

    fn check(self, width: u32, height: u32) -> Result<(), Problem> {
        let code = match u64::from(width) * u64::from(height) {
            0 => Code::TooSmall,
            1..=MAX_PIXELS => return (self.check_size)(width as usize, height as usize),
            _ => Code::TooLarge,
        };
        let remedy = format!("An image may have from 1 to {MAX_PIXELS} pixels. Export it at another size.");
        Err(Problem::new(code, format!("the image is {width} x {height} pixels"), remedy))
    }
}

pub(super) fn read(bytes: &[u8], kind: ImageKind, request: Request) -> Result<Image, Problem> {
    match kind {
        ImageKind::Png => png::read(bytes, request),
        ImageKind::Gif => gif::read(bytes, request),
        ImageKind::Aseprite => aseprite::read(bytes, request),
        ImageKind::WebP => read_webp(bytes, request),
        // The decoder would fill the missing part with grey.
        ImageKind::Jpeg if !jpeg_has_end(bytes) => Err(kind.cut_off()),
        ImageKind::Jpeg | ImageKind::Bmp => {
            let format = if kind == ImageKind::Bmp { ImageFormat::Bmp } else { ImageFormat::Jpeg };
            let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder();
            read_still(decoder.map_err(|error| kind.failure(&error))?, kind, request)
        }
    }
}

/// Decodes the default image of a file of any kind that is read.
pub(super) fn read_bitmap(bytes: &[u8], request: Request) -> Result<Bitmap, Problem> {
    let kind = ImageKind::of(bytes).ok_or_else(|| {
        let unknown = || Problem::new(Code::ForeignFile, "this is not an image", "Export it as a PNG.");
        cut_off_at_start(bytes).unwrap_or_else(unknown)
    })?;
    Ok(read(bytes, kind, request)?.frames.swap_remove(0))
}

/// The width and height that a file's first bytes state, if they state any.
pub(crate) fn stated_size(start: &[u8]) -> Option<(u32, u32)> {
    match ImageKind::of(start)? {
        ImageKind::Png => png::stated_size(start),
        ImageKind::Aseprite => aseprite::stated_size(start),
        _ => ImageReader::new(Cursor::new(start)).with_guessed_format().ok()?.into_dimensions().ok(),
    }
}

/// The problem with an image that ends before it has shown its kind.
pub(super) fn cut_off_at_start(bytes: &[u8]) -> Option<Problem> {
    let magics: [(ImageKind, &[u8]); 5] = [
        (ImageKind::Png, b"\x89PNG\r\n\x1a\n"),
        (ImageKind::Gif, b"GIF8"),
        (ImageKind::Bmp, b"BM"),
        (ImageKind::Jpeg, b"\xff\xd8\xff"),
        (ImageKind::WebP, b"RIFF"),
    ];
    let agrees = |magic: &[u8]| bytes.len() < 18 && bytes.iter().zip(magic).all(|(a, b)| a == b);
    magics.into_iter().find(|(_, magic)| agrees(magic)).map(|(kind, _)| kind.cut_off())
}

fn read_still(mut decoder: impl ImageDecoder, kind: ImageKind, request: Request) -> Result<Image, Problem> {
    let failure = |error| kind.failure(&error);
    let (width, height) = decoder.dimensions();
    request.check(width, height)?;
    decoder.set_limits(limits()).map_err(failure)?;
    let orientation = decoder.orientation().map_err(failure)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(failure)?;
    image.apply_orientation(orientation);
    Ok(Image { frames: vec![Bitmap::of(image)], is_animated: false, is_simple_png: false })
}

fn read_webp(bytes: &[u8], request: Request) -> Result<Image, Problem> {
    let kind = ImageKind::WebP;
    let stated_length = bytes[4..].first_chunk().map_or(0, |&length| u32::from_le_bytes(length));
    if bytes.len() - 8 < stated_length as usize {
        return Err(kind.cut_off());
    }
    let decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(|error| kind.failure(&error))?;
    let is_animated = decoder.has_animation();
    if is_animated && request.all_frames {
        let (width, height) = decoder.dimensions();
        request.check(width, height)?;
        return read_animation(decoder, kind);
    }
    Ok(Image { is_animated, ..read_still(decoder, kind, request)? })
}

fn read_animation<'a>(decoder: impl AnimationDecoder<'a>, kind: ImageKind) -> Result<Image, Problem> {
    let mut frames = Vec::new();
    for frame in decoder.into_frames() {
        let frame = frame.map_err(|error| kind.failure(&error))?;
        push_frame(&mut frames, Bitmap::of(frame.into_buffer().into()))?;
    }
    if frames.is_empty() {
        return Err(kind.damaged("it has no frames"));
    }
    Ok(Image { frames, is_animated: true, is_simple_png: false })
}

/// Adds a frame, unless the animation would then be over the limits.
fn push_frame(frames: &mut Vec<Bitmap>, frame: Bitmap) -> Result<(), Problem> {
    pack::check_limits(frames.len() + 1, 0)?;
    if (frames.len() + 1) as u64 * frame.area().pixels() as u64 > MAX_PIXELS {
        return Err(too_many_pixels("frames"));
    }
    frames.push(frame);
    Ok(())
}

/// The problem with a file whose frames, layers or tiles are too large when taken together.
pub(super) fn too_many_pixels(parts: &str) -> Problem {
    let cause = format!("its {parts} have too many pixels in all");
    Problem::new(Code::TooLarge, cause, format!("Export the picture as a PNG, or with fewer {parts}."))
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 12);
    limits
}

/// Whether an end marker follows the first scan. The segments before it are skipped, as they may hold a thumbnail.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    let mut rest = &bytes[2..];
    loop {
        rest = match rest {
            [0xff, 0xda, scans @ ..] => return scans.windows(2).any(|pair| pair == [0xff, 0xd9]),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_padding, after @ ..] => after,
            [] => return false,
        };
    }
}

//! Decodes a level file of any kind into what it shows, before the settings make levels of that.

use std::path::Path;

use super::canvas::{Canvas, size_at_scale};
use super::settings::{ImportSettings, Scale, Wall};
use super::{ReadFile, colours, crop, csv, enlarged, grids, tiled};
use crate::formats::detect::{self, Format};
use crate::formats::image::bitmap::{Area, Bitmap};
use crate::formats::image::{self, Image, ImageKind, Request};
use crate::formats::{envelope, pack, text};
use crate::grid::Heading;
use crate::level::{Code, Fix, Problem};

/// The content of a level file.
pub(crate) struct Drawing {
    pub(super) content: Content,
    /// The way that a marked start faces.
    pub(super) heading: Option<Heading>,
    pub(super) name: Option<String>,
    pub(super) author: Option<String>,
    pub(super) warnings: Vec<Problem>,
}

pub(super) enum Content {
    Image(Image),
    /// A map with one pixel for each tile.
    Tiles(Bitmap),
    Cells(Canvas),
}

/// The part of a drawing that becomes one level.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) frame: usize,
    pub(super) area: Area,
}

impl Drawing {
    pub(super) fn of(content: Content) -> Self {
        Self { content, heading: None, name: None, author: None, warnings: Vec::new() }
    }

    /// Decodes a file. An image that these settings could not make a level of is refused by its size alone.
    pub(super) fn read(
        file: &Path,
        bytes: &[u8],
        settings: &ImportSettings,
        read_file: ReadFile,
    ) -> Result<Self, Problem> {
        if bytes.is_empty() {
            return Err(envelope::empty_file());
        }
        if let Some(kind) = ImageKind::of(bytes) {
            let check_size = |width, height| match settings.scale.unwrap_or(Scale::Fixed(1)) {
                _ if settings.reshapes() => Ok(()),
                Scale::Fixed(scale) => size_at_scale(width, height, scale as usize).map(drop),
                Scale::Auto => size_at_scale(width, height, enlarged::gcd(width, height)).map(drop),
            };
            let request = Request { all_frames: settings.frames == Some(true), check_size: &check_size };
            return Ok(Self::of_image(image::read(bytes, kind, request)?, request));
        }
        let listed = settings.walls.iter().flatten().filter_map(|wall| match wall {
            Wall::Text(text) => Some(text.as_str()),
            Wall::Colour(_) => None,
        });
        let walls: Vec<_> = listed.collect();
        match Format::of(file, bytes) {
            Format::Grid | Format::OtherGrid => grids::read_grid(&text::decode(bytes)?, &walls),
            Format::NSnake => grids::read_nsnake(&text::decode(bytes)?),
            Format::Nibbles => grids::read_nibbles(&text::decode(bytes)?),
            Format::Table => Ok(Self::of(Content::Cells(csv::read(&text::decode(bytes)?, &walls)?))),
            Format::Tiled => {
                let (bitmap, warning) = tiled::read(&text::decode(bytes)?, read_file)?;
                Ok(Self { warnings: warning.into_iter().collect(), ..Self::of(Content::Tiles(bitmap)) })
            }
            Format::Image | Format::OtherImage => {
                Err(image::cut_off_at_start(bytes).unwrap_or_else(|| detect::foreign(file, bytes)))
            }
            Format::Unknown
                if detect::extension(file) == "txt" && detect::other_map(file, bytes).is_none() =>
            {
                grids::read_grid(&text::decode(bytes)?, &walls)
            }
            _ => Err(detect::foreign(file, bytes)),
        }
    }

    /// Decodes an image file of any size, for settings that are yet to be chosen. Other files give `None`.
    pub(crate) fn of_image_file(bytes: &[u8], settings: &ImportSettings) -> Option<Result<Self, Problem>> {
        let request = Request { all_frames: settings.frames == Some(true), ..Request::STILL };
        Some(image::read(bytes, ImageKind::of(bytes)?, request).map(|image| Self::of_image(image, request)))
    }

    fn of_image(image: Image, request: Request) -> Self {
        let warning = (image.is_animated && !request.all_frames).then(|| {
            let cause = "the image is animated, and only its default image was read";
            let remedy = "Export the frame that you want as a still image, or set allow = [\"animated\"].";
            Problem::new(Code::Animated, cause, remedy).with_fix(Fix::Frames)
        });
        Self { warnings: warning.into_iter().collect(), ..Self::of(Content::Image(image)) }
    }

    /// The frames of an image or a map. A grid of characters or numbers has none.
    pub(crate) fn frames(&self) -> &[Bitmap] {
        match &self.content {
            Content::Image(image) => &image.frames,
            Content::Tiles(bitmap) => std::slice::from_ref(bitmap),
            Content::Cells(_) => &[],
        }
    }

    pub(crate) fn area(&self) -> Area {
        match &self.content {
            Content::Cells(canvas) => canvas.area(),
            _ => self.frames()[0].area(),
        }
    }

    /// The area that holds everything but a plain margin, in all the frames together.
    pub(super) fn drawn_area(&self) -> Option<Area> {
        if let Content::Cells(canvas) = &self.content {
            return crop::without_margin(canvas.area(), |x, y| canvas.at(x, y), |a, b| a == b);
        }
        let drawn =
            |frame: &Bitmap| crop::without_margin(frame.area(), |x, y| frame.pixel(x, y), colours::are_close);
        self.frames().iter().filter_map(drawn).reduce(|a, b| {
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            let (right, bottom) = (a.columns().end.max(b.columns().end), a.rows().end.max(b.rows().end));
            Area { x, y, width: right - x, height: bottom - y }
        })
    }

    /// The area that the `crop` setting keeps.
    pub(crate) fn kept_area(&self, settings: &ImportSettings) -> Result<Area, Problem> {
        crop::kept(self.area(), settings.crop, || self.drawn_area())
    }

    /// The part for each level: every tile of the first frame, then of the second, and so on.
    pub(super) fn parts(&self, settings: &ImportSettings) -> Result<Vec<Part>, Problem> {
        let tiles = crop::tiles(self.kept_area(settings)?, settings)?;
        let frames = self.frames().len().max(1);
        pack::check_limits(frames * tiles.len(), 0)?;
        Ok((0..frames).flat_map(|frame| tiles.iter().map(move |&area| Part { frame, area })).collect())
    }
}

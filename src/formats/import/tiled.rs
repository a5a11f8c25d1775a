//! Reads a Tiled map (`.tmx`) as a picture with one pixel for each tile.
//!
//! The `tiled` crate expands a layer without any limit and panics on one that is too short, so it is not used.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::ReadFile;
use super::canvas::size_at_scale;
use super::settings::Wall;
use crate::formats::image::bitmap::{Area, Bitmap, Rgba, brightness, paint_over};
use crate::formats::image::{self, MAX_PIXELS, Request, too_many_pixels};
use crate::formats::text;
use crate::level::{Code, Problem};

/// The highest four bits of a tile's number say how it is turned, which does not change its colour.
const TILE_NUMBER_BITS: u32 = 0x0fff_ffff;
const BLACK: Rgba = [0, 0, 0, 255];
/// Opening a file counts as at least this many pixels, which bounds how many files one map can name.
const COST_OF_FILE: usize = 1 << 14;

/// The picture, and a warning if some tiles had no image.
pub(super) fn read(text: &str, read_file: ReadFile) -> Result<(Bitmap, Option<Problem>), Problem> {
    let mut map = MapReader {
        read_file,
        bitmap: None,
        tiles: BTreeMap::new(),
        tile_set: TileSet::default(),
        missing_file: None,
        has_unknown_tiles: false,
        pixels_left: 2 * MAX_PIXELS as usize,
    };
    map.read_document(text, None)?;
    let bitmap = map.bitmap.ok_or_else(|| damaged("it has no <map>"))?;
    let warning = map.missing_file.filter(|_| map.has_unknown_tiles).map(|file| {
        let cause = format!("{} could not be read, so each of its tiles is an obstacle", file.display());
        let remedy = "Put it where the map expects it, or set allow = [\"missing-tiles\"].";
        Problem::new(Code::MissingTiles, cause, remedy)
    });
    Ok((bitmap, warning))
}

/// The tile set whose element is being read.
#[derive(Default)]
struct TileSet {
    first_number: u32,
    tile_width: usize,
    tile_height: usize,
    margin: usize,
    spacing: usize,
    /// In a collection of images, the tile that the next image belongs to.
    tile: Option<u32>,
}

struct MapReader<'a> {
    read_file: ReadFile<'a>,
    bitmap: Option<Bitmap>,
    /// The colours of consecutive tiles, by the number of the first.
    tiles: BTreeMap<u32, Vec<Rgba>>,
    tile_set: TileSet,
    missing_file: Option<PathBuf>,
    has_unknown_tiles: bool,
    pixels_left: usize,
}

impl MapReader<'_> {
    /// Reads the map or, if `tile_set_file` is given, a tile set that the map names.
    fn read_document(&mut self, text: &str, tile_set_file: Option<&Path>) -> Result<(), Problem> {
        let folder = tile_set_file.and_then(Path::parent).unwrap_or(Path::new(""));
        let mut xml = Reader::from_str(text);
        xml.config_mut().expand_empty_elements = true;
        let mut depth = 0_usize;
        loop {
            let element = match xml.read_event().map_err(damaged)? {
                Event::Start(element) => element,
                Event::End(_) => {
                    depth = depth.saturating_sub(1);
                    continue;
                }
                Event::Eof if depth > 0 => return Err(cut_off()),
                Event::Eof => return Ok(()),
                _ => continue,
            };
            let is_hidden = attribute::<u8>(&element, "visible")? == Some(0);
            match element.name().as_ref() {
                name if is_hidden || matches!(name, b"imagelayer" | b"objectgroup") => {
                    xml.read_to_end(element.name()).map_err(damaged)?;
                    continue;
                }
                b"data" => {
                    self.paint_layer(&element, &mut xml)?;
                    continue;
                }
                b"map" if self.bitmap.is_none() => self.bitmap = Some(blank_map(&element)?),
                b"tileset" => self.start_tile_set(&element, tile_set_file.is_some())?,
                b"tile" => self.tile_set.tile = attribute(&element, "id")?,
                b"image" => self.add_tiles(&element, folder)?,
                _ => {}
            }
            depth += 1;
            if depth > 256 {
                return Err(damaged("its elements are nested too deeply"));
            }
        }
    }

    fn start_tile_set(&mut self, element: &BytesStart, is_in_own_file: bool) -> Result<(), Problem> {
        let length = |name| Ok::<_, Problem>(attribute::<u16>(element, name)?.map_or(0, usize::from));
        self.tile_set = TileSet {
            first_number: match is_in_own_file {
                true => self.tile_set.first_number,
                false => attribute(element, "firstgid")?.unwrap_or(1),
            },
            tile_width: length("tilewidth")?,
            tile_height: length("tileheight")?,
            margin: length("margin")?,
            spacing: length("spacing")?,
            tile: None,
        };
        // This keeps the tiles of an earlier set from standing in for this one's, should they be missing.
        self.tiles.insert(self.tile_set.first_number, Vec::new());
        self.count_pixels(COST_OF_FILE)?;
        if let Some(file) = attribute::<PathBuf>(element, "source")?.filter(|_| !is_in_own_file)
            && let Some(bytes) = self.open(&file)?
        {
            let read = text::decode(&bytes).and_then(|text| self.read_document(&text, Some(&file)));
            read.map_err(|problem| problem.within(file.display()))?;
        }
        Ok(())
    }

    fn add_tiles(&mut self, element: &BytesStart, folder: &Path) -> Result<(), Problem> {
        let Some(file) = attribute::<PathBuf>(element, "source")?.map(|name| folder.join(name)) else {
            return Ok(());
        };
        let Some(bytes) = self.open(&file)? else { return Ok(()) };
        let bitmap =
            image::read_bitmap(&bytes, Request::STILL).map_err(|problem| problem.within(file.display()))?;
        self.count_pixels(bitmap.area().pixels())?;
        let key = attribute::<String>(element, "trans")?;
        let key = key.and_then(|hex| format!("#{}", hex.trim_start_matches('#')).parse().ok());
        let colour_of = |area| median_colour(&bitmap, area, key.as_ref());

        let TileSet { first_number, tile_width: width, tile_height: height, margin, spacing, tile } =
            self.tile_set;
        let starts = |length: usize, side: usize| {
            (margin..(length + 1).saturating_sub(side.max(1))).step_by(side.max(1) + spacing)
        };
        let whole = bitmap.area();
        let colours = match tile {
            Some(_) => vec![colour_of(whole)],
            None if width == 0 || height == 0 => return Err(damaged("a tile set has no tile size")),
            None => starts(whole.height, height)
                .flat_map(|y| starts(whole.width, width).map(move |x| Area { x, y, width, height }))
                .map(colour_of)
                .collect(),
        };
        self.tiles.insert(first_number.saturating_add(tile.unwrap_or(0)), colours);
        Ok(())
    }

    fn open(&mut self, file: &Path) -> Result<Option<Vec<u8>>, Problem> {
        let bytes = (self.read_file)(file).ok();
        self.count_pixels(COST_OF_FILE.max(bytes.as_ref().map_or(0, |bytes| bytes.len() / 4)))?;
        if bytes.is_none() {
            self.missing_file.get_or_insert_with(|| file.to_owned());
        }
        Ok(bytes)
    }

    fn paint_layer(&mut self, data: &BytesStart, xml: &mut Reader<&[u8]>) -> Result<(), Problem> {
        let area = self.bitmap.as_ref().ok_or_else(|| damaged("a layer is outside the map"))?.area();
        self.count_pixels(area.pixels())?;
        let numbers = tile_numbers(data, xml, area.pixels())?;
        for (place, number) in numbers.into_iter().map(|number| number & TILE_NUMBER_BITS).enumerate() {
            if number == 0 {
                continue;
            }
            let known = self.tiles.range(..=number).next_back();
            let colour = known.and_then(|(first, colours)| colours.get((number - first) as usize));
            self.has_unknown_tiles |= colour.is_none();
            if let Some(below) =
                self.bitmap.as_mut().and_then(|it| it.pixel_mut(place % area.width, place / area.width))
            {
                paint_over(below, colour.copied().unwrap_or(BLACK), 255);
            }
        }
        Ok(())
    }

    fn count_pixels(&mut self, pixels: usize) -> Result<(), Problem> {
        self.pixels_left =
            self.pixels_left.checked_sub(pixels).ok_or_else(|| too_many_pixels("layers and tiles"))?;
        Ok(())
    }
}

fn blank_map(element: &BytesStart) -> Result<Bitmap, Problem> {
    if attribute::<String>(element, "orientation")?.is_some_and(|orientation| orientation != "orthogonal") {
        return Err(unsupported(
            "is not made of squares",
            "In Map Properties, set Orientation to Orthogonal.",
        ));
    }
    if attribute::<u8>(element, "infinite")? == Some(1) {
        return Err(unsupported("is infinite", "In Map Properties, turn Infinite off."));
    }
    let (width, height) =
        (attribute(element, "width")?.unwrap_or(0), attribute(element, "height")?.unwrap_or(0));
    size_at_scale(width, height, 1)
        .map_err(|problem| Problem::new(problem.kind(), problem.cause(), problem.remedy()))?;
    Ok(Bitmap::transparent(width, height))
}

/// Reads a `<data>` element to its end. It must hold `count` tiles.
fn tile_numbers(data: &BytesStart, xml: &mut Reader<&[u8]>, count: usize) -> Result<Vec<u32>, Problem> {
    let mut numbers = Vec::new();
    let mut content = Vec::new();
    while numbers.len() <= count {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tile) => numbers.push(attribute(&tile, "gid")?.unwrap_or(0)),
            Event::Text(text) => content.extend(text.iter().filter(|byte| !byte.is_ascii_whitespace())),
            Event::End(end) if end.name() == data.name() => break,
            Event::Eof => return Err(cut_off()),
            _ => {}
        }
    }
    match attribute::<String>(data, "encoding")?.as_deref() {
        None => {}
        Some("csv") => {
            let fields = str::from_utf8(&content).map_err(damaged)?.split_terminator(',').take(count + 1);
            numbers = fields.map(str::parse).collect::<Result<_, _>>().map_err(damaged)?;
        }
        Some("base64") => {
            let stored = base64::engine::general_purpose::STANDARD.decode(&content).map_err(damaged)?;
            let stream: Box<dyn Read> = match attribute::<String>(data, "compression")?.as_deref() {
                None | Some("") => Box::new(&stored[..]),
                Some("zlib") => Box::new(ZlibDecoder::new(&stored[..])),
                Some("gzip") => Box::new(GzDecoder::new(&stored[..])),
                Some(_) => return Err(unknown_layer_format()),
            };
            let mut bytes = Vec::new();
            stream.take((count as u64 + 1) * 4).read_to_end(&mut bytes).map_err(damaged)?;
            numbers = bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect();
        }
        Some(_) => return Err(unknown_layer_format()),
    }
    if numbers.len() == count { Ok(numbers) } else { Err(damaged("a layer is not the size of the map")) }
}

/// The colour of the pixel of median brightness, which is darker than a threshold just when most pixels are.
fn median_colour(bitmap: &Bitmap, area: Area, transparent: Option<&Wall>) -> Rgba {
    let keyed = |pixel @ [r, g, b, _]: Rgba| {
        if transparent == Some(&Wall::Colour([r, g, b])) { [0; 4] } else { pixel }
    };
    let mut pixels: Vec<_> = bitmap.pixels(area).map(keyed).collect();
    *pixels.select_nth_unstable_by_key(area.pixels() / 2, |&pixel| (brightness(pixel), !pixel[3], pixel)).1
}

fn attribute<T: FromStr>(element: &BytesStart, name: &str) -> Result<Option<T>, Problem> {
    let Some(found) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(None) };
    let value = found.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.trim().parse();
    value.map(Some).map_err(|_| damaged(format_args!("its {name} cannot be read")))
}

fn damaged(why: impl Display) -> Problem {
    let why: String = why.to_string().chars().take(200).collect();
    Problem::new(Code::Damaged, format!("the Tiled map is damaged: {why}"), "Save it again in Tiled.")
}

fn cut_off() -> Problem {
    Problem::new(Code::CutOff, "the Tiled map is cut off", "Save or copy it again.")
}

fn unsupported(how: &str, remedy: &str) -> Problem {
    Problem::new(Code::ForeignFile, format!("the Tiled map {how}, which Glotona does not read"), remedy)
}

fn unknown_layer_format() -> Problem {
    unsupported(
        "has a layer format other than CSV, zlib and gzip",
        "In Map Properties, set Tile Layer Format to CSV.",
    )
}

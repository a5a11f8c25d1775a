//! From a level file and its settings to a draft, with a warning for whatever may have been misread.

use std::path::{Path, PathBuf};

use super::detect::{self, Format};
use super::raw_level::{DOUBTFUL, OBSTACLE, RawLevel, START, Scale, size_at_scale};
use super::settings::{Settings, nearest};
use super::{enlarged, envelope, grids, image, text};
use crate::grid::{Cell, Heading, Mask};
use crate::level::survey::{self, Survey};
use crate::level::{Draft, Invalid, Level, Problem, THEMES, start};
use crate::snake::puzzle_warning;

/// More green than this, and than a twentieth of the level, is a colour scheme.
const FEW_STARTS: usize = 16;

/// A level as it was read, valid or not.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub(crate) file: PathBuf,
    pub(crate) draft: Draft,
    pub(crate) verdict: Result<Level, Invalid>,
    pub(crate) warnings: Vec<Problem>,
    /// The cells that hold a pixel neither dark nor light, if there are any.
    pub(crate) doubtful: Option<Mask>,
    pub(crate) regions: usize,
    pub(crate) dead_ends: usize,
    /// Whether a plain PNG saved over the file would destroy something: colours, size or format.
    pub(crate) is_artwork: bool,
    /// Whether the file is a pack, whose levels have no settings file to hold a [`Remedy`].
    pub(crate) is_packed: bool,
    /// The scale that would settle an `enlarged` warning.
    pub(crate) suggested_scale: Option<u32>,
}

/// A setting that mends a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    FillPockets,
    FillDeadEnds,
    Scale(u32),
    Invert,
}

impl Import {
    /// Reads a file that holds one level. `own` settings win over the file's, and those over the `folder`'s.
    pub(crate) fn of_file(
        file: &Path,
        bytes: &[u8],
        own: Settings,
        folder: &Settings,
    ) -> Result<Self, Problem> {
        let scale = own.scale.or(folder.scale).unwrap_or(Scale::Fixed(1));
        let mut raw_level = raw_level(file, bytes, scale)?;
        let in_file =
            Settings { name: raw_level.name.take(), author: raw_level.author.take(), ..Settings::default() };
        let settings = own.over(&in_file).over(folder);
        let marked_heading = raw_level.heading;
        let mut map = Map::of(raw_level, &settings)?;
        if settings.fill_pockets == Some(true) {
            survey::fill_pockets(&mut map.obstacles);
        }
        if settings.fill_dead_ends == Some(true) {
            survey::fill_dead_ends(&mut map.obstacles);
        }
        let (start, heading) = map.start(&settings, marked_heading);

        let draft = Draft {
            obstacles: map.obstacles,
            name: settings.name.unwrap_or_else(|| name_from(file.file_stem().unwrap_or_default())),
            author: settings.author,
            eggs: settings.eggs.unwrap_or(Draft::DEFAULT_EGGS),
            speed: settings.speed.unwrap_or_default(),
            start,
            heading,
            target: settings.target,
            theme: settings.theme,
            group: settings.group,
            moves: settings.moves,
            course: settings.course.unwrap_or_default(),
            medals: settings.medals.flatten(),
            hint: settings.hint.filter(|hint| !hint.is_empty()),
            egg_places: settings.egg_places.unwrap_or_default(),
            starts: settings.starts.unwrap_or_default(),
        };
        let mut reading = Self::judge(file, draft, false);
        reading.warnings.splice(..0, map.warnings);
        let allowed = settings.allow.unwrap_or_default();
        reading.warnings.retain(|warning| !allowed.contains(&warning.code()));
        let suggested_scale = map.suggested_scale.filter(|_| reading.warns_of("enlarged"));
        Ok(Self { doubtful: map.doubtful, is_artwork: map.is_artwork, suggested_scale, ..reading })
    }

    /// A level from a pack.
    pub(crate) fn of_packed(file: &Path, draft: Draft) -> Self {
        Self::judge(file, draft, true)
    }

    fn judge(file: &Path, draft: Draft, is_packed: bool) -> Self {
        let survey = Survey::of(&draft.obstacles);
        let verdict = draft.clone().check_with(&survey);
        let warnings = [
            // A puzzle's eggs lie where its author put them, so its dead ends are there by design.
            dead_ends_warning(&survey.dead_ends, is_packed).filter(|_| draft.egg_places.is_empty()),
            theme_warning(draft.theme.as_deref()),
            verdict.as_ref().ok().and_then(puzzle_warning),
        ];
        Self {
            file: file.to_owned(),
            verdict,
            draft,
            warnings: warnings.into_iter().flatten().collect(),
            doubtful: None,
            regions: survey.regions,
            dead_ends: survey.dead_ends.count(),
            is_artwork: false,
            is_packed,
            suggested_scale: None,
        }
    }

    pub(crate) fn warns_of(&self, code: &str) -> bool {
        self.warnings.iter().any(|warning| warning.code() == code)
    }

    /// The remedies for what is wrong, in the order in which to try them.
    pub(crate) fn remedies(&self) -> Vec<Remedy> {
        let due = [
            self.suggested_scale.map(Remedy::Scale),
            self.warns_of("inverted").then_some(Remedy::Invert),
            (self.regions > 1).then_some(Remedy::FillPockets),
            self.warns_of("dead-ends").then_some(Remedy::FillDeadEnds),
        ];
        due.into_iter().flatten().filter(|_| !self.is_packed).collect()
    }
}

/// How many cells a level file will come to, if its first bytes tell.
pub(crate) fn stated_cells(start: &[u8], scale: Option<Scale>) -> Option<usize> {
    let (width, height) = image::stated_size(start)?;
    let Scale::Fixed(scale) = scale.unwrap_or(Scale::Fixed(1)) else { return None };
    size_at_scale(width as usize, height as usize, scale as usize).ok().map(|torus| torus.area())
}

/// A file's name, made fit to be a level's name or a pack's title.
pub(crate) fn name_from(file_name: &std::ffi::OsStr) -> String {
    let name = file_name.to_string_lossy();
    name.chars().map(|c| if c.is_control() { ' ' } else { c }).take(Draft::MAX_TEXT).collect()
}

pub(super) fn looks_inverted(obstacles: &Mask) -> bool {
    obstacles.count() * 3 > obstacles.torus().area() * 2
}

fn raw_level(file: &Path, bytes: &[u8], scale: Scale) -> Result<RawLevel, Problem> {
    if bytes.is_empty() {
        return Err(envelope::empty_file());
    }
    if let Some(format) = image::format_of(bytes) {
        return image::read(bytes, format, scale);
    }
    match Format::of(file, bytes) {
        Format::Grid => grids::read_grid(&text::decode(bytes)?),
        Format::Unknown if detect::extension(file) == "txt" => grids::read_grid(&text::decode(bytes)?),
        Format::Unknown if detect::extension(file) == "toml" => Err(Problem::new(
            "foreign-file",
            "this holds settings, not a level",
            "Name the level beside it, or their folder.",
        )),
        Format::NSnake => grids::read_nsnake(&text::decode(bytes)?),
        Format::Nibbles => grids::read_nibbles(&text::decode(bytes)?),
        Format::Image => Err(image::cut_off_at_start(bytes).unwrap_or_else(|| detect::foreign(bytes))),
        _ => Err(detect::foreign(bytes)),
    }
}

/// A sketch at its scale and the right way round.
struct Map {
    obstacles: Mask,
    marked_start: Option<Cell>,
    doubtful: Option<Mask>,
    warnings: Vec<Problem>,
    is_artwork: bool,
    suggested_scale: Option<u32>,
}

impl Map {
    fn of(raw_level: RawLevel, settings: &Settings) -> Result<Self, Problem> {
        let RawLevel { canvas, paint, mut warnings, .. } = raw_level;
        let scale = match settings.scale {
            None => 1,
            Some(Scale::Fixed(scale)) => scale as usize,
            Some(Scale::Auto) => enlarged::largest_scale(&canvas),
        };
        let torus = size_at_scale(canvas.width, canvas.height(), scale)?;
        let enlarged = paint.filter(|_| settings.scale.is_none()).and_then(|_| enlarged::warning(&canvas));
        let (enlarged, suggested_scale) = enlarged.unzip();
        warnings.extend(enlarged);
        let doubtful_pixels = canvas.find(DOUBTFUL);
        warnings.extend(doubtful_pixels.map(|(count, first)| doubtful_warning(count, first, scale)));
        let has_marks = canvas.shades.contains(&START);

        let canvas = canvas.shrunk(scale)?;
        let mut obstacles = canvas.mask(torus, OBSTACLE);
        let marks = if has_marks { canvas.mask(torus, START) } else { Mask::new(torus) };
        let marked_start = marks.cells().next().filter(|_| marks.count() == 1);
        if settings.start.is_none() {
            warnings.extend(several_starts_warning(&marks, paint.is_some()));
        }
        let is_green_a_colour = marks.count() > 1;
        if paint.is_some_and(|paint| paint.colours + usize::from(is_green_a_colour) > 1)
            && obstacles.count() == 0
        {
            let cause = "the image has several colours, but none is dark enough to be an obstacle";
            warnings.push(Problem::new("no-obstacles", cause, "Draw obstacles in opaque black."));
        }
        match settings.invert {
            Some(true) => {
                obstacles = obstacles.inverted();
                marked_start.inspect(|&cell| obstacles.set(cell, false));
            }
            None if looks_inverted(&obstacles) => warnings.push(inverted_warning(&obstacles)),
            _ => {}
        }
        let is_as_drawn = scale == 1 && settings.invert != Some(true) && !is_green_a_colour;
        Ok(Self {
            obstacles,
            marked_start,
            doubtful: doubtful_pixels.map(|_| canvas.mask(torus, DOUBTFUL)),
            warnings,
            is_artwork: !(is_as_drawn && paint.is_some_and(|paint| paint.is_plain)),
            suggested_scale: suggested_scale.flatten(),
        })
    }

    /// What the settings say of the start, and failing that the file's mark.
    fn start(
        &mut self,
        settings: &Settings,
        marked_heading: Option<Heading>,
    ) -> (Option<Cell>, Option<Heading>) {
        let (None, Some(head)) = (settings.start, self.marked_start) else {
            return (settings.start, settings.heading);
        };
        if self.obstacles.contains(head) {
            let cause = format!("the marked start {head} was walled up, so another was chosen");
            let remedy = "Mark a start in the main part of the level, or set start = [x, y].";
            self.warnings.push(Problem::new("start-moved", cause, remedy).located(head));
            return (None, settings.heading);
        }
        (
            Some(head),
            settings.heading.or(marked_heading.filter(|&way| start::fits(&self.obstacles, head, way))),
        )
    }
}

fn doubtful_warning(count: usize, [x, y]: [usize; 2], scale: usize) -> Problem {
    let cause = match count {
        1 => format!("1 pixel, at ({x}, {y}), is neither dark nor light, and was read as floor"),
        _ => format!(
            "{count} pixels, the first at ({x}, {y}), are neither dark nor light, and were read as floor"
        ),
    };
    let remedy = "Paint obstacles black and floor white, with a hard pencil and no smoothing.";
    Problem::new("doubtful-pixels", cause, remedy).located(Cell::new((x / scale) as u16, (y / scale) as u16))
}

fn several_starts_warning(marks: &Mask, is_image: bool) -> Option<Problem> {
    let (count, first) = (marks.count(), marks.cells().next()?);
    let is_few = !is_image || count <= FEW_STARTS.max(marks.torus().area() / 20);
    (count > 1 && is_few).then(|| {
        let mark = if is_image { "pure green" } else { "marked @" };
        let cause = format!("{count} cells are {mark}, the first at {first}, so none was taken as the start");
        Problem::new("several-starts", cause, "Leave just one, or set start = [x, y].").located(first)
    })
}

fn inverted_warning(obstacles: &Mask) -> Problem {
    let share = obstacles.count() * 100 / obstacles.torus().area();
    let cause = format!("{share}% of the level is obstacle, so it may be inverted");
    let remedy =
        "If the walls are the light part, pass --invert or set invert = true. If not, set invert = false.";
    Problem::new("inverted", cause, remedy)
}

fn dead_ends_warning(dead_ends: &Mask, is_packed: bool) -> Option<Problem> {
    let first = dead_ends.cells().next()?;
    let cause = match dead_ends.count() {
        1 => format!("there is a dead end at {first}: an egg there is certain death"),
        count => format!("there are {count} dead ends, the first at {first}: an egg in one is certain death"),
    };
    let remedy = if is_packed {
        "To wall them up, unpack the pack and pack it again with --fill-dead-ends."
    } else {
        "Open a second way out, pass --fill-dead-ends, or set allow = [\"dead-ends\"]."
    };
    Some(Problem::new("dead-ends", cause, remedy).located(first))
}

fn theme_warning(theme: Option<&str>) -> Option<Problem> {
    let theme = theme.filter(|theme| !THEMES.contains(theme))?;
    let guess = nearest(theme, THEMES).map(|known| format!("Did you mean \"{known}\"? ")).unwrap_or_default();
    let cause = format!("there is no theme \"{theme}\", so the default tiles are used");
    Some(Problem::new("unknown-theme", cause, format!("{guess}The themes are {}.", THEMES.join(", "))))
}

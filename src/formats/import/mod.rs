//! Makes levels of a file and its settings, with a warning for whatever may have been misread.
//!
//! A file is decoded into a [`Drawing`], which `crop`, `sheet` and `frames` cut into parts. Each part's pixels
//! are classified into a canvas of obstacle and floor, reduced to a map of cells, repaired, and checked.

mod canvas;
mod colours;
mod crop;
mod decode;
mod drawing;
mod enlarged;
mod fit;
pub(crate) mod grids;
pub(crate) mod guess;
mod map;
mod repair;
pub(crate) mod settings;
pub(crate) mod size;
pub(super) mod table;
mod tiled;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::settings::Settings;
use super::spelling::nearest;
use super::{detect, image, png_writer};
use crate::grid::{Cell, Mask, Terrain};
use crate::level::survey::Survey;
use crate::level::{Draft, Fix, Invalid, Level, Problem, ProblemKind, THEMES, TileSheet, start, traps};
use crate::snake::{Game, Rules, puzzle_warning, solve_puzzle};
pub(crate) use drawing::Drawing;
use drawing::Part;
use map::Map;
use settings::{ImportSettings, Scale};
use tiled::ReadFile;

/// A level as it was read, valid or not.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub(crate) file: PathBuf,
    pub(crate) draft: Draft,
    pub(crate) verdict: Result<Level, Invalid>,
    pub(crate) warnings: Vec<Problem>,
    /// The cells that hold a pixel neither dark nor light, if there are any.
    pub(crate) doubtful: Option<Mask>,
    /// The cells of the rooms that a long snake cannot leave, if they were warned of.
    pub(crate) traps: Option<Mask>,
    pub(crate) regions: usize,
    pub(crate) dead_ends: usize,
    /// Whether a plain PNG saved over the file would destroy something: colours, size, format or other levels.
    pub(crate) is_artwork: bool,
    /// The start that the file itself marks, whether or not the settings override it.
    pub(crate) marked_start: Option<Cell>,
    /// The codes of the warnings that its settings silence.
    allowed: Vec<&'static str>,
}

impl Import {
    /// Reads the levels of a file, of which there is at least one.
    ///
    /// Its `own` settings win over any that the file itself holds, and those win over the `folder`'s.
    pub(crate) fn of_file(
        file: &Path,
        bytes: &[u8],
        own: Settings,
        folder: &Settings,
        read_file: ReadFile,
    ) -> Result<Vec<Self>, Problem> {
        let drawing = decode::decode(file, bytes, &own.import.clone().over(&folder.import), read_file)?;
        // A folder's list is a default for the files that it suits, so it is not checked.
        drawing.check_walls(own.import.walls.as_deref().unwrap_or_default())?;
        let in_file =
            Settings { name: drawing.name.clone(), author: drawing.author.clone(), ..Settings::default() };
        let mut settings = own.over(&in_file).over(folder);
        // A generated cave can be as smooth as an enlargement, and mostly rock, but there is no doubt how to read it.
        if png_writer::is_generated(&bytes[..bytes.len().min(detect::START)]) {
            settings.import.scale.get_or_insert(Scale::Fixed(1));
            settings.import.invert.get_or_insert(false);
        }
        Self::of_drawing(file, &drawing, &settings)
    }

    pub(crate) fn of_drawing(
        file: &Path,
        drawing: &Drawing,
        settings: &Settings,
    ) -> Result<Vec<Self>, Problem> {
        let name = settings.name.clone().filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| name_from(file.file_stem().unwrap_or_default()));
        let parts = drawing.parts(&settings.import)?;
        if let [part] = parts[..] {
            return Ok(vec![Self::of_part(file, drawing, part, name, settings)?]);
        }
        // This leaves room for a space and the number of the last level.
        let name: String = name.chars().take(Draft::MAX_TEXT - 6).collect();
        let numbered = (1..).zip(parts).map(|(number, part)| {
            let import = Self::of_part(file, drawing, part, format!("{name} {number}"), settings);
            import.map_err(|problem| problem.within(format_args!("level {number}")))
        });
        numbered.collect()
    }

    fn of_part(
        file: &Path,
        drawing: &Drawing,
        part: Part,
        name: String,
        settings: &Settings,
    ) -> Result<Self, Problem> {
        let Map { mut obstacles, marked_start, doubtful, mut warnings, is_plain } =
            Map::of(drawing, part, settings)?;
        let mut start = settings.start.or(marked_start);
        let mut heading = settings.heading;
        let fix_for_start = repair::apply(&mut obstacles, &settings.import, start);
        match (marked_start.filter(|_| settings.start.is_none()), fix_for_start) {
            (Some(head), _) if !obstacles.contains(head) => {
                heading = heading.or(drawing.heading.filter(|&way| start::fits(&obstacles, head, way)));
            }
            (Some(head), fix) => {
                warnings.push(start_moved_warning(head).with_fix(fix));
                start = None;
            }
            (None, _) => {}
        }
        if let Some((stated, marked)) = settings.start.zip(marked_start).filter(|(a, b)| a != b) {
            warnings.push(start_overridden_warning(stated, marked));
        }

        let draft = Draft { start, heading, ..settings.clone().into_draft(obstacles, name) };
        let survey = Survey::of(draft.terrain());
        let mut import = Self::check(file, draft, &survey);
        let obstacles = &import.draft.obstacles;
        import.verdict = import.verdict.map_err(|invalid| {
            invalid.map(|problem| match problem.kind() {
                ProblemKind::SealedPockets => {
                    problem.with_fix(repair::fix_for_pockets(obstacles, &survey, start))
                }
                ProblemKind::BadStart if fix_for_start.is_some() => problem.with_fix(fix_for_start),
                ProblemKind::NoFloor if settings.import.fill_dead_ends == Some(true) => problem
                    .with_remedy("Filling the dead ends of a maze that has no loops fills all of it.")
                    .with_fix(Fix::OpenDeadEnds),
                _ => problem,
            })
        });

        let is_warned_of =
            |kind: ProblemKind| !settings.allow.iter().flatten().any(|&allowed| allowed == kind.code());
        if is_warned_of(ProblemKind::DeadEnds) && !is_puzzle(&import.draft) {
            let remedy = "Open a second way out, or set allow = [\"dead-ends\"].";
            let fix = || repair::fix_for_dead_ends(obstacles, &survey, start);
            warnings
                .extend(dead_ends_warning(&survey.dead_ends, remedy).map(|warning| warning.with_fix(fix())));
        }
        if is_warned_of(ProblemKind::Traps) && !is_puzzle(&import.draft) && survey.regions == 1 {
            let (warning, cells) = traps_warning(obstacles).unzip();
            warnings.extend(warning);
            import.traps = cells;
        }
        warnings.append(&mut import.warnings);
        warnings.retain(|warning| is_warned_of(warning.kind()));
        let allowed = settings.allow.clone().unwrap_or_default();
        Ok(Self { warnings, doubtful, is_artwork: !is_plain, marked_start, allowed, ..import })
    }

    /// Checks a level from a pack. It is offered no fixes, since it has no settings file to hold them.
    pub(crate) fn of_packed(file: &Path, draft: Draft) -> Self {
        let survey = Survey::of(draft.terrain());
        let mut import = Self::check(file, draft, &survey);
        let remedy = "To mend them, unpack the pack first.";
        let dead_ends = dead_ends_warning(&survey.dead_ends, remedy).filter(|_| !is_puzzle(&import.draft));
        import.warnings.splice(..0, dead_ends);
        import.verdict = import.verdict.map_err(|invalid| invalid.map(|problem| problem.with_fix(None)));
        import
    }

    fn check(file: &Path, draft: Draft, survey: &Survey) -> Self {
        let verdict = draft.clone().check_with(survey);
        let warnings =
            [theme_warning(draft.theme.as_deref()), verdict.as_ref().ok().and_then(puzzle_warning)];
        Self {
            file: file.to_owned(),
            verdict,
            warnings: warnings.into_iter().flatten().collect(),
            draft,
            doubtful: None,
            traps: None,
            regions: survey.regions,
            dead_ends: survey.dead_ends.count(),
            is_artwork: false,
            marked_start: None,
            allowed: Vec::new(),
        }
    }

    pub(crate) fn with_tiles(mut self, sheet: Option<&TileSheet>) -> Self {
        if sheet.is_some() {
            self.draft.tiles = sheet.cloned();
            self.verdict = self.verdict.and_then(|_| self.draft.clone().check());
        }
        self
    }

    /// Adds the warning for a puzzle that the solver gives up on. That takes seconds, so reading leaves it out.
    pub(crate) fn with_puzzle_tried(mut self) -> Self {
        let is_settled = self.allowed.contains(&ProblemKind::LargePuzzle.code())
            || self.warnings.iter().any(|warning| warning.kind() == ProblemKind::LargePuzzle);
        if let Ok(level) = &self.verdict
            && is_puzzle(&self.draft)
            && !is_settled
        {
            let game = Game::with_rules(level, Rules::puzzle(level.moves()), 0);
            self.warnings.extend(game.and_then(|game| solve_puzzle(&game)).err());
        }
        self
    }

    /// Its errors and warnings, in the order in which to mend them.
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        let errors = self.verdict.as_ref().err().into_iter().flat_map(Invalid::problems);
        let warnings =
            |misreadings| self.warnings.iter().filter(move |it| is_misreading(it.kind()) == misreadings);
        warnings(true).chain(errors).chain(warnings(false))
    }

    /// The fix to try first.
    pub(crate) fn first_fix(&self) -> Option<Fix> {
        self.problems().find_map(Problem::fix)
    }
}

/// Whether a warning means that the map may not be what its author drew.
pub(crate) fn is_misreading(warning: ProblemKind) -> bool {
    !matches!(
        warning,
        ProblemKind::DeadEnds
            | ProblemKind::Traps
            | ProblemKind::UnknownTheme
            | ProblemKind::LargePuzzle
            | ProblemKind::NoScore
    )
}

/// The settings that a plain PNG of these obstacles must state to read as it is, with no warning of misreading.
pub(super) fn settings_for_plain_image(obstacles: &Mask, folder: &ImportSettings) -> ImportSettings {
    let neutral = ImportSettings::NEUTRAL;
    fn overriding<T: PartialEq>(inherited: &Option<T>, neutral: Option<T>) -> Option<T> {
        neutral.filter(|neutral| inherited.as_ref().is_some_and(|inherited| inherited != neutral))
    }
    let canvas = canvas::Canvas::of(obstacles);
    let drawn = crop::without_margin(canvas.area(), |x, y| canvas.at(x, y), |a, b| a == b);
    let is_in_corner = drawn.is_some_and(|drawn| map::lies_in_corner(drawn, canvas.area()));
    let looks_enlarged = folder.scale.is_none() && enlarged::looks_enlarged(&canvas);
    let looks_inverted = folder.invert.is_none() && map::looks_inverted(obstacles);
    ImportSettings {
        crop: overriding(&folder.crop, neutral.crop).or(neutral.crop.filter(|_| is_in_corner)),
        sheet: overriding(&folder.sheet, neutral.sheet),
        frames: None,
        walls: overriding(&folder.walls, neutral.walls),
        // Black and white are on either side of every threshold.
        threshold: None,
        scale: overriding(&folder.scale, neutral.scale).or(neutral.scale.filter(|_| looks_enlarged)),
        fit: overriding(&folder.fit, neutral.fit),
        invert: overriding(&folder.invert, neutral.invert).or(neutral.invert.filter(|_| looks_inverted)),
        open_pockets: overriding(&folder.open_pockets, neutral.open_pockets),
        fill_pockets: overriding(&folder.fill_pockets, neutral.fill_pockets),
        open_dead_ends: overriding(&folder.open_dead_ends, neutral.open_dead_ends),
        fill_dead_ends: overriding(&folder.fill_dead_ends, neutral.fill_dead_ends),
    }
}

/// How many cells a level file will come to, if its first bytes tell.
pub(crate) fn stated_cells(start: &[u8], settings: &ImportSettings) -> Option<usize> {
    let (width, height) = image::stated_size(start).filter(|_| !settings.reshapes())?;
    let Scale::Fixed(scale) = settings.scale.unwrap_or(Scale::Fixed(1)) else { return None };
    size::size_at_scale(width as usize, height as usize, scale as usize).ok().map(|torus| torus.area())
}

/// A file's name, made fit to be a level's name or a pack's title.
pub(crate) fn name_from(file_name: &OsStr) -> String {
    let name = file_name.to_string_lossy();
    name.chars().map(|c| if c.is_control() { ' ' } else { c }).take(Draft::MAX_TEXT).collect()
}

/// A puzzle's eggs lie where its author put them, so its dead ends and traps are there by design.
fn is_puzzle(draft: &Draft) -> bool {
    !draft.egg_places.is_empty()
}

fn start_moved_warning(head: Cell) -> Problem {
    let cause = format!("the marked start {head} was walled up, so another was chosen");
    let remedy = "Mark a start in the main part of the level, or set start = [x, y].";
    Problem::new(ProblemKind::StartMoved, cause, remedy).located(head)
}

fn start_overridden_warning(stated: Cell, marked: Cell) -> Problem {
    let cause = format!("the start is marked at {marked}, but the settings put it at {stated}");
    let remedy = "To use the marked one, remove start from the TOML file. Otherwise remove the mark.";
    Problem::new(ProblemKind::StartOverridden, cause, remedy).located(marked)
}

fn dead_ends_warning(dead_ends: &Mask, remedy: &str) -> Option<Problem> {
    let first = dead_ends.cells().next()?;
    let cause = match dead_ends.count() {
        1 => format!("there is a dead end at {first}: an egg there is certain death"),
        count => format!("there are {count} dead ends, the first at {first}: an egg in one is certain death"),
    };
    Some(Problem::new(ProblemKind::DeadEnds, cause, remedy).located(first))
}

/// The warning, and the cells that it is about.
fn traps_warning(obstacles: &Mask) -> Option<(Problem, Mask)> {
    let traps = traps::find(Terrain::plain(obstacles));
    let door = traps.iter().map(|trap| trap.door).min()?;
    let cause = match traps.len() {
        1 => format!("a small room has only one door, at {door}: a long snake that goes in cannot leave"),
        count => format!(
            "{count} small rooms have only one door, the first at {door}: a long snake cannot leave them"
        ),
    };
    let mut cells = Mask::new(obstacles.torus());
    for &cell in traps.iter().flat_map(|trap| &trap.room) {
        cells.set(cell, true);
    }
    let remedy = "Widen the door or open another, or set allow = [\"traps\"].";
    Some((Problem::new(ProblemKind::Traps, cause, remedy).located(door).with_fix(Fix::OpenDeadEnds), cells))
}

fn theme_warning(theme: Option<&str>) -> Option<Problem> {
    let theme = theme.filter(|theme| !THEMES.contains(theme))?;
    let guess = nearest(theme, THEMES).map(|known| format!("Did you mean \"{known}\"? ")).unwrap_or_default();
    let cause = format!("there is no theme \"{theme}\", so the default tiles are used");
    Some(Problem::new(
        ProblemKind::UnknownTheme,
        cause,
        format!("{guess}The themes are {}.", THEMES.join(", ")),
    ))
}

#[cfg(test)]
mod tests;

//! Turns one part of a drawing into obstacles, and warns of whatever may have been misread on the way.

use super::canvas::{Canvas, DOUBTFUL, OBSTACLE, START};
use super::colours::Colours;
use super::drawing::{Content, Drawing, Part};
use super::settings::{Fit, ImportSettings, Scale};
use super::size::{is_out_of_view, size_at_scale, size_for};
use super::{enlarged, fit};
use crate::formats::image::bitmap::Area;
use crate::formats::settings::Settings;
use crate::grid::{Cell, Mask};
use crate::level::{Fix, Problem, ProblemKind};

/// Green in more cells than this, and in over a twentieth of the level, is a colour of floor and not a mark.
const FEW_STARTS: usize = 16;

/// A level's cells at their final size and the right way round, before any fill or opening.
pub(super) struct Map {
    pub(super) obstacles: Mask,
    pub(super) marked_start: Option<Cell>,
    pub(super) doubtful: Option<Mask>,
    pub(super) warnings: Vec<Problem>,
    /// Whether a plain PNG of the obstacles would show all that the file shows.
    pub(super) is_plain: bool,
}

impl Map {
    pub(super) fn of(drawing: &Drawing, part: Part, settings: &Settings) -> Result<Self, Problem> {
        let import = &settings.import;
        let (canvas, colours) = match &drawing.content {
            Content::Cells(canvas) => (canvas.part(part.area), None),
            _ => {
                let (canvas, colours) = Colours::classify(&drawing.frames()[part.frame], part.area, import);
                (canvas, Some(colours))
            }
        };
        let scale = match import.scale {
            None => 1,
            Some(Scale::Fixed(scale)) => scale as usize,
            Some(Scale::Auto) => enlarged::largest_scale(&canvas),
        };
        let fit = import.fit.filter(|&fit| fit != Fit::OFF);
        if fit.is_none() {
            size_at_scale(canvas.width, canvas.height(), scale)?;
        }
        let mut warnings = drawing.warnings.clone();
        if let Some(colours) = &colours {
            warnings.extend(picture_warnings(drawing, &canvas, colours, import, scale));
        }

        let mut canvas = canvas.shrunk(scale)?;
        if import.invert == Some(true) {
            let has_one_mark = canvas.find(START).is_some_and(|(count, _)| count == 1);
            canvas.invert(has_one_mark || fit.is_some());
        }
        if let Some(size) = fit.and_then(|fit| size_for(canvas.width, canvas.height(), fit)) {
            canvas = fit::reduce(&canvas, size);
            // Smoothed edges are to be expected here, so only cells that are mostly in doubt count.
            warnings.extend(
                canvas.find(DOUBTFUL).map(|(count, first)| doubtful_warning("cell", count, first, 1)),
            );
        }

        let torus = size_at_scale(canvas.width, canvas.height(), 1)?;
        let cells_with = |shade| canvas.has(shade).then(|| canvas.mask(torus, shade));
        let (obstacles, doubtful) = (canvas.mask(torus, OBSTACLE), cells_with(DOUBTFUL));
        let marks = cells_with(START).unwrap_or_else(|| Mask::new(torus));
        if settings.start.is_none() {
            warnings.extend(several_starts_warning(&marks, colours.is_some()));
        }
        let is_green_a_colour = marks.count() > 1;
        let drawn_obstacles = match import.invert {
            Some(true) => torus.area() - obstacles.count() - usize::from(marks.count() == 1),
            _ => obstacles.count(),
        };
        if let Some(colours) = &colours
            && drawn_obstacles == 0
            && colours.count() + usize::from(is_green_a_colour) > 1
        {
            warnings.push(colours.no_obstacles_warning(doubtful.is_some()));
        }
        if import.invert.is_none() && looks_inverted(&obstacles) {
            warnings.push(inverted_warning(&obstacles));
        }

        let is_simple_png = matches!(&drawing.content, Content::Image(image) if image.is_simple_png);
        let is_as_drawn =
            scale == 1 && import.invert != Some(true) && !import.reshapes() && !is_green_a_colour;
        let has_plain_colours =
            colours.is_some_and(|colours| colours.are_plain) && import.walls.iter().all(Vec::is_empty);
        let marked_start = marks.cells().next().filter(|_| marks.count() == 1);
        let is_plain = is_simple_png && is_as_drawn && has_plain_colours;
        Ok(Self { obstacles, marked_start, doubtful, warnings, is_plain })
    }
}

/// The warnings about a picture's colours and size. Of their fixes, the first is the one to try first.
fn picture_warnings(
    drawing: &Drawing,
    canvas: &Canvas,
    colours: &Colours,
    settings: &ImportSettings,
    scale: usize,
) -> Vec<Problem> {
    if settings.fit.is_some_and(|fit| fit != Fit::OFF) {
        return colours.light_grey_warning().into_iter().collect();
    }
    let is_image = matches!(drawing.content, Content::Image(_));
    let is_scale_open = scale == 1 && !matches!(settings.scale, Some(Scale::Fixed(_)));
    let enlarged =
        (is_image && is_scale_open && enlarged::looks_enlarged(canvas)).then(|| enlarged::warning(canvas));
    let corner = (is_image && is_scale_open && enlarged.is_none() && settings.crop.is_none())
        .then(|| corner_warning(drawing, colours.area));

    // In a picture that needs reducing, stray shades come from smoothing, and reducing it mends them too.
    let reduction = enlarged.as_ref().and_then(Problem::fix).filter(|fix| matches!(fix, Fix::Fit(_)));
    let from_smoothing = |warning: Problem| match reduction {
        Some(fix) => warning.with_remedy("Smoothed edges do this.").with_fix(fix),
        None => warning,
    };
    let doubtful = canvas.find(DOUBTFUL).map(|(count, first)| {
        let warning = doubtful_warning("pixel", count, first, scale);
        if count < canvas.count(canvas.area(), OBSTACLE) { from_smoothing(warning) } else { warning }
    });
    let dark_colours = colours.dark_colours_warning().map(from_smoothing);
    [corner.flatten(), dark_colours, enlarged, doubtful, colours.light_grey_warning()]
        .into_iter()
        .flatten()
        .collect()
}

/// Paint programs open with a large canvas, and people draw their level in its corner.
fn corner_warning(drawing: &Drawing, area: Area) -> Option<Problem> {
    let bitmap = drawing.frames().first().filter(|_| area == drawing.area() && is_out_of_view(area))?;
    // Nearly every level shows here that it is not of this kind, without a search for its margin.
    let corner = bitmap.pixel(area.width - 1, area.height - 1);
    let lower_half = Area { y: area.height / 2, height: area.height - area.height / 2, ..area };
    if bitmap.pixels(lower_half).any(|pixel| pixel != corner) {
        return None;
    }
    let drawn = drawing.drawn_area()?;
    let (width, height) = (drawn.columns().end, drawn.rows().end);
    lies_in_corner(drawn, area).then(|| {
        let cause = format!(
            "all the drawing lies in the top-left {width} x {height} of {} x {}",
            area.width, area.height
        );
        let remedy = "If the rest is meant as floor, set crop = false.";
        Problem::new(ProblemKind::MostlyEmpty, cause, remedy).with_fix(Fix::Crop { width, height })
    })
}

/// Whether a drawing that is large enough to be a level takes only a small top-left corner of its canvas.
pub(super) fn lies_in_corner(drawn: Area, whole: Area) -> bool {
    let corner = Area::whole(drawn.columns().end, drawn.rows().end);
    let is_small = corner.width * 2 <= whole.width
        && corner.height * 2 <= whole.height
        && corner.pixels() * 8 <= whole.pixels();
    is_small && drawn.width.min(drawn.height) >= 8 && is_out_of_view(whole)
}

fn doubtful_warning(noun: &str, count: usize, [x, y]: [usize; 2], scale: usize) -> Problem {
    let cause = match count {
        1 => format!("1 {noun}, at ({x}, {y}), is neither dark nor light, and was read as floor"),
        _ => format!(
            "{count} {noun}s, the first at ({x}, {y}), are neither dark nor light, and were read as floor"
        ),
    };
    let remedy = "Paint obstacles black and floor white, with a hard pencil and no smoothing.";
    let cell = Cell::new((x / scale) as u16, (y / scale) as u16);
    Problem::new(ProblemKind::DoubtfulPixels, cause, remedy).located(cell).with_fix(Fix::AutoThreshold)
}

fn several_starts_warning(marks: &Mask, is_picture: bool) -> Option<Problem> {
    let (count, first) = (marks.count(), marks.cells().next()?);
    let is_few = !is_picture || count <= FEW_STARTS.max(marks.torus().area() / 20);
    (count > 1 && is_few).then(|| {
        let mark = if is_picture { "pure green" } else { "marked @" };
        let cause = format!("{count} cells are {mark}, the first at {first}, so none was taken as the start");
        Problem::new(ProblemKind::SeveralStarts, cause, "Leave just one, or set start = [x, y].")
            .located(first)
    })
}

pub(super) fn looks_inverted(obstacles: &Mask) -> bool {
    obstacles.count() * 3 > obstacles.torus().area() * 2
}

fn inverted_warning(obstacles: &Mask) -> Problem {
    let share = obstacles.count() * 100 / obstacles.torus().area();
    let cause = format!("{share}% of the level is obstacle, so it may be inverted");
    Problem::new(ProblemKind::Inverted, cause, "If the walls are the dark part, set invert = false.")
        .with_fix(Fix::Invert)
}

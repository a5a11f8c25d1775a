//! Levels typed as rows of characters: text grids, nSnake's and GNOME Nibbles'.

use super::raw_level::{Canvas, FLOOR, OBSTACLE, RawLevel, START, Shade};
use super::text::lines;
use crate::grid::{Cell, Heading, Torus};
use crate::level::Problem;

const MAX_SIDE: usize = Torus::MAX_SIDE as usize;

/// Whether the first line that is not blank is a row of a text grid.
pub(super) fn starts_with_row(text: &str) -> bool {
    let first = lines(text.trim_start()).next();
    first.is_some_and(|(_, line)| line.trim_end().chars().all(|c| matches!(c, '#' | '.')))
}

pub(super) fn read_grid(text: &str) -> Result<RawLevel, Problem> {
    let shade = |c, _| match c {
        '#' => Some(OBSTACLE),
        '.' => Some(FLOOR),
        _ => None,
    };
    let canvas = paint(&block_of_rows(text)?, "A row holds only # for an obstacle and . for floor.", shade)?;
    Ok(RawLevel { canvas, ..RawLevel::default() })
}

pub(super) fn read_nibbles(text: &str) -> Result<RawLevel, Problem> {
    let (mut heading, mut warps) = (None, Tally::default());
    let legend = "A row holds box-drawing characters, dots, arrows, letters and +.";
    let canvas = paint(&block_of_rows(text)?, legend, |c, cell| {
        let arrow = "▲◀▼▶".chars().zip(Heading::ALL).find(|&(arrow, _)| arrow == c);
        match (c, arrow) {
            (_, Some((_, way))) if heading.is_none() => {
                heading = Some(way);
                Some(START)
            }
            ('.', _) | (_, Some(_)) => Some(FLOOR),
            ('\u{2500}'..='\u{257f}', _) => Some(OBSTACLE),
            ('a'..='z' | 'A'..='Z' | '+', _) => Some(warps.floor_at(cell)),
            _ => None,
        }
    })?;
    let warning =
        warps.warning("warps", "warps", "Glotona has no warps: see that the level works without them");
    Ok(RawLevel { canvas, heading, warnings: warning.into_iter().collect(), ..RawLevel::default() })
}

pub(super) fn read_nsnake(text: &str) -> Result<RawLevel, Problem> {
    let mut raw_level = RawLevel { heading: Some(Heading::Right), ..RawLevel::default() };
    let (mut rows, mut inside, mut ended) = (Vec::new(), false, false);
    for (number, line) in
        lines(text).filter(|(_, line)| !line.is_empty() && !line.trim_start().starts_with(';'))
    {
        let is = |word| line.trim().eq_ignore_ascii_case(word);
        if is("start") && (inside || ended) {
            return Err(bad_grid(format!("line {number} starts a second grid"), "Keep one level in a file."));
        } else if is("start") || (inside && is("end")) {
            (inside, ended) = (!inside, inside);
        } else if inside {
            push_row(&mut rows, (number, line), MAX_SIDE + 2)?;
        } else if let Some((key, value)) = line.split_once('=') {
            let value = Some(value.trim().to_owned()).filter(|value| !value.is_empty());
            match key.trim().to_ascii_lowercase().as_str() {
                "name" => raw_level.name = value,
                "author" => raw_level.author = value,
                _ => {}
            }
        }
    }
    if !ended {
        let (code, missing) = if inside { ("cut-off", "end") } else { ("bad-grid", "start") };
        let remedy = "An nSnake grid lies between a line \"start\" and a line \"end\".";
        return Err(Problem::new(code, format!("there is no line \"{missing}\""), remedy));
    }

    let (inner, frame_warning) = strip_frame(rows)?;
    let mut strangers = Tally::default();
    raw_level.canvas =
        paint(&inner, "A row holds # for an obstacle, @ for the start, and spaces.", |c, cell| match c {
            '#' => Some(OBSTACLE),
            '@' => Some(START),
            ' ' | '.' => Some(FLOOR),
            _ if c.is_control() => None,
            _ => Some(strangers.floor_at(cell)),
        })?;
    let strangers = strangers.warning("unknown-characters", "unknown characters", "Draw obstacles with #");
    raw_level.warnings.extend(frame_warning.into_iter().chain(strangers));
    Ok(raw_level)
}

/// A line's number, and its text.
type Row<'a> = (usize, &'a str);

fn strip_frame(mut rows: Vec<Row<'_>>) -> Result<(Vec<Row<'_>>, Option<Problem>), Problem> {
    let is_solid = |(_, row): &Row<'_>| !row.is_empty() && row.chars().all(|c| c == '#');
    // Where the top of the frame shows the width, spaces past it are not cells.
    if let Some(top) = rows.first().map(|&(number, row)| (number, row.trim_end())).filter(is_solid) {
        rows.retain(|(_, row)| !row.trim().is_empty() || row.len() == top.1.len());
        for (_, row) in &mut rows {
            let end = row.char_indices().nth(top.1.len()).map_or(row.len(), |(end, _)| end);
            *row = &row[..end.max(row.trim_end().len())];
        }
    }
    let (3.., [top, middle @ .., bottom]) = (width_of(&rows)?, &rows[..]) else { return Err(no_rows()) };
    let open_side = middle.iter().find(|(_, row)| !(row.starts_with('#') && row.ends_with('#')));
    let warning = [top, bottom].into_iter().find(|row| !is_solid(row)).or(open_side).map(|(number, _)| {
        let cause =
            format!("the outer ring was stripped as a frame, though in line {number} it is not all #");
        Problem::new(
            "open-frame",
            cause,
            "Draw a ring of # round the level, or set allow = [\"open-frame\"].",
        )
    });
    let inner = middle.iter().map(|&(number, row)| {
        let mut chars = row.chars();
        chars.next();
        chars.next_back();
        (number, chars.as_str())
    });
    Ok((inner.collect(), warning))
}

/// The lines of a file that is all grid, without the blank ones before and after.
fn block_of_rows(text: &str) -> Result<Vec<Row<'_>>, Problem> {
    let mut rows = Vec::new();
    for (number, line) in lines(text.trim_end()).skip_while(|(_, line)| line.trim().is_empty()) {
        if line.trim().is_empty() {
            return Err(bad_grid(
                format!("line {number} is blank"),
                "Remove it: a file holds one unbroken grid.",
            ));
        }
        push_row(&mut rows, (number, line.trim_end()), MAX_SIDE)?;
    }
    Ok(rows)
}

fn push_row<'a>(rows: &mut Vec<Row<'a>>, row: Row<'a>, most: usize) -> Result<(), Problem> {
    if rows.len() == most || row.1.trim_end().chars().count() > most {
        let cause = format!("at line {} the level passes {MAX_SIDE} cells a side", row.0);
        return Err(Problem::new("too-large", cause, "Make each side 3 to 4096 cells long."));
    }
    rows.push(row);
    Ok(())
}

/// The length that all the rows share.
fn width_of(rows: &[Row<'_>]) -> Result<usize, Problem> {
    let mut lengths = rows.iter().map(|&(number, row)| (number, row.chars().count()));
    let (first, width) = lengths.next().ok_or_else(no_rows)?;
    match lengths.find(|&(_, length)| length != width) {
        None => Ok(width),
        Some((number, length)) => Err(bad_grid(
            format!("line {number} has {length} characters, but line {first} has {width}"),
            "Make every row the same length, and use no tabs.",
        )),
    }
}

fn paint(
    rows: &[Row<'_>],
    legend: &str,
    mut shade_of: impl FnMut(char, Cell) -> Option<Shade>,
) -> Result<Canvas, Problem> {
    let mut shades = Vec::new();
    for (y, &(number, row)) in (0..).zip(rows) {
        for (x, c) in (0..MAX_SIDE as u16).zip(row.chars()) {
            let stranger = || bad_grid(format!("line {number} holds {c:?}, at cell ({x}, {y})"), legend);
            shades.push(shade_of(c, Cell::new(x, y)).ok_or_else(stranger)?);
        }
    }
    match width_of(rows)? {
        width @ 1..=MAX_SIDE => Ok(Canvas { width, shades }),
        width => {
            Err(bad_grid(format!("the rows are {width} cells long"), "Make each side 3 to 4096 cells long."))
        }
    }
}

fn bad_grid(cause: String, remedy: &str) -> Problem {
    Problem::new("bad-grid", cause, remedy)
}

fn no_rows() -> Problem {
    Problem::new("too-small", "the grid has no cells", "Make each side 3 to 4096 cells long.")
}

/// Cells that were read as floor for want of anything better.
#[derive(Default)]
struct Tally {
    count: usize,
    first: Option<Cell>,
}

impl Tally {
    fn floor_at(&mut self, cell: Cell) -> Shade {
        self.count += 1;
        self.first.get_or_insert(cell);
        FLOOR
    }

    fn warning(&self, code: &'static str, what: &str, advice: &str) -> Option<Problem> {
        let first = self.first?;
        let cause = format!("{what} were read as floor: {} in all, the first at {first}", self.count);
        Some(Problem::new(code, cause, format!("{advice}, or set allow = [\"{code}\"].")).located(first))
    }
}

//! Reads a table of numbers, as spreadsheets and map editors export it.

use super::canvas::{Canvas, FLOOR, OBSTACLE, Shade};
use super::grids::{MAX_SIDE, Row, bad_grid, no_rows, too_large};
use crate::formats::text::lines;
use crate::level::Problem;

const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Whether the first line that is not blank is a row of at least three fields, with nothing but numbers.
pub(in crate::formats) fn starts_with_row(text: &str) -> bool {
    table_lines(text).next().is_some_and(|(_, line)| {
        let fields = fields(line, separator_of(line));
        fields.len() >= 3 && fields.into_iter().all(|field| field.is_empty() || number(field).is_some())
    })
}

/// Reads 0, -1 and empty fields as floor. If `walls` lists any numbers, only those are obstacles.
pub(super) fn read(text: &str, walls: &[&str]) -> Result<Canvas, Problem> {
    let walls: Vec<_> = walls.iter().filter_map(|wall| number(wall)).collect();
    let lines: Vec<_> = table_lines(text).take(MAX_SIDE + 1).collect();
    if let Some(&(line_number, _)) = lines.get(MAX_SIDE) {
        return Err(too_large(line_number));
    }
    let separator = separator_of(lines.first().ok_or_else(no_rows)?.1);
    let rows = lines.iter().map(|&line| read_row(line, separator, &walls));
    let mut rows = rows.collect::<Result<Vec<_>, _>>()?;

    // In a table that spells out its floor, empty rows and columns around it are a spreadsheet's padding.
    if rows.iter().flatten().any(|&shade| shade == Some(FLOOR)) {
        trim_padding(&mut rows);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if width > MAX_SIDE {
        return Err(too_large(lines[0].0));
    }
    let padded =
        |row: Vec<Option<Shade>>| (0..width).map(move |x| row.get(x).copied().flatten().unwrap_or(FLOOR));
    Ok(Canvas { width, shades: rows.into_iter().flat_map(padded).collect() })
}

/// The lines that are not blank, without the `sep=;` that may come first for Excel.
fn table_lines(text: &str) -> impl Iterator<Item = Row<'_>> {
    lines(text).filter(|(_, line)| !line.trim_matches([' ', '\x1a']).is_empty() && !line.starts_with("sep="))
}

/// A comma may be a decimal mark, so it separates fields only in a line that has no other separator.
fn separator_of(line: &str) -> char {
    let line = if line.contains([';', ',']) { line.trim_end() } else { line };
    SEPARATORS.into_iter().find(|&separator| line.contains(separator)).unwrap_or(',')
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    line.split(separator).map(|field| field.trim().trim_matches('"').trim()).collect()
}

fn number(field: &str) -> Option<f64> {
    let plain = field.replace(',', ".").replace('\u{2212}', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The shade of each field, or `None` for an empty one.
fn read_row((line_number, line): Row, separator: char, walls: &[f64]) -> Result<Vec<Option<Shade>>, Problem> {
    let fields = fields(line, separator);
    // One more is allowed, as some programs end each row with a separator.
    if fields.len() > MAX_SIDE + 1 {
        return Err(too_large(line_number));
    }
    let shades = (1..).zip(fields).map(|(column, field)| match number(field) {
        _ if field.is_empty() => Ok(None),
        Some(number) if walls.is_empty() => {
            Ok(Some(if number == 0.0 || number == -1.0 { FLOOR } else { OBSTACLE }))
        }
        Some(number) => Ok(Some(if walls.contains(&number) { OBSTACLE } else { FLOOR })),
        None => {
            let shown: String = field.chars().take(20).collect();
            let cause =
                format!("line {line_number} holds \"{shown}\" in column {column}, which is not a number");
            Err(bad_grid(cause, "Write 1 for an obstacle and 0 for floor, and remove any headings."))
        }
    });
    shades.collect()
}

fn trim_padding(rows: &mut Vec<Vec<Option<Shade>>>) {
    rows.retain(|row| row.iter().any(Option::is_some));
    let first = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max().unwrap_or(0);
    for row in rows {
        row.truncate(last + 1);
        row.drain(..first);
    }
}

//! Reduces a picture to any number of cells without breaking its thin lines, and suggests a number.

use std::ops::Range;

use super::canvas::{Canvas, DOUBTFUL, FLOOR, OBSTACLE, START};
use super::size::{LARGEST_IN_VIEW, is_out_of_view, size_within};
use crate::formats::image::bitmap::Area;
use crate::grid::regions::Regions;
use crate::grid::{Cell, Mask, Torus};

/// The sizes that are suggested, from the one with the largest cells on screen.
const SUGGESTED: [[u16; 2]; 4] = [[40, 20], [50, 25], [60, 30], LARGEST_IN_VIEW];
/// Marked cells that lie within this many columns and rows are one mark of the start.
const START_MARK_SPAN: u16 = 4;

/// How the pixels along one side are shared out among the cells.
#[derive(Clone, Copy)]
struct Axis {
    pixels: u64,
    cells: u64,
}

impl Axis {
    fn cell_of(self, pixel: usize) -> u16 {
        (pixel as u64 * self.cells / self.pixels) as u16
    }

    fn pixels_of(self, cell: u16) -> Range<usize> {
        let first_of = |cell: u16| (u64::from(cell) * self.pixels).div_ceil(self.cells) as usize;
        first_of(cell)..first_of(cell + 1)
    }

    fn middle_of(self, cell: u16) -> usize {
        let pixels = self.pixels_of(cell);
        pixels.start + pixels.len() / 2
    }
}

/// A canvas with a grid of cells laid over it.
struct Overlay<'a> {
    canvas: &'a Canvas,
    size: Torus,
    columns: Axis,
    rows: Axis,
}

/// Makes a canvas of `size`, which must be no larger.
///
/// A cell becomes an obstacle if most of its pixels are, or if a thin line passes through it.
pub(super) fn reduce(canvas: &Canvas, size: Torus) -> Canvas {
    let overlay = Overlay::new(canvas, size);
    let (walls, doubtful) = (overlay.walls(), overlay.mostly(DOUBTFUL));
    let starts = overlay.start_marks(&walls);
    let shade_of = |cell| {
        let layers = [(&walls, OBSTACLE), (&starts, START), (&doubtful, DOUBTFUL)];
        layers.into_iter().find(|(cells, _)| cells.contains(cell)).map_or(FLOOR, |(_, shade)| shade)
    };
    Canvas { width: size.width().into(), shades: size.cells().map(shade_of).collect() }
}

impl<'a> Overlay<'a> {
    fn new(canvas: &'a Canvas, size: Torus) -> Self {
        let columns = Axis { pixels: canvas.width as u64, cells: size.width().into() };
        let rows = Axis { pixels: canvas.height() as u64, cells: size.height().into() };
        Self { canvas, size, columns, rows }
    }

    fn pixels_of(&self, cell: Cell) -> Area {
        let (columns, rows) = (self.columns.pixels_of(cell.x()), self.rows.pixels_of(cell.y()));
        Area { x: columns.start, y: rows.start, width: columns.len(), height: rows.len() }
    }

    fn count(&self, cell: Cell, shade: u8) -> usize {
        self.canvas.count(self.pixels_of(cell), shade)
    }

    /// The cells in which more than half of the pixels have a shade.
    fn mostly(&self, shade: u8) -> Mask {
        if !self.canvas.has(shade) {
            return Mask::new(self.size);
        }
        Mask::from_fn(self.size, |cell| self.count(cell, shade) * 2 > self.pixels_of(cell).pixels())
    }

    fn walls(&self) -> Mask {
        let mut walls = self.mostly(OBSTACLE);
        let mut lines = Mask::new(self.size);
        let mut strokes = Strokes::new(self);
        for is_across in [true, false] {
            self.find_lines(is_across, &walls, &mut strokes, &mut lines);
        }
        walls.add_all(&lines);
        self.join_corners(&mut walls, &lines);
        walls
    }

    /// Walks through the middle of each row or column of cells, as the snake would, and puts a wall wherever it
    /// crosses ink that the `solid` cells do not already stand for.
    fn find_lines(&self, is_across: bool, solid: &Mask, strokes: &mut Strokes, lines: &mut Mask) {
        let (along, other) = if is_across { (self.columns, self.rows) } else { (self.rows, self.columns) };
        for lane in 0..other.cells as u16 {
            let middle = other.middle_of(lane);
            let cell_at = |cell| if is_across { Cell::new(cell, lane) } else { Cell::new(lane, cell) };
            let pixel_at = |pixel| if is_across { (pixel, middle) } else { (middle, pixel) };
            let is_ink = |pixel| {
                let (x, y) = pixel_at(pixel);
                self.canvas.at(x, y) & OBSTACLE != 0
            };
            for run in runs(along.pixels as usize, is_ink) {
                let touched = along.cell_of(run.start)..=along.cell_of(run.end - 1);
                if touched.clone().any(|cell| solid.contains(cell_at(cell))) {
                    continue;
                }
                let centre = along.cell_of(run.start + run.len() / 2);
                let crossed = touched.filter(|&cell| cell == centre || run.contains(&along.middle_of(cell)));
                let new: Vec<_> = crossed.map(cell_at).filter(|&cell| !lines.contains(cell)).collect();
                if !new.is_empty() && strokes.is_line(pixel_at(run.start)) {
                    new.into_iter().for_each(|cell| lines.set(cell, true));
                }
            }
        }
    }

    /// Where a line's cell meets another wall only at a corner, walls the cell between them that has more ink.
    fn join_corners(&self, walls: &mut Mask, lines: &Mask) {
        let before = walls.clone();
        for cell in lines.cells() {
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let (x, y) = (cell.x().wrapping_add_signed(dx), cell.y().wrapping_add_signed(dy));
                let between = [Cell::new(x, cell.y()), Cell::new(cell.x(), y)];
                if before.contains(Cell::new(x, y)) && !between.iter().any(|&cell| walls.contains(cell)) {
                    let inked = between.map(|cell| (self.count(cell, OBSTACLE), cell));
                    if let Some((1.., cell)) = inked.into_iter().max() {
                        walls.set(cell, true);
                    }
                }
            }
        }
    }

    /// The floor cells that are marked as the start. One blob that covers a few cells marks only one.
    fn start_marks(&self, walls: &Mask) -> Mask {
        if !self.canvas.has(START) {
            return Mask::new(self.size);
        }
        let marks = Mask::from_fn(self.size, |cell| !walls.contains(cell) && self.count(cell, START) > 0);
        let Some(best) = marks.cells().max_by_key(|&cell| self.count(cell, START)) else { return marks };
        let is_near =
            |cell: Cell| cell.x().abs_diff(best.x()).max(cell.y().abs_diff(best.y())) < START_MARK_SPAN;
        if marks.cells().all(is_near) { Mask::from_fn(self.size, |cell| cell == best) } else { marks }
    }
}

/// The stretches of `0..length` in which `is_set` is true.
pub(super) fn runs(length: usize, is_set: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = (end..length).find(|&at| is_set(at))?;
        end = (start..length).find(|&at| !is_set(at)).unwrap_or(length);
        Some(start..end)
    })
}

/// Tells lines from specks of dust, by flooding the ink from a pixel until it has spread as far as a cell is long.
struct Strokes<'a> {
    canvas: &'a Canvas,
    cell_size: Area,
    /// The pixels of the specks found so far, and of the flood that is under way.
    is_seen: Vec<bool>,
}

impl<'a> Strokes<'a> {
    fn new(overlay: &Overlay<'a>) -> Self {
        let is_seen = vec![false; overlay.canvas.shades.len()];
        Self { canvas: overlay.canvas, cell_size: overlay.pixels_of(Cell::new(0, 0)), is_seen }
    }

    fn is_line(&mut self, (start_x, start_y): (usize, usize)) -> bool {
        let (width, height) = (self.canvas.width, self.canvas.height());
        if std::mem::replace(&mut self.is_seen[start_y * width + start_x], true) {
            return false;
        }
        let mut flood = vec![(start_x, start_y)];
        let (mut left, mut right, mut top, mut bottom) = (start_x, start_x, start_y, start_y);
        let mut done = 0;
        while let Some(&(x, y)) = flood.get(done) {
            done += 1;
            (left, right) = (left.min(x), right.max(x));
            (top, bottom) = (top.min(y), bottom.max(y));
            if right - left >= self.cell_size.width || bottom - top >= self.cell_size.height {
                flood.into_iter().for_each(|(x, y)| self.is_seen[y * width + x] = false);
                return true;
            }
            for y in y.saturating_sub(1)..height.min(y + 2) {
                for x in x.saturating_sub(1)..width.min(x + 2) {
                    if self.canvas.at(x, y) & OBSTACLE != 0 && !self.is_seen[y * width + x] {
                        self.is_seen[y * width + x] = true;
                        flood.push((x, y));
                    }
                }
            }
        }
        false
    }
}

/// A size that keeps the picture's shapes apart and, if it can, shows them all at once.
pub(super) fn suggested_size(canvas: &Canvas) -> Torus {
    maze_size(canvas).unwrap_or_else(|| {
        let sizes = SUGGESTED.map(|most| size_within(canvas.width, canvas.height(), most));
        let shapes_at = |size| {
            let walls = Overlay::new(canvas, size).walls();
            (Regions::between(&walls).count, Regions::between(&walls.inverted()).count)
        };
        let [smaller @ .., largest] = sizes;
        let shapes = shapes_at(largest);
        // Shapes with holes in them, such as letters, need all the detail that there is room for.
        let has_holes = shapes.0 > 1;
        smaller.into_iter().find(|&size| !has_holes && shapes_at(size) == shapes).unwrap_or(largest)
    })
}

/// For a maze drawn with thin lines on a square grid, the size at which every passage is equally wide.
///
/// Passages are two cells wide if that stays in view, since the snake can then turn round in them.
pub(super) fn maze_size(canvas: &Canvas) -> Option<Torus> {
    let (width, height) = (canvas.width, canvas.height());
    let in_column: Vec<_> =
        (0..width).map(|x| canvas.count(Area { x, y: 0, width: 1, height }, OBSTACLE)).collect();
    let in_row: Vec<_> =
        (0..height).map(|y| canvas.count(Area { x: 0, y, width, height: 1 }, OBSTACLE)).collect();
    let pitches = [line_pitch(&in_column)?, line_pitch(&in_row)?];
    let size_with = |cells_per_pitch: f64| {
        let [columns, rows] = [(width, pitches[0]), (height, pitches[1])]
            .map(|(pixels, pitch)| (pixels as f64 * cells_per_pitch / pitch).ceil() as usize);
        Area::whole(columns.min(width), rows.min(height))
    };
    let size = Some(size_with(3.0)).filter(|&size| !is_out_of_view(size)).unwrap_or_else(|| size_with(2.0));
    Torus::new(size.width.try_into().ok()?, size.height.try_into().ok()?)
}

/// The distance between evenly spaced thin lines, given how much ink each column or row has.
fn line_pitch(ink: &[usize]) -> Option<f64> {
    let mut inked: Vec<_> = ink.iter().copied().filter(|&pixels| pixels > 0).collect();
    inked.sort_unstable();
    // Most columns hold only the lines that cross them, so a line stands well above the median.
    let usual = *inked.get(inked.len() / 2)?;
    let lines: Vec<_> = runs(ink.len(), |at| ink[at] > 2 * usual).collect();
    let shortest_gap = lines.windows(2).map(|pair| pair[1].start - pair[0].start).min()?;
    let span = (lines.last()?.start - lines[0].start) as f64;
    let gaps: f64 = lines
        .windows(2)
        .map(|pair| ((pair[1].start - pair[0].start) as f64 / shortest_gap as f64).round())
        .sum();
    let pitch = span / gaps;
    let is_on_grid = |line: &Range<usize>| {
        let place = (line.start - lines[0].start) as f64 / pitch;
        (place - place.round()).abs() < 0.12 && line.len() as f64 <= pitch / 2.0
    };
    (lines.len() >= 4 && lines.iter().all(is_on_grid)).then_some(pitch)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn canvas(width: usize, height: usize, is_ink: impl Fn(f64, f64) -> bool) -> Canvas {
        let shades = (0..width * height).map(|at| is_ink((at % width) as f64, (at / width) as f64).into());
        Canvas { width, shades: shades.collect() }
    }

    fn reduced(canvas: &Canvas, width: u16, height: u16) -> Mask {
        let size = Torus::new(width, height).unwrap();
        reduce(canvas, size).mask(size, OBSTACLE)
    }

    #[test]
    fn a_thin_ring_keeps_its_inside_apart_from_its_outside_at_any_size() {
        let mut random = Random::new(1);
        for _ in 0..60 {
            let [x0, y0] = [0; 2].map(|_| 70.0 + f64::from(random.below(20)));
            let [wide, tall] = [0; 2].map(|_| 35.0 + f64::from(random.below(20)));
            let thickness = 0.03 + f64::from(random.below(10)) / 100.0;
            let ring = canvas(160, 160, |x, y| {
                (1.0 - thickness..1.0).contains(&((x - x0) / wide).hypot((y - y0) / tall))
            });
            let walls = reduced(&ring, 14 + random.below(20) as u16, 14 + random.below(20) as u16);
            assert_eq!(Regions::between(&walls).count, 2, "{walls}");
        }
    }

    #[test]
    fn a_line_between_two_rows_of_cells_is_one_cell_thick() {
        let walls = reduced(&canvas(40, 40, |_, y| (19.0..21.0).contains(&y)), 4, 4);
        assert_eq!(walls.to_string(), "....\n....\n####\n....\n");
    }

    #[test]
    fn specks_vanish_and_a_block_does_not_grow() {
        let is_speck = |x: f64, y: f64| x % 5.0 == 0.0 && y % 5.0 == 0.0;
        let is_block = |x: f64, y: f64| (7.0..33.0).contains(&x) && (7.0..23.0).contains(&y);
        let walls = reduced(&canvas(50, 40, |x, y| is_block(x, y) || (y > 24.0 && is_speck(x, y))), 5, 4);
        assert_eq!(walls.to_string(), ".....\n.##..\n.....\n.....\n");
    }
}

//! Tells by how much an image was enlarged, from the edges between obstacle and floor.

use super::canvas::{Canvas, OBSTACLE, Shade};
use super::fit;
use crate::level::{Code, Draft, Fix, Problem};

/// In an image with no side longer than this, wide strokes are just thick walls.
const ALWAYS_TRUE_SIZE: usize = 16;
const TRUE_SIZE_REMEDY: &str = "If one pixel is meant to be one cell, set scale = 1.";

/// The largest scale that leaves every block whole and the level no smaller than it may be.
pub(super) fn largest_scale(canvas: &Canvas) -> usize {
    let factor = Edges::of(canvas).common_factor(canvas);
    scales(canvas).find(|&scale| factor.is_multiple_of(scale)).unwrap_or(1)
}

/// Whether an image has edges that all lie on a coarser grid, or has hardly any line one pixel thick.
pub(super) fn looks_enlarged(canvas: &Canvas) -> bool {
    if canvas.width.max(canvas.height()) <= ALWAYS_TRUE_SIZE {
        return false;
    }
    let edges = Edges::of(canvas);
    let runs = edges.total() + canvas.width + canvas.height();
    edges.total() > 0 && (edges.common_factor(canvas) > 1 || single_runs(canvas) * 50 < runs)
}

/// The warning for an image that [`looks_enlarged`].
pub(super) fn warning(canvas: &Canvas) -> Problem {
    let edges = Edges::of(canvas);
    let off_grid = |scale| edges.positions().filter(|(at, _)| at % scale != 0).map(|(_, n)| n).sum::<usize>();
    let exact = largest_scale(canvas);
    if exact > 1 {
        let cause = format!("the image looks enlarged {exact} times, and was read at one cell a pixel");
        return Problem::new(Code::Enlarged, cause, TRUE_SIZE_REMEDY).with_fix(Fix::Scale(exact as u32));
    }
    let (width, height) = (canvas.width, canvas.height());
    let (cause, size) = match scales(canvas).find(|&scale| off_grid(scale) * 10 <= edges.total()) {
        Some(scale) => (
            format!("the image looks enlarged {scale} times, but some edges are off that grid"),
            super::canvas::size_at_scale(width, height, scale).ok(),
        ),
        None => (
            "the image looks enlarged, but no whole scale was found: hardly any line is one pixel thick"
                .to_owned(),
            // A level that is all in view may well be meant to have thick walls.
            fit::is_out_of_view(canvas.area()).then(|| fit::suggested_size(canvas)),
        ),
    };
    match size {
        Some(size) => Problem::new(Code::Enlarged, cause, TRUE_SIZE_REMEDY).with_fix(Fix::Fit(size)),
        None => Problem::new(
            Code::Enlarged,
            cause,
            format!("Export it at 100%, without smoothing. {TRUE_SIZE_REMEDY}"),
        ),
    }
}

/// The scales above 1 that the sides allow, largest first.
fn scales(canvas: &Canvas) -> impl Iterator<Item = usize> {
    let (width, height) = (canvas.width, canvas.height());
    let most = width.min(height) / usize::from(Draft::MIN_SIDE);
    (2..=most).rev().filter(move |&scale| width.is_multiple_of(scale) && height.is_multiple_of(scale))
}

pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// How many edges lie after each column and after each row.
struct Edges {
    columns: Vec<u32>,
    rows: Vec<u32>,
}

impl Edges {
    fn of(canvas: &Canvas) -> Self {
        let mut columns = vec![0; canvas.width - 1];
        for row in canvas.rows() {
            for (count, (&left, &right)) in columns.iter_mut().zip(row.iter().zip(&row[1..])) {
                *count += differ(left, right);
            }
        }
        let between =
            |(above, below): (&[Shade], &[Shade])| above.iter().zip(below).map(|(&a, &b)| differ(a, b)).sum();
        Self { columns, rows: canvas.rows().zip(canvas.rows().skip(1)).map(between).collect() }
    }

    fn total(&self) -> usize {
        self.positions().map(|(_, count)| count).sum()
    }

    /// Each position that has edges, with their number.
    fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (1..).zip(&self.columns).chain((1..).zip(&self.rows));
        all.filter(|&(_, &count)| count > 0).map(|(at, &count)| (at, count as usize))
    }

    fn common_factor(&self, canvas: &Canvas) -> usize {
        self.positions().fold(gcd(canvas.width, canvas.height()), |factor, (at, _)| gcd(factor, at))
    }
}

fn differ(a: Shade, b: Shade) -> u32 {
    u32::from((a ^ b) & OBSTACLE)
}

/// How many runs, across and down, are one pixel long.
fn single_runs(canvas: &Canvas) -> usize {
    let unlike_both = |before: &[Shade], here: &[Shade], after: &[Shade]| {
        let triples = here.iter().zip(before.iter().zip(after));
        triples.map(|(&it, (&a, &b))| differ(it, a) & differ(it, b)).sum::<u32>() as usize
    };
    let rows: Vec<_> = canvas.rows().collect();
    let (right, bottom) = (canvas.width - 1, rows.len() - 1);
    if right == 0 || bottom == 0 {
        return canvas.shades.len();
    }
    // A pixel at a side has only one neighbour, which is counted as both.
    let down = (0..=bottom)
        .map(|y| unlike_both(rows[y.abs_diff(1)], rows[y], rows[bottom - (y + 1).abs_diff(bottom)]));
    let across = rows.iter().map(|row| {
        unlike_both(row, &row[1..], &row[2..])
            + (differ(row[0], row[1]) + differ(row[right], row[right - 1])) as usize
    });
    down.chain(across).sum()
}

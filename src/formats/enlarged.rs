//! Telling by how much an image was enlarged, from the edges between obstacle and floor.

use super::raw_level::{Canvas, OBSTACLE, Shade};
use crate::level::{Draft, Problem};

const SILENCE: &str = "If one pixel is meant to be one cell, set scale = 1.";

/// The largest scale that leaves every block whole and the level no smaller than it may be.
pub(super) fn largest_scale(canvas: &Canvas) -> usize {
    let factor = Edges::of(canvas).common_factor(canvas);
    scales(canvas).find(|&scale| factor.is_multiple_of(scale)).unwrap_or(1)
}

/// The `enlarged` warning if it is due, and the scale that would settle it, if one would.
pub(super) fn warning(canvas: &Canvas) -> Option<(Problem, Option<u32>)> {
    let edges = Edges::of(canvas);
    let total: usize = edges.positions().map(|(_, count)| count).sum();
    let (factor, runs) = (edges.common_factor(canvas), total + canvas.width + canvas.height());
    if total == 0 || (factor == 1 && single_runs(canvas) * 50 >= runs) {
        return None;
    }
    let astray = |scale| edges.positions().filter(|(at, _)| at % scale != 0).map(|(_, n)| n).sum::<usize>();
    let exact = scales(canvas).find(|&scale| factor.is_multiple_of(scale));
    let (cause, remedy) = if let Some(scale) = exact {
        (
            format!("the image looks enlarged {scale} times, and was read at one cell a pixel"),
            format!("Pass --scale {scale}, or set scale = {scale}. {SILENCE}"),
        )
    } else if let Some(scale) = scales(canvas).find(|&scale| astray(scale) * 10 <= total) {
        (
            format!("the image looks enlarged {scale} times, but some edges are off that grid"),
            format!("Pass --scale {scale} to find the stray pixels. {SILENCE}"),
        )
    } else {
        (
            "the image looks enlarged, though no whole scale fits: hardly any line is one pixel thick"
                .to_owned(),
            format!("Export it at 100%, without smoothing. {SILENCE}"),
        )
    };
    Some((Problem::new("enlarged", cause, remedy), exact.map(|scale| scale as u32)))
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
    // At a side, the one neighbour stands for both.
    let down = (0..=bottom)
        .map(|y| unlike_both(rows[y.abs_diff(1)], rows[y], rows[bottom - (y + 1).abs_diff(bottom)]));
    let across = rows.iter().map(|row| {
        unlike_both(row, &row[1..], &row[2..])
            + (differ(row[0], row[1]) + differ(row[right], row[right - 1])) as usize
    });
    down.chain(across).sum()
}

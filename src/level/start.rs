//! Where the snake starts when a level leaves that open.

use crate::grid::{Cell, Heading, Mask, Torus};

/// The cell of a new snake's head, and its heading.
pub(crate) type Start = (Cell, Heading);

/// Starts that face at least this many free cells count as equally good.
const AMPLE_RUN: usize = 12;
/// The search goes outwards from the middle. It tries this many distances, from the nearest at which a start fits.
const SEARCH_RINGS: usize = 8;
const PREFERRED: [Heading; 4] = [Heading::Right, Heading::Left, Heading::Down, Heading::Up];

/// The head and the tail of a snake that starts here.
pub(crate) fn cells(torus: Torus, (head, heading): Start) -> [Cell; 2] {
    [head, torus.step(head, heading.opposite())]
}

/// Whether a head at `head` and the tail behind it are both on floor.
pub(crate) fn fits(obstacles: &Mask, head: Cell, heading: Heading) -> bool {
    let torus = obstacles.torus();
    torus.contains(head) && cells(torus, (head, heading)).into_iter().all(|cell| !obstacles.contains(cell))
}

/// Chooses whichever of the head and the heading is not given: a head near the middle, and a heading with a long
/// clear run ahead. It is `None` if no start fits.
pub(crate) fn choose(obstacles: &Mask, head: Option<Cell>, heading: Option<Heading>) -> Option<Start> {
    let facing_from = |head: Cell| {
        let allowed = PREFERRED.into_iter().filter(|&way| heading.is_none_or(|wanted| way == wanted));
        let fitting = allowed.filter(|&way| fits(obstacles, head, way));
        first_longest(fitting.map(|way| (clear_run(obstacles, head, way), way)))
    };
    if let Some(head) = head {
        return facing_from(head).map(|(_, way)| (head, way));
    }

    let torus = obstacles.torus();
    let middle = Cell::new(torus.width() / 2, torus.height() / 2);
    let starts_at = |radius: i32| {
        let heads = ring(radius).map(move |offset| torus.shift(middle, offset));
        heads.filter_map(|head| facing_from(head).map(|(run, way)| (run, (head, way))))
    };
    let farthest = i32::from(torus.width() / 2 + torus.height() / 2);
    let nearest = (0..=farthest).find(|&radius| starts_at(radius).next().is_some())?;
    let candidates = (nearest..=farthest).take(SEARCH_RINGS).flat_map(starts_at);
    first_longest(candidates).map(|(_, start)| start)
}

/// The first of the candidates with the longest run. None can beat an ample run, so the search stops at one.
fn first_longest<T>(candidates: impl Iterator<Item = (usize, T)>) -> Option<(usize, T)> {
    let mut best: Option<(usize, T)> = None;
    for (run, candidate) in candidates {
        if best.as_ref().is_none_or(|(longest, _)| run > *longest) {
            best = Some((run, candidate));
        }
        if run == AMPLE_RUN {
            break;
        }
    }
    best
}

/// The offsets that are `radius` steps away.
fn ring(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    (-radius..=radius).flat_map(move |dx| {
        let dy = radius - dx.abs();
        [(dx, -dy), (dx, dy)]
    })
}

fn clear_run(obstacles: &Mask, head: Cell, heading: Heading) -> usize {
    let ahead = std::iter::successors(Some(head), |&cell| Some(obstacles.torus().step(cell, heading)));
    ahead.skip(1).take(AMPLE_RUN).take_while(|&cell| !obstacles.contains(cell)).count()
}

/// Fits `count` snakes in side by side, by backtracking. The error is the number that there is room for.
pub(crate) fn packed(obstacles: &Mask, count: usize) -> Result<Vec<Start>, usize> {
    let floor = obstacles.inverted();
    let each_pair_once = floor.cells().flat_map(|head| [(head, Heading::Right), (head, Heading::Down)]);
    let pairs = each_pair_once.filter(|&(head, heading)| fits(obstacles, head, heading));
    // A snake rules out at most seven pairs, its own included, so this many are sure to hold them all.
    let pairs: Vec<_> = pairs.take(7 * count).collect();
    let mut best = Vec::new();
    extend_packing(&pairs, obstacles.torus(), count, &mut Vec::new(), &mut best);
    if best.len() == count { Ok(best) } else { Err(best.len()) }
}

/// Tries each way to add some of `pairs` to `chosen`, and keeps the largest packing in `best`.
fn extend_packing(
    pairs: &[Start],
    torus: Torus,
    count: usize,
    chosen: &mut Vec<Start>,
    best: &mut Vec<Start>,
) {
    if chosen.len() > best.len() {
        best.clone_from(chosen);
    }
    for (index, &pair) in pairs.iter().enumerate() {
        if best.len() == count {
            return;
        }
        let mut taken = chosen.iter().flat_map(|&other| cells(torus, other));
        if !taken.any(|cell| cells(torus, pair).contains(&cell)) {
            chosen.push(pair);
            extend_packing(&pairs[index + 1..], torus, count, chosen, best);
            chosen.pop();
        }
    }
}

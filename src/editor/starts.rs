//! Places the snake with its body, and the starts for versus.

use super::place::line_points;
use super::{Mirror, Place, clockwise, heading_of};
use crate::grid::{Cell, Heading};
use crate::level::{Draft, start};

/// The cells of the starting snake, head first, whether its start is stated or automatic.
pub(crate) fn snake(draft: &Draft) -> Vec<Cell> {
    let stated = draft.start.zip(draft.heading);
    let start = stated.or_else(|| start::choose(&draft.obstacles, draft.start, draft.heading));
    start.map_or(Vec::new(), |start| draft.snake_from(start).collect())
}

/// States an automatic start, so that it no longer moves when a wall is drawn.
pub(super) fn pin(draft: &mut Draft) {
    if let Some((head, heading)) = start::choose(&draft.obstacles, draft.start, draft.heading) {
        draft.start = Some(head);
        draft.heading = Some(heading);
    }
}

/// A puzzle or a course depends on its exact start, and another would be chosen on a flipped or shifted level.
pub(super) fn pin_if_eggs_are_placed(draft: &mut Draft) {
    if !draft.egg_places.is_empty() || !draft.batches.is_empty() {
        pin(draft);
    }
}

/// Leaves the start to be chosen. The snake is then two cells long.
pub(crate) fn make_automatic(draft: &mut Draft) {
    draft.start = None;
    draft.heading = None;
    draft.tail.clear();
}

/// Puts the snake's head on a cell, facing the way that it was dragged. Without a drag, a head that is
/// there already turns clockwise. The snake keeps its length as far as there is room.
pub(crate) fn place(draft: &mut Draft, head: Cell, drag: Place) {
    let clearest = clearest_heading(draft, head, draft.heading);
    let undragged =
        if draft.start == Some(head) { clockwise(draft.heading.unwrap_or(clearest)) } else { clearest };
    let heading = heading_of(drag).unwrap_or(undragged);
    if (draft.start, draft.heading) != (Some(head), Some(heading)) {
        draft.start = Some(head);
        draft.heading = Some(heading);
        lay_body_again(draft);
    }
}

/// Lays a body of the same length behind a head that has been moved or turned.
pub(crate) fn lay_body_again(draft: &mut Draft) {
    let length = std::mem::take(&mut draft.tail).len();
    if draft.start.is_some() {
        grow(draft, length);
    }
}

/// Makes the snake longer by so many cells, or as many as fit. It grows straight on, and turns where it must.
pub(crate) fn grow(draft: &mut Draft, cells: usize) {
    let (torus, mut body) = (draft.obstacles.torus(), snake(draft));
    let mut closed = draft.obstacles.clone();
    body.iter().chain(&draft.egg_places).for_each(|&cell| closed.set(cell, true));
    for _ in 0..cells {
        let [.., before, tip] = body[..] else { break };
        let mut ways = torus.heading_between(before, tip).into_iter().chain(Heading::ALL);
        let Some(next) =
            ways.find_map(|way| Some(torus.step(tip, way)).filter(|&next| !closed.contains(next)))
        else {
            break;
        };
        closed.set(next, true);
        body.push(next);
    }
    set_body(draft, &body);
}

/// Draws the snake's body along a line. It ends at any of its own cells that the line meets, and otherwise
/// follows the line over free floor.
pub(crate) fn draw_body(draft: &mut Draft, from: Place, to: Place) {
    let (torus, mut body) = (draft.obstacles.torus(), snake(draft));
    for cell in line_points(from, to).map(|(x, y)| torus.wrap(x, y)) {
        let follows = body.last().is_some_and(|&tip| torus.distance(tip, cell) == 1);
        match body.iter().position(|&other| other == cell) {
            Some(0) => {}
            Some(index) => body.truncate(index + 1),
            None if follows && !draft.obstacles.contains(cell) && !draft.egg_places.contains(&cell) => {
                body.push(cell)
            }
            None => {}
        }
    }
    set_body(draft, &body);
}

/// `body` begins with the two cells that the start has already.
fn set_body(draft: &mut Draft, body: &[Cell]) {
    draft.tail = body.iter().skip(2).copied().collect();
    if !draft.tail.is_empty() {
        pin(draft);
    }
}

/// Adds a versus start, or turns the one that is there, as [`place`] does. A seventh is not added.
pub(crate) fn place_versus(draft: &mut Draft, mirror: Mirror, at: Place, drag: Place) {
    let torus = draft.obstacles.torus();
    let head = torus.wrap(at.0, at.1);
    let there = draft.starts.iter().find(|&&(cell, _)| cell == head).map(|&(_, heading)| clockwise(heading));
    let heading = heading_of(drag).or(there).unwrap_or_else(|| clearest_heading(draft, head, None));
    let mut placed = Vec::new();
    for reflection in mirror.reflections() {
        let (head, heading) = (reflection.cell(torus, at), reflection.heading(heading));
        match draft.starts.iter().position(|&(cell, _)| cell == head) {
            _ if placed.contains(&head) => {}
            Some(index) => draft.starts[index].1 = heading,
            None if draft.starts.len() < Draft::MAX_STARTS => draft.starts.push((head, heading)),
            None => {}
        }
        placed.push(head);
    }
}

/// The start that an edit should leave an arena with, if it is not the one that it has. As in a painting, the first
/// versus start serves the other modes, unless the snake was placed elsewhere or eggs depend on where it is.
pub(super) fn after_edit(before: &Draft, after: &Draft) -> Option<Option<start::Start>> {
    let own = |draft: &Draft| (draft.start, draft.heading);
    let first = |draft: &Draft| draft.starts.first().copied().filter(|_| draft.starts.len() > 1);
    let is_first = |draft: &Draft| first(draft).is_some_and(|start| Some(start).unzip() == own(draft));
    let is_touched = before.starts != after.starts || own(before) != own(after);
    let is_free = after.tail.is_empty() && after.egg_places.is_empty() && after.batches.is_empty();
    let follows = own(after) == (None, None) || (is_first(before) && own(before) == own(after));
    (is_touched && is_free && follows && first(after).unzip() != own(after)).then(|| first(after))
}

/// Removes the versus start whose head or tail is on a cell.
pub(crate) fn remove_versus(draft: &mut Draft, cell: Cell) {
    let torus = draft.obstacles.torus();
    draft.starts.retain(|&other| !start::cells(torus, other).contains(&cell));
}

/// `preferred` if the tail fits behind it, and otherwise the heading with the longest clear run.
fn clearest_heading(draft: &Draft, head: Cell, preferred: Option<Heading>) -> Heading {
    let fitting = |heading| start::choose(&draft.obstacles, Some(head), heading).map(|(_, way)| way);
    fitting(preferred).or_else(|| fitting(None)).unwrap_or(Heading::Right)
}

//! The things that stand on a level's cells: the snake's start, a puzzle's eggs and the versus starts.

use crate::grid::{Cell, Heading};
use crate::level::{Draft, start};

/// Where one of those things is. An egg has no heading, and nor has a start whose heading is automatic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marker {
    pub(super) cell: Cell,
    pub(super) heading: Option<Heading>,
}

/// Lists the markers, in the order in which [`update`] visits them.
pub(super) fn all(draft: &Draft) -> impl Iterator<Item = Marker> {
    let start = draft.start.map(|cell| Marker { cell, heading: draft.heading });
    let eggs = draft.egg_places.iter().map(|&cell| Marker { cell, heading: None });
    let versus = draft.starts.iter().map(|&(cell, heading)| Marker { cell, heading: Some(heading) });
    start.into_iter().chain(eggs).chain(versus)
}

/// Replaces each marker by what `change` returns for it, and removes it if that is `None`.
pub(super) fn update(draft: &mut Draft, mut change: impl FnMut(Marker) -> Option<Marker>) {
    if let Some(cell) = draft.start {
        let changed = change(Marker { cell, heading: draft.heading });
        draft.start = changed.map(|marker| marker.cell);
        draft.heading = changed.and_then(|marker| marker.heading);
    }
    let eggs = draft.egg_places.iter().filter_map(|&cell| change(Marker { cell, heading: None }));
    draft.egg_places = eggs.map(|marker| marker.cell).collect();
    let versus =
        draft.starts.iter().filter_map(|&(cell, heading)| change(Marker { cell, heading: Some(heading) }));
    draft.starts = versus.filter_map(|marker| Some((marker.cell, marker.heading?))).collect();
}

/// Puts the snake's head on a cell, facing the way that it was dragged. Without a drag, a head that is
/// there already turns clockwise.
pub(crate) fn place_start(draft: &mut Draft, head: Cell, drag: (i32, i32)) {
    let clearest = clearest_heading(draft, head, draft.heading);
    let undragged =
        if draft.start == Some(head) { clockwise(draft.heading.unwrap_or(clearest)) } else { clearest };
    draft.start = Some(head);
    draft.heading = Some(heading_of(drag).unwrap_or(undragged));
}

/// Adds a versus start, or turns the one that is there, as [`place_start`] does. A seventh is not added.
pub(crate) fn place_versus_start(draft: &mut Draft, head: Cell, drag: (i32, i32)) {
    if let Some((_, heading)) = draft.starts.iter_mut().find(|(cell, _)| *cell == head) {
        *heading = heading_of(drag).unwrap_or(clockwise(*heading));
    } else if draft.starts.len() < Draft::MAX_STARTS {
        let heading = heading_of(drag).unwrap_or(clearest_heading(draft, head, None));
        draft.starts.push((head, heading));
    }
}

/// Removes the versus start whose head or tail is on a cell.
pub(crate) fn remove_versus_start(draft: &mut Draft, cell: Cell) {
    let torus = draft.obstacles.torus();
    draft.starts.retain(|&(head, heading)| cell != head && cell != torus.step(head, heading.opposite()));
}

/// Drags the egg at `from` to `to`, or adds the next egg at `to` if there is none at `from`. An egg that
/// is not moved swaps numbers with the next one. No egg goes on a wall, the snake or another egg.
pub(crate) fn place_egg(draft: &mut Draft, from: Cell, to: Cell) {
    let count = draft.egg_places.len();
    let snake = start::choose(&draft.obstacles, draft.start, draft.heading);
    let is_on_snake = snake
        .is_some_and(|(head, way)| [head, draft.obstacles.torus().step(head, way.opposite())].contains(&to));
    let is_free = !is_on_snake && !draft.obstacles.contains(to) && !draft.egg_places.contains(&to);
    match draft.egg_places.iter().position(|&egg| egg == from) {
        Some(index) if from == to => draft.egg_places.swap(index, (index + 1) % count),
        Some(index) if is_free => draft.egg_places[index] = to,
        None if is_free && count < Draft::MAX_EGGS.into() => {
            draft.egg_places.push(to);
            // A puzzle depends on its exact start, which must not move when a wall is drawn later.
            if let Some((head, heading)) = snake {
                draft.start = Some(head);
                draft.heading = Some(heading);
            }
        }
        _ => {}
    }
}

/// The heading that is closest to the direction of a drag, unless the drag has no length.
fn heading_of((dx, dy): (i32, i32)) -> Option<Heading> {
    let closest = Heading::ALL.into_iter().max_by_key(|way| way.offset().0 * dx + way.offset().1 * dy);
    closest.filter(|_| (dx, dy) != (0, 0))
}

/// `preferred` if the tail fits behind it, and otherwise the heading with the longest clear run.
fn clearest_heading(draft: &Draft, head: Cell, preferred: Option<Heading>) -> Heading {
    let fitting = |heading| start::choose(&draft.obstacles, Some(head), heading).map(|(_, way)| way);
    fitting(preferred).or_else(|| fitting(None)).unwrap_or(Heading::Right)
}

pub(super) fn clockwise(heading: Heading) -> Heading {
    match heading {
        Heading::Up => Heading::Right,
        Heading::Right => Heading::Down,
        Heading::Down => Heading::Left,
        Heading::Left => Heading::Up,
    }
}

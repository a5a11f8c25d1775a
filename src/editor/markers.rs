//! The things that stand on a level's floor, in one form: the snake, the versus starts, and every placed egg.

use super::starts;
use crate::grid::{Cell, Heading};
use crate::level::{Draft, start};

/// Which thing a marker is. Markers sort in the order of the draft's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Snake,
    PuzzleEgg(usize),
    VersusStart(usize),
    BatchEgg { batch: usize, index: usize, batch_size: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Marker {
    pub(super) role: Role,
    pub(super) cell: Cell,
    /// The moves that brought a snake's head here, the last first, so that its body goes wherever its head does.
    /// An egg has none, and nor has a start whose heading is automatic.
    pub(super) moves: Vec<Heading>,
}

/// Lists the markers, in the order of their roles.
pub(super) fn all(draft: &Draft) -> Vec<Marker> {
    let snake = draft.start.map(|cell| Marker { role: Role::Snake, cell, moves: snake_moves(draft) });
    let egg = |role, &cell| Marker { role, cell, moves: Vec::new() };
    let mut markers = Vec::from_iter(snake);
    markers
        .extend(draft.egg_places.iter().enumerate().map(|(index, cell)| egg(Role::PuzzleEgg(index), cell)));
    for (index, &(cell, heading)) in draft.starts.iter().enumerate() {
        markers.push(Marker { role: Role::VersusStart(index), cell, moves: vec![heading] });
    }
    for (batch, cells) in draft.batches.iter().enumerate() {
        let role = |index| Role::BatchEgg { batch, index, batch_size: cells.len() };
        markers.extend(cells.iter().enumerate().map(|(index, cell)| egg(role(index), cell)));
    }
    markers
}

fn snake_moves(draft: &Draft) -> Vec<Heading> {
    let Some((head, heading)) = draft.start.zip(draft.heading) else { return Vec::new() };
    let body: Vec<_> = draft.snake_from((head, heading)).skip(1).collect();
    let earlier = body.windows(2).map_while(|pair| draft.obstacles.torus().heading_between(pair[1], pair[0]));
    std::iter::once(heading).chain(earlier).collect()
}

/// Gives a draft these markers in place of its own. A batch that lacks any of its eggs is left out.
pub(super) fn replace(draft: &mut Draft, mut markers: Vec<Marker>) {
    if draft.start.take().is_some() {
        draft.heading = None;
    }
    draft.tail.clear();
    draft.egg_places.clear();
    draft.starts.clear();
    draft.batches.clear();
    markers.sort_by_key(|marker| marker.role);
    let (torus, mut eggs) = (draft.obstacles.torus(), Vec::new());
    let mut batch_of_eggs = 0;
    for Marker { role, cell, moves } in markers {
        match role {
            Role::Snake => {
                draft.start = Some(cell);
                draft.heading = moves.first().copied();
                let body = moves.iter().scan(cell, |cell, heading| {
                    *cell = torus.step(*cell, heading.opposite());
                    Some(*cell)
                });
                draft.tail = body.skip(1).collect();
            }
            Role::PuzzleEgg(_) => draft.egg_places.push(cell),
            Role::VersusStart(_) => draft.starts.push((cell, moves[0])),
            Role::BatchEgg { batch, batch_size, .. } => {
                if std::mem::replace(&mut batch_of_eggs, batch) != batch {
                    eggs.clear();
                }
                eggs.push(cell);
                if eggs.len() == batch_size {
                    draft.batches.push(std::mem::take(&mut eggs));
                }
            }
        }
    }
}

/// Removes a puzzle's egg or a versus start that is on a cell. The snake ends before the cell, and without its
/// first two cells it is left to be chosen.
pub(crate) fn erase(draft: &mut Draft, cell: Cell) {
    let torus = draft.obstacles.torus();
    draft.egg_places.retain(|&egg| egg != cell);
    starts::remove_versus(draft, cell);
    if let Some(index) = draft.tail.iter().position(|&other| other == cell) {
        draft.tail.truncate(index);
    } else if draft.start.zip(draft.heading).is_some_and(|snake| start::cells(torus, snake).contains(&cell)) {
        starts::make_automatic(draft);
    }
}

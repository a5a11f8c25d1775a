//! Finds small rooms with a single door, which a long snake can enter but not leave.

use super::survey::{self, Survey};
use crate::grid::{Cell, Heading, Mask, Terrain};

/// A snake is seldom long enough to be caught in a room with more cells than this.
const MAX_ROOM: usize = 64;
/// The search takes many times longer than reading a level, so larger levels are not searched.
const MAX_AREA: usize = 1 << 18;

/// A room that is joined to the rest of the floor through one cell.
pub(crate) struct Trap {
    pub(crate) door: Cell,
    /// The room's cells, including the door.
    pub(crate) room: Vec<Cell>,
}

/// Finds the traps in a level whose floor is in one piece. A dead end is not a trap.
pub(crate) fn find(terrain: Terrain) -> Vec<Trap> {
    if terrain.torus().area() > MAX_AREA || terrain.is_plain() && !may_have_door(terrain.obstacles()) {
        Vec::new()
    } else {
        search(terrain)
    }
}

/// A quick test with which open levels that have features skip the search.
///
/// If the plain floor is one piece with no door, a room could only be made of features that lead to each other.
pub(crate) fn are_ruled_out(terrain: Terrain, survey: &Survey) -> bool {
    let is_in_play = |cell| terrain.feature(cell).is_some_and(|feature| !feature.is_scenery());
    !terrain.is_plain()
        && survey.pieces == 1
        && !survey::ways_into_features(terrain).any(|(beside, _)| is_in_play(beside))
        && !may_have_door(terrain.obstacles())
}

/// A quick test with which most open levels skip the search. A door lies between two separate pieces of wall.
fn may_have_door(obstacles: &Mask) -> bool {
    let torus = obstacles.torus();
    // An obstacle that touches no other cannot be part of a wall around a room.
    let walls = Mask::from_words(torus, |y, word| {
        obstacles.row(y)[word]
            & eight_neighbours(obstacles, y, word).into_iter().fold(0, |any, side| any | side)
    });
    let doors = Mask::from_words(torus, |y, word| {
        let around = eight_neighbours(&walls, y, word);
        let at = |place: usize| around[place % 8];
        let mut is_between = (at(0) & at(4)) | (at(2) & at(6));
        for corner in [1, 3, 5, 7] {
            let stands_apart = at(corner) & !at(corner - 1) & !at(corner + 1);
            is_between |= stands_apart & (corner + 2..=corner + 6).fold(0, |any, other| any | at(other));
        }
        is_between & !obstacles.row(y)[word]
    });
    doors.count() > 0
}

/// The eight neighbours of each cell in one word of a row, clockwise from the one above.
fn eight_neighbours(mask: &Mask, y: u16, word: usize) -> [u64; 8] {
    let [above, below] = [Heading::Up, Heading::Down].map(|way| mask.torus().step(Cell::new(0, y), way).y());
    let (left, right) =
        (|y| mask.neighbour_word(y, word, Heading::Left), |y| mask.neighbour_word(y, word, Heading::Right));
    [
        mask.row(above)[word],
        right(above),
        right(y),
        right(below),
        mask.row(below)[word],
        left(below),
        left(y),
        left(above),
    ]
}

fn search(terrain: Terrain) -> Vec<Trap> {
    let (torus, width) = (terrain.torus(), u32::from(terrain.torus().width()));
    let mut obstacles = terrain.obstacles().clone();
    survey::fill_dead_ends_among(&mut obstacles, terrain.features);

    // A block is a biconnected component. A cell that belongs to several blocks is a door between them.
    let mut blocks_at = vec![0_u8; torus.area()];
    let mut rooms = Vec::new();
    let mut largest = 0;
    for_each_block(Terrain::new(&obstacles, terrain.features), |block| {
        for &index in block {
            blocks_at[index as usize] += 1;
        }
        largest = largest.max(block.len());
        if (3..=MAX_ROOM).contains(&block.len()) {
            let cell_at = |&index: &u32| Cell::new((index % width) as u16, (index / width) as u16);
            rooms.push(block.iter().map(cell_at).collect::<Vec<_>>());
        }
    });
    let traps = rooms.into_iter().filter(|room| room.len() < largest).filter_map(|room| {
        let mut doors = room.iter().copied().filter(|&cell| blocks_at[torus.index(cell)] > 1);
        match (doors.next(), doors.next()) {
            (Some(door), None) => Some(Trap { door, room }),
            _ => None,
        }
    });
    traps.collect()
}

/// For each cell in row order, the index of the cell that it is joined to on each side.
///
/// A step joins two cells whichever way it goes, because a room with one way in and another way out is no trap. A
/// side that leads nowhere gives a wall, or the cell itself.
fn links(terrain: Terrain) -> Vec<[u32; 4]> {
    let torus = terrain.torus();
    let (width, area) = (u32::from(torus.width()), torus.area() as u32);
    let mut links = Vec::with_capacity(torus.area());
    for row in (0..area).step_by(width as usize) {
        let (above, below) = ((row + area - width) % area, (row + width) % area);
        links.extend((0..width).map(|x| {
            let (left, right) = (if x == 0 { width } else { x } - 1, if x + 1 == width { 0 } else { x + 1 });
            [above + x, row + left, below + x, row + right]
        }));
    }
    for (cell, side) in survey::ways_into_features(terrain) {
        for (cell, side) in [(cell, side), (torus.step(cell, side), side.opposite())] {
            let joined = terrain.step(cell, side).or_else(|| terrain.step_back(cell, side.opposite()));
            links[torus.index(cell)][side as usize] = torus.index(joined.unwrap_or(cell)) as u32;
        }
    }
    links
}

/// A cell on the path of the depth-first search.
#[derive(Clone, Copy)]
struct Visit {
    index: u32,
    /// How many of its neighbours have been tried.
    tried: usize,
    /// The earliest visit that this cell or one of its descendants is next to.
    earliest: u32,
    /// Where this cell is among the cells that have no block yet.
    place: usize,
}

/// Reports the indices in each biconnected component of the floor, by the algorithm of Hopcroft and Tarjan.
fn for_each_block(terrain: Terrain, mut report: impl FnMut(&[u32])) {
    let (torus, links) = (terrain.torus(), links(terrain));
    // Visits are numbered from 1, so 0 means that a cell has not been visited. A wall is later than every visit.
    let mut visit_number = vec![0; torus.area()];
    for wall in terrain.obstacles().cells().filter(|&cell| !terrain.is_passable(cell)) {
        visit_number[torus.index(wall)] = u32::MAX;
    }
    let Some(root) = visit_number.iter().position(|&number| number == 0) else { return };
    let mut visits = 1;
    visit_number[root] = visits;
    let (mut unassigned, mut path) = (Vec::with_capacity(torus.area()), Vec::with_capacity(torus.area()));
    unassigned.push(root as u32);
    let mut visit = Visit { index: root as u32, tried: 0, earliest: visits, place: 0 };
    loop {
        if let Some(&next) = links[visit.index as usize].get(visit.tried) {
            visit.tried += 1;
            match visit_number[next as usize] {
                0 => {
                    visits += 1;
                    visit_number[next as usize] = visits;
                    path.push(visit);
                    visit = Visit { index: next, tried: 0, earliest: visits, place: unassigned.len() };
                    unassigned.push(next);
                }
                number => visit.earliest = visit.earliest.min(number),
            }
            continue;
        }
        let Some(parent) = path.pop() else { return };
        if visit.earliest >= visit_number[parent.index as usize] {
            unassigned.push(parent.index);
            report(&unassigned[visit.place..]);
            unassigned.truncate(visit.place);
        }
        visit = Visit { earliest: parent.earliest.min(visit.earliest), ..parent };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Torus;
    use crate::level::Draft;
    use crate::random::Random;

    #[test]
    fn the_quick_test_never_hides_a_trap() {
        let (mut random, mut spared, mut trapped) = (Random::new(1), 0, 0);
        for _ in 0..3000 {
            let torus = Torus::new(3 + random.below(6) as u16, 3 + random.below(6) as u16).unwrap();
            let density = 1 + random.below(5);
            let mut draft = Draft::new(Mask::from_fn(torus, |_| random.below(10) < density));
            draft.fill_pockets();
            let obstacles = draft.obstacles;
            let (may, has) = (may_have_door(&obstacles), !search(Terrain::plain(&obstacles)).is_empty());
            assert!(may || !has, "{obstacles}");
            spared += usize::from(!may);
            trapped += usize::from(has);
        }
        assert!(spared > 50 && trapped > 50, "{spared} {trapped}");
    }

    #[test]
    fn nor_does_the_quick_test_among_features() {
        let (mut random, mut spared) = (Random::new(1), 0);
        for _ in 0..3000 {
            let draft = crate::snake::fixtures::draft_with_features(&mut random);
            if are_ruled_out(draft.terrain(), &Survey::of(draft.terrain())) {
                assert!(search(draft.terrain()).is_empty(), "{}{draft:?}", draft.obstacles);
                spared += 1;
            }
        }
        assert!(spared > 50, "{spared}");
    }
}

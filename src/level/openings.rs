//! Mends a level by removing walls: it joins sealed regions, and turns dead ends into loops.
//!
//! Scenery is dug through like any wall. Warps, currents and gates stay as they are.

use super::survey::{Survey, dead_ends, is_dead_end};
use super::{Draft, traps};
use crate::grid::union_find::UnionFind;
use crate::grid::{Cell, Feature, Heading, Mask};

/// Opening a trap can leave a larger trap around it, so traps are looked for again, up to this many times.
const TRAP_ROUNDS: usize = 16;
/// A tunnel through an edge counts as this much longer, so that a maze keeps its outer wall if it can.
const EDGE_PENALTY: usize = 4;

impl Draft {
    /// Joins all the regions of floor, by the shortest tunnels that do so.
    ///
    /// Every region grows into the walls one layer at a time, and a tunnel is dug wherever two regions that are
    /// still apart meet. This is Kruskal's algorithm, as the meetings come in order of the tunnels' lengths.
    pub(crate) fn open_pockets(&mut self) {
        let torus = self.obstacles.torus();
        let mut layer: Vec<Cell> = self.obstacles.inverted().cells().collect();
        let mut trails = Trails::new(&self.obstacles);
        for (origin, &cell) in layer.iter().enumerate() {
            trails.set(cell, origin, Heading::Up);
        }
        let (mut regions, mut apart) = (UnionFind::singletons(layer.len()), layer.len());
        if !self.terrain().is_plain() {
            // Pieces of floor that features join need no tunnel.
            let pockets = Survey::of(self.terrain()).pockets;
            let mut joined = (0..layer.len()).filter(|&origin| !pockets.contains(layer[origin]));
            if let Some(first) = joined.next() {
                apart -= joined.filter(|&origin| regions.join(first, origin)).count();
            }
        }
        while apart > 1 && !layer.is_empty() {
            let mut next_layer = Vec::new();
            // Meetings within the layer need one cell less than meetings in the next, so they come first.
            for may_grow in [false, true] {
                for &cell in &layer {
                    let origin = trails.origin(cell).expect("a cell of a layer has been reached");
                    for heading in Heading::ALL {
                        let next = torus.step(cell, heading);
                        match trails.origin(next) {
                            Some(other) if other != origin && regions.join(origin, other) => {
                                apart -= 1;
                                trails.dig_back(self, cell);
                                trails.dig_back(self, next);
                            }
                            None if may_grow && self.can_dig(next) => {
                                trails.set(next, origin, heading.opposite());
                                next_layer.push(next);
                            }
                            _ => {}
                        }
                    }
                }
            }
            layer = next_layer;
        }
    }

    /// Gives every dead end, and then every trap, a second way out through as little wall as it can.
    pub(crate) fn open_dead_ends(&mut self) {
        for cell in dead_ends(self.terrain()).cells() {
            // An earlier tunnel may have come out here.
            if is_dead_end(self.terrain(), cell) {
                dig_out_of(self, &[cell]);
            }
        }
        for _ in 0..TRAP_ROUNDS {
            let walls = self.obstacles.count();
            for mut trap in traps::find(self.terrain()) {
                trap.room.sort_by_key(|&cell| cell != trap.door);
                dig_out_of(self, &trap.room);
            }
            if self.obstacles.count() == walls {
                break;
            }
        }
    }

    fn can_dig(&self, cell: Cell) -> bool {
        self.obstacles.contains(cell) && self.features.get(cell).is_none_or(Feature::is_scenery)
    }
}

/// For each cell that the search has reached, the floor cell that it came from and the first step back.
///
/// The search's front runs diagonally. Cells are stored in square blocks, because in rows each cell of the front
/// would lie in a different page of memory.
struct Trails {
    blocks_across: usize,
    /// An entry is 0 until its cell is reached. It then holds the origin plus one, above two bits for the step.
    entries: Vec<u32>,
}

impl Trails {
    const BLOCK: usize = 16;

    fn new(obstacles: &Mask) -> Self {
        let torus = obstacles.torus();
        let [across, down] =
            [torus.width(), torus.height()].map(|side| usize::from(side).div_ceil(Self::BLOCK));
        Self { blocks_across: across, entries: vec![0; across * down * Self::BLOCK * Self::BLOCK] }
    }

    fn index(&self, cell: Cell) -> usize {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        let block = y / Self::BLOCK * self.blocks_across + x / Self::BLOCK;
        (block * Self::BLOCK + y % Self::BLOCK) * Self::BLOCK + x % Self::BLOCK
    }

    fn origin(&self, cell: Cell) -> Option<usize> {
        (self.entries[self.index(cell)] as usize >> 2).checked_sub(1)
    }

    fn set(&mut self, cell: Cell, origin: usize, way_back: Heading) {
        let index = self.index(cell);
        self.entries[index] = (origin as u32 + 1) << 2 | way_back as u32;
    }

    /// Removes the walls from `cell` back to the floor that it was reached from.
    fn dig_back(&self, draft: &mut Draft, mut cell: Cell) {
        while draft.obstacles.contains(cell) {
            draft.set_wall(cell, false);
            cell =
                draft.obstacles.torus().step(cell, Heading::ALL[self.entries[self.index(cell)] as usize & 3]);
        }
    }
}

/// A straight line of wall cells that starts beside `from`.
#[derive(Clone, Copy)]
struct Tunnel {
    from: Cell,
    heading: Heading,
    end: Cell,
    crosses_edge: bool,
}

/// Digs the shortest straight tunnel from a room to floor outside it. A room of several cells has its door first.
fn dig_out_of(draft: &mut Draft, room: &[Cell]) {
    let (obstacles, torus) = (&draft.obstacles, draft.obstacles.torus());
    let starts = if room.len() > 1 { &room[1..] } else { room };
    let tunnels_from =
        |&from: &Cell| Heading::ALL.map(|heading| Tunnel { from, heading, end: from, crosses_edge: false });
    let mut tunnels: Vec<_> =
        starts.iter().filter(|&&cell| !obstacles.contains(cell)).flat_map(tunnels_from).collect();
    let mut best: Option<((usize, bool), Tunnel)> = None;
    for length in 1..usize::from(torus.width().max(torus.height())) {
        if best.is_some_and(|((cost, _), _)| cost < length) {
            break;
        }
        tunnels.retain_mut(|tunnel| {
            tunnel.crosses_edge |= torus.crosses_edge(tunnel.end, tunnel.heading);
            tunnel.end = torus.step(tunnel.end, tunnel.heading);
            if !draft.can_dig(tunnel.end) {
                return false;
            }
            let is_exit = |&way: &Heading| {
                let next = torus.step(tunnel.end, way);
                !obstacles.contains(next) && !room.contains(&next)
            };
            let Some(way) = Heading::ALL.into_iter().find(is_exit) else { return true };
            let is_through_edge = tunnel.crosses_edge || torus.crosses_edge(tunnel.end, way);
            // Of two tunnels that cost the same, one that comes out at another dead end mends both.
            let rank = (
                length + if is_through_edge { EDGE_PENALTY } else { 0 },
                !is_dead_end(draft.terrain(), torus.step(tunnel.end, way)),
            );
            if best.is_none_or(|(best_rank, _)| rank < best_rank) {
                best = Some((rank, *tunnel));
            }
            false
        });
    }
    if let Some((_, Tunnel { from: mut cell, heading, end, .. })) = best {
        while cell != end {
            cell = torus.step(cell, heading);
            draft.set_wall(cell, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Torus;
    use crate::random::Random;

    fn walls_removed(rows: &[&str], open: fn(&mut Draft)) -> usize {
        let before = Mask::from_rows(rows).unwrap();
        let mut after = Draft::new(before.clone());
        open(&mut after);
        before.count() - after.obstacles.count()
    }

    #[test]
    fn regions_are_joined_through_the_thinnest_walls() {
        let rows = ["############", "#..##.#...##", "#..####...##", "############", "############"];
        assert_eq!(walls_removed(&rows, Draft::open_pockets), 3);
        let through_the_edge = ["#########", "..#####.#", "#########", "#########"];
        assert_eq!(walls_removed(&through_the_edge, Draft::open_pockets), 1);
    }

    #[test]
    fn one_tunnel_mends_two_dead_ends_that_face_each_other() {
        let rows = ["#######", "#..#..#", "#.###.#", "#.....#", "#######"];
        assert_eq!(walls_removed(&rows, Draft::open_dead_ends), 1);
    }

    #[test]
    fn any_level_with_floor_is_left_in_one_piece_with_no_dead_end() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let torus = Torus::new(4 + random.below(20) as u16, 4 + random.below(12) as u16).unwrap();
            let density = 2 + random.below(7);
            let before = Mask::from_fn(torus, |cell| cell.x() + cell.y() > 0 && random.below(10) < density);
            let mut draft = Draft::new(before.clone());
            draft.open_pockets();
            draft.open_dead_ends();
            let (survey, after) = (Survey::of(draft.terrain()), &draft.obstacles);
            assert_eq!((survey.regions, survey.dead_ends.count()), (1, 0), "{before}\n{after}");
            assert!(traps::find(draft.terrain()).is_empty(), "{before}\n{after}");
            assert!(after.cells().all(|cell| before.contains(cell)));
        }
    }
}

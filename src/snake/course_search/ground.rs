//! The cells on which the search may lay an egg, and the steps between them.

use rustc_hash::FxHashMap;

use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction, Terrain};
use crate::level::Level;
use crate::snake::batch_map::{Steps, with_gates};
use crate::snake::pay_table::{EggSet, members};

/// On a large level, a course keeps to this many places round the start, which is about what a screen shows.
const MAX_PLACES: usize = 800;
/// The cells that one search may visit. A place that it does not reach counts as [`FAR`] away.
const MAX_VISITED: usize = 10_000;
const FAR: u16 = 1000;
/// With fewer places than this for each egg, there is little to choose from.
const AMPLE_PLACES_PER_EGG: usize = 12;

/// Places are given by their index.
pub(super) struct Ground {
    level: Level,
    places: Vec<Cell>,
    indices: FxHashMap<Cell, usize>,
    /// The eggs that have gates.
    pub(super) gated: EggSet,
    flood: Flood,
    /// For a cell and a set of eggs whose gates are shut, the steps to each place, once they have been needed.
    distances: FxHashMap<(Cell, u8), Box<[u16]>>,
    /// The cells that its searches have visited.
    pub(super) work: usize,
}

impl Ground {
    /// The places are outside dead ends, and if there is room, out of the way.
    pub(super) fn new(level: &Level) -> Self {
        let (terrain, mut trimmed) = (level.terrain(), level.to_draft());
        trimmed.fill_dead_ends();
        let mut flood = Flood::new(terrain, level.start(), Direction::Forwards);
        let near_start = std::iter::from_fn(|| flood.next(terrain)).take(MAX_VISITED).map(|(cell, _)| cell);
        let mut places: Vec<_> =
            near_start.filter(|&cell| !trimmed.obstacles.contains(cell)).take(MAX_PLACES).collect();
        let roomy: Vec<_> = places.iter().copied().filter(|&cell| is_out_of_the_way(cell, terrain)).collect();
        if roomy.len() >= (AMPLE_PLACES_PER_EGG * usize::from(level.eggs())).max(places.len() / 4) {
            places = roomy;
        }
        Self {
            level: level.clone(),
            indices: places.iter().copied().zip(0..).collect(),
            places,
            gated: with_gates(1..=level.eggs(), terrain),
            flood,
            distances: FxHashMap::default(),
            work: 0,
        }
    }

    pub(super) fn place_count(&self) -> usize {
        self.places.len()
    }

    pub(super) fn cells_of(&self, batch: &[usize]) -> Vec<Cell> {
        batch.iter().map(|&place| self.places[place]).collect()
    }

    /// The place that is this far from another, if there is one.
    pub(super) fn shifted(&self, place: usize, by: (i32, i32)) -> Option<usize> {
        self.indices.get(&self.level.torus().shift(self.places[place], by)).copied()
    }

    /// The steps from `origin` to the places of a batch, while the gates of the eggs in `shut` are shut.
    pub(super) fn steps(&mut self, origin: Cell, shut: EggSet, batch: &[usize]) -> Steps {
        let Self { level, indices, flood, work, .. } = self;
        let distances = self.distances.entry((origin, shut as u8)).or_insert_with(|| {
            let terrain = level.terrain().with_gates_shut(members(shut).map(|egg| egg as u8 + 1));
            let (mut distances, mut unreached) = (vec![FAR; indices.len()], indices.len());
            flood.restart(terrain, origin);
            for (cell, distance) in std::iter::from_fn(|| flood.next(terrain)).take(MAX_VISITED) {
                *work += 1;
                let Some(&place) = indices.get(&cell) else { continue };
                distances[place] = distance as u16;
                unreached -= 1;
                if unreached == 0 {
                    break;
                }
            }
            distances.into()
        });
        std::array::from_fn(|egg| batch.get(egg).map_or(0, |&place| distances[place].into()))
    }
}

/// Whether a snake can pass an egg here. It is not in a corner or a corridor, nor at the mouth of a door, a warp,
/// a current or a gate.
fn is_out_of_the_way(cell: Cell, terrain: Terrain) -> bool {
    let is_floor = |cell| !terrain.obstacles().contains(cell);
    let is_mouth = |beside: Cell| {
        let [up, left, down, right] = terrain.torus().neighbours(beside).map(is_floor);
        let is_door = is_floor(beside) && (!up && !down || !left && !right);
        is_door || terrain.feature(beside).is_some_and(|feature| !feature.is_scenery())
    };
    terrain.steps(cell).iter().flatten().count() >= 3
        && !terrain.torus().neighbours(cell).into_iter().any(is_mouth)
}

//! Where the eggs of a sprint fall. docs/rules.md gives the draw, which never changes.

use std::sync::Arc;

use crate::grid::Cell;
use crate::level::Level;
use crate::random::Random;

/// Added to the seed for each batch, so that any batch can be drawn without those before it.
const BATCH_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The places of every egg of a sprint. They depend on the level and the course's number, never on the play.
/// The level's [own course](Level::course) has the batches that it states, if any, and every other is drawn.
///
/// ```
/// use glotona::snake::Course;
/// use glotona::source::Source;
///
/// let level = Source::campaign().level(2)?;
/// let tenth = Course::new(&level, 7).batch(9);
/// assert_eq!(tenth.len(), usize::from(level.eggs()));
/// # Ok::<(), glotona::source::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Course {
    level: Level,
    number: u64,
    /// For each row, the number of floor cells in the rows above it.
    floor_above: Arc<[u32]>,
}

impl Course {
    /// The course with this number on `level`.
    pub fn new(level: &Level, number: u64) -> Self {
        let torus = level.torus();
        let mut floor = 0;
        let mut floor_above = Vec::with_capacity(torus.height().into());
        for y in 0..torus.height() {
            floor_above.push(floor);
            let obstacles: u32 = level.obstacles().row(y).iter().map(|word| word.count_ones()).sum();
            floor += u32::from(torus.width()) - obstacles;
        }
        Self { level: level.clone(), number, floor_above: floor_above.into() }
    }

    /// The places of a batch, egg 1 first. The first batch is number 0. In play, an egg whose place is under
    /// the snake falls on the nearest open cell instead.
    pub fn batch(&self, batch: u64) -> Vec<Cell> {
        if self.is_stated() {
            let stated = self.level.batches();
            return stated[(batch % stated.len() as u64) as usize].clone();
        }
        let mut random = Random::new(self.number.wrapping_add(batch.wrapping_mul(BATCH_STRIDE)));
        let floor = self.level.free_cells();
        let count = usize::from(self.level.eggs()).min(floor);
        let mut places = Vec::with_capacity(count);
        while places.len() < count {
            let place = self.nth_floor_cell(random.below(floor as u32));
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    /// Whether its batches are those that the level states.
    pub(super) fn is_stated(&self) -> bool {
        self.number == self.level.course() && !self.level.batches().is_empty()
    }

    fn nth_floor_cell(&self, n: u32) -> Cell {
        let y = self.floor_above.partition_point(|&above| above <= n) - 1;
        let mut columns = self.level.obstacles().gaps(y as u16).flatten();
        let x = columns.nth((n - self.floor_above[y]) as usize).expect("the row has that many floor cells");
        Cell::new(x, y as u16)
    }
}

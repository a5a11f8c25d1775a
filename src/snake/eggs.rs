//! Eggs, and where each mode lays a batch of them.

use std::sync::Arc;

use super::Course;
use super::field::{Content, Field};
use crate::grid::flood::Flood;
use crate::grid::{Cell, Direction, Terrain};
use crate::level::Level;
use crate::random::Random;

/// A numbered egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Egg {
    value: u8,
    at: Cell,
}

impl Egg {
    /// The batch that has these places, egg 1 first.
    pub(super) fn batch_at(places: &[Cell]) -> Vec<Self> {
        places.iter().zip(1..=u8::MAX).map(|(&at, value)| Self { value, at }).collect()
    }

    /// Its number, from 1. No two eggs of a batch share one.
    #[inline]
    pub fn value(self) -> u8 {
        self.value
    }

    /// Where it lies.
    #[inline]
    pub fn at(self) -> Cell {
        self.at
    }
}

/// Where the batches of a round come from.
#[derive(Clone)]
pub(super) enum EggSupply {
    /// Each egg takes a random open cell.
    Random(Random),
    /// Each egg has its place on a sprint's course. The places of the next batch are kept at hand, to be shown.
    Course { course: Course, next: Arc<[Cell]> },
    /// The level places a single batch.
    Placed,
}

impl EggSupply {
    pub(super) fn of_course(course: Course) -> Self {
        Self::Course { next: course.batch(0).into(), course }
    }

    /// Puts the next batch, which has this number, on the field, and returns it by rising value. It is empty
    /// if there is no room or no such batch.
    pub(super) fn lay(&mut self, batch: u64, level: &Level, field: &mut Field) -> Vec<Egg> {
        let places = match self {
            Self::Random(random) => return lay_at_random(level.eggs(), random, field),
            Self::Course { course, next } => std::mem::replace(next, course.batch(batch + 1).into()).to_vec(),
            Self::Placed if batch == 0 => level.egg_places().to_vec(),
            Self::Placed => Vec::new(),
        };
        lay_at(&places, level.terrain(), field)
    }
}

fn lay_at_random(count: u8, random: &mut Random, field: &mut Field) -> Vec<Egg> {
    let open = field.open_cells();
    let mut eggs = Vec::with_capacity(count.into());
    for (value, open) in (1..=count).zip((1..=open as u32).rev()) {
        let at = field.nth_open(random.below(open)).expect("the field has that many open cells");
        eggs.push(put(value, at, field));
    }
    eggs
}

/// The eggs whose places are open go down first, so that a displaced egg never displaces another.
pub(super) fn lay_at(places: &[Cell], terrain: Terrain, field: &mut Field) -> Vec<Egg> {
    let places = &places[..places.len().min(field.open_cells())];
    let (in_place, displaced): (Vec<_>, Vec<_>) =
        (1..=u8::MAX).zip(places).partition(|&(_, &place)| field.is_open(place));
    let mut eggs: Vec<_> = in_place.into_iter().map(|(value, &place)| put(value, place, field)).collect();
    for (value, &place) in displaced {
        eggs.push(put(value, nearest_open(place, terrain, field), field));
    }
    eggs.sort_unstable_by_key(|egg| egg.value);
    eggs
}

/// The open cell that is fewest steps from `place`. Of equally near ones, it is the first in row order.
fn nearest_open(place: Cell, terrain: Terrain, field: &Field) -> Cell {
    let mut flood = Flood::new(terrain, place, Direction::Forwards);
    loop {
        let ring = std::iter::from_fn(|| flood.next_in_ring(terrain));
        if let Some(cell) = ring.filter(|&cell| field.is_open(cell)).min() {
            return cell;
        }
        assert!(flood.widen(), "a batch has no more eggs than there are open cells");
    }
}

fn put(value: u8, at: Cell, field: &mut Field) -> Egg {
    field.fill(field.slots.of(at), Content::EGG);
    Egg { value, at }
}

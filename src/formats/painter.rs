//! Paints a draft as a picture, with all that the legend can say exactly.

use super::import::chains::{self, Chain};
use super::import::placements::Placements;
use super::legend::{Legend, Paint};
use super::png_writer;
use crate::grid::{Cell, Mask};
use crate::level::{Draft, start};

/// A picture of up to this many cells lists the whole legend in its palette, so that a paint program that keeps to
/// a file's palette offers every paint. A larger one lists what it uses, which takes fewer bits for each cell.
const MOST_CELLS_WITH_WHOLE_LEGEND: usize = 1 << 16;

/// The picture of a draft.
pub(crate) struct Picture<'a> {
    pub(super) draft: &'a Draft,
    snakes: Vec<Chain>,
    /// What it says of the snakes and eggs. The rest belongs in the settings.
    pub(super) placements: Placements,
}

impl<'a> Picture<'a> {
    pub(crate) fn of(draft: &'a Draft) -> Self {
        let mut taken = draft.obstacles.clone();
        let eggs = &draft.egg_places;
        let has_eggs = eggs.len() <= Paint::MAX_EGG.into() && try_take(&mut taken, eggs);
        let mut choices = snakes_to_try(draft).into_iter();
        let snakes = choices.find(|snakes| reads_back(snakes, &taken)).unwrap_or_default();
        let eggs = if has_eggs { eggs.clone() } else { Vec::new() };
        Self { draft, placements: Placements::painted(taken.torus(), &snakes, eggs), snakes }
    }

    pub(crate) fn has_eggs(&self) -> bool {
        !self.placements.egg_places.is_empty()
    }

    /// Every cell that is neither plain floor nor plain wall.
    pub(super) fn paints(&self) -> impl Iterator<Item = (Cell, Paint)> {
        let features = self.draft.features.iter().map(|(cell, feature)| (cell, Paint::Feature(feature)));
        let eggs = self.placements.egg_places.iter().copied().zip((1..).map(Paint::Egg));
        let parts = || std::iter::once(Paint::Head).chain(std::iter::repeat(Paint::Body));
        let snakes = self.snakes.iter().flat_map(move |snake| snake.iter().copied().zip(parts()));
        features.chain(eggs).chain(snakes)
    }

    /// The paints that it uses, each once.
    pub(super) fn paints_used(&self) -> Vec<Paint> {
        let mut used = Vec::new();
        for (_, paint) in self.paints() {
            if !used.contains(&paint) {
                used.push(paint);
            }
        }
        used
    }

    /// The legend must have a colour for each paint that is used. A picture with none has one bit for each cell.
    pub(super) fn to_png(&self, legend: &Legend) -> Vec<u8> {
        let (obstacles, mut paints) = (&self.draft.obstacles, self.paints_used());
        let (torus, plain) = (obstacles.torus(), [legend.floor_colour(), legend.wall_colour()]);
        if paints.is_empty() && plain == [[255; 3], [0; 3]] {
            return png_writer::encode_level(obstacles);
        }
        if torus.area() <= MOST_CELLS_WITH_WHOLE_LEGEND {
            paints = Paint::all().collect();
        }
        let (paints, colours): (Vec<_>, Vec<_>) =
            paints.into_iter().filter_map(|paint| Some((paint, legend.colour_of(paint)?))).unzip();
        let painted = self.paints().filter_map(|(cell, paint)| {
            Some((cell, (plain.len() + paints.iter().position(|&other| other == paint)?) as u8))
        });
        png_writer::encode_indexed(obstacles, painted, &[&plain[..], &colours].concat())
    }
}

/// The ways to paint a draft's snakes, from the one that says most.
fn snakes_to_try(draft: &Draft) -> Vec<Vec<Chain>> {
    let torus = draft.obstacles.torus();
    let mut choices = Vec::new();
    let own = draft.start.filter(|&head| torus.contains(head)).zip(draft.heading);
    let whole_snake = own.map(|own| draft.snake_from(own).collect::<Chain>());
    if (2..=Draft::MAX_STARTS).contains(&draft.starts.len()) {
        let starts = draft.starts.iter().map(|&start| start::cells(torus, start).to_vec());
        let whole_snake = whole_snake.clone().filter(|_| own == Some(draft.starts[0]));
        choices.extend(whole_snake.map(|first| [first].into_iter().chain(starts.clone().skip(1)).collect()));
        choices.push(starts.collect());
    }
    choices.extend(whole_snake.map(|snake| vec![snake]));
    choices.extend(own.map(|own| vec![start::cells(torus, own).to_vec()]));
    choices.extend(draft.start.map(|head| vec![vec![head]]));
    choices
}

/// Whether snakes lie clear of the cells that are `taken`, and would be read again as they are, in their order.
fn reads_back(snakes: &[Chain], taken: &Mask) -> bool {
    let (mut heads, mut bodies) = (Mask::new(taken.torus()), Mask::new(taken.torus()));
    for snake in snakes {
        heads.set(snake[0], true);
        snake[1..].iter().for_each(|&cell| bodies.set(cell, true));
    }
    try_take(&mut taken.clone(), &snakes.concat()) && chains::trace(&heads, &bodies).0 == snakes
}

/// Adds cells to those that are `taken`, if they are all in the level, free and different.
fn try_take(taken: &mut Mask, cells: &[Cell]) -> bool {
    let mut after = taken.clone();
    cells.iter().for_each(|&cell| after.set(cell, true));
    let are_free = after.count() == taken.count() + cells.len();
    if are_free {
        *taken = after;
    }
    are_free
}

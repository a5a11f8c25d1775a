//! Two plain bots, written on the public interface, that the rivals are measured against.

use glotona::grid::{Distances, Heading};
use glotona::snake::Round;

/// Goes for the most points for the distance, avoids other heads, and checks its room by flood fill.
pub(crate) fn simple_move(round: &Round, index: usize) -> Heading {
    let (me, torus) = (round.snake(index), round.level().torus());
    let mut blocked = round.level().obstacles().clone();
    for cell in round.snakes().flat_map(|snake| snake.body().rev().skip(1)) {
        blocked.set(cell, true);
    }
    let merit = |&heading: &Heading| {
        let next = torus.step(me.head(), heading);
        let distances = Distances::from_cell(&blocked, next);
        let mut others = round.snakes().filter(|other| other.index() != index && other.is_on_field());
        let is_beside_a_head = others.any(|other| torus.distance(other.head(), next) == 1);
        let rates = round.eggs().iter().filter_map(|&egg| {
            Some(round.payout(egg)?.points * 1000 / u64::from(distances.to(egg.at())? + 1))
        });
        (distances.reached().min(me.length()), !is_beside_a_head, rates.max())
    };
    let open = Heading::ALL.into_iter().filter(|&way| way != me.heading().opposite() && !me.is_fatal(way));
    open.max_by_key(merit).unwrap_or(me.heading())
}

/// Plays as [`simple_move`] until it leads, and then drives at the other snake's head.
pub(crate) fn ramming_move(round: &Round, index: usize) -> Heading {
    let (me, other) = (round.snake(index), round.snake(1 - index));
    if me.score() <= other.score() || !other.is_on_field() {
        return simple_move(round, index);
    }
    let torus = round.level().torus();
    let ahead = torus.step(other.head(), other.heading());
    let goal = if round.level().obstacles().contains(ahead) { other.head() } else { ahead };
    let distances = Distances::from_cell(round.level().obstacles(), goal);
    let open = Heading::ALL.into_iter().filter(|&way| way != me.heading().opposite() && !me.is_fatal(way));
    open.min_by_key(|&way| distances.to(torus.step(me.head(), way))).unwrap_or(me.heading())
}

//! Picking a move: first a piece, then where it goes. The cursor stops only where there is a choice.

use super::cycled;
use crate::board::{Move, Point};
use crate::grid::Heading;

pub(super) struct Chooser {
    legal: Vec<Move>,
    /// Where the piece that has been picked up stands.
    held: Option<Point>,
    cursor: Point,
}

impl Chooser {
    /// Starts as close to `near` as it can, and picks up the only piece that can move. `None` with no moves.
    pub(super) fn new(legal: &[Move], near: Point) -> Option<Self> {
        let cursor = legal.iter().map(|legal| legal.from()).min_by_key(|&from| cost(offset(near, from)))?;
        let mut chooser = Self { legal: legal.to_vec(), held: None, cursor };
        if chooser.movers().len() == 1 && !legal[0].is_placing() {
            chooser.pick_up(cursor);
        }
        Some(chooser)
    }

    pub(super) fn cursor(&self) -> Point {
        self.cursor
    }

    pub(super) fn held(&self) -> Option<Point> {
        self.held
    }

    /// Where the pieces that can move stand.
    pub(super) fn movers(&self) -> Vec<Point> {
        in_order(self.legal.iter().map(|legal| legal.from()))
    }

    /// The moves of the piece that is held, or else of the one under the cursor.
    pub(super) fn offered(&self) -> impl Iterator<Item = Move> {
        self.legal.iter().copied().filter(|legal| legal.from() == self.held.unwrap_or(self.cursor))
    }

    /// Whether there is a piece in hand that could be swapped for another.
    pub(super) fn can_put_down(&self) -> bool {
        self.held.is_some() && self.movers().len() > 1
    }

    pub(super) fn put_down(&mut self) {
        if self.can_put_down() {
            self.cursor = self.held.take().unwrap_or(self.cursor);
        }
    }

    /// Goes to the nearest stop that lies that way, if there is one.
    pub(super) fn step(&mut self, heading: Heading) {
        let (dx, dy) = heading.offset();
        let ahead = |stop| {
            let (x, y) = offset(self.cursor, stop);
            let (along, aside) = (x * dx + y * dy, x * dy + y * dx);
            (along > 0).then(|| (cost((along, 2 * aside)), stop))
        };
        self.cursor = self.stops().into_iter().filter_map(ahead).min().map_or(self.cursor, |(_, stop)| stop);
    }

    pub(super) fn cycle(&mut self, by: i32) {
        self.cursor = cycled(&self.stops(), self.cursor, by);
    }

    pub(super) fn hover(&mut self, at: Point) {
        if self.stops().contains(&at) {
            self.cursor = at;
        }
    }

    /// Sets a move up, so that one more press plays it.
    pub(super) fn suggest(&mut self, legal: Move) {
        (self.held, self.cursor) = ((!legal.is_placing()).then_some(legal.from()), legal.to());
    }

    /// The legal move that ending on `at` would make.
    pub(super) fn move_to(&self, at: Point) -> Option<Move> {
        Some(Move::new(self.held.unwrap_or(at), at)).filter(|tried| self.legal.contains(tried))
    }

    /// Picks up the piece on `at`, if it can move.
    pub(super) fn pick_up(&mut self, at: Point) -> bool {
        let Some(first) = self.legal.iter().find(|legal| legal.from() == at) else { return false };
        (self.held, self.cursor) = (Some(at), first.to());
        true
    }

    fn stops(&self) -> Vec<Point> {
        if self.held.is_some() { in_order(self.offered().map(Move::to)) } else { self.movers() }
    }
}

fn in_order(points: impl Iterator<Item = Point>) -> Vec<Point> {
    points.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

fn offset(from: Point, to: Point) -> (i32, i32) {
    (i32::from(to.x()) - i32::from(from.x()), i32::from(to.y()) - i32::from(from.y()))
}

fn cost((x, y): (i32, i32)) -> i32 {
    x.abs() + y.abs()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Match, Player, Skill, games};

    fn assert_arrows_reach_every_stop(chooser: &mut Chooser) {
        let (mut reached, mut tried) = (vec![chooser.cursor], 0);
        while let Some(&from) = reached.get(tried) {
            for heading in Heading::ALL {
                chooser.cursor = from;
                chooser.step(heading);
                reached.extend(Some(chooser.cursor).filter(|stop| !reached.contains(stop)));
            }
            tried += 1;
        }
        assert_eq!(in_order(reached.into_iter()), chooser.stops());
    }

    #[test]
    fn the_arrows_reach_every_legal_move() {
        for start in games::all() {
            let mut game = Match::starting_at(start, [Skill::Random; 2].map(Player::computer)).seeded(0);
            for _ in 0..300 {
                while let Some(mut chooser) = Chooser::new(game.legal_moves(), Point::new(4, 4)) {
                    assert_arrows_reach_every_stop(&mut chooser);
                    for mover in chooser.movers() {
                        assert!(chooser.pick_up(mover));
                        assert_arrows_reach_every_stop(&mut chooser);
                    }
                    game.play_computer();
                }
                game = game.rematch();
            }
        }
    }
}

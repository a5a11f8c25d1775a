//! A position of a puzzle, in a few bytes.

use crate::grid::{Cell, Heading, Terrain};
use crate::snake::Round;
use crate::snake::pay_table::members;

/// All that decides what a snake can still do, apart from the moves that it has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) head: Cell,
    /// The moves that laid the body, in two bits each, with the latest in the lowest bits.
    trail: u128,
    length: u8,
    /// The eggs that are left, with a bit for each.
    pub(super) eggs: u16,
}

impl Position {
    pub(super) fn of(round: &Round) -> Self {
        let moves = round.snake(0).body().rev().skip(1).filter_map(|cell| round.segment_at(cell));
        Self {
            head: round.snake(0).head(),
            trail: moves.fold(0, |trail, segment| trail << 2 | segment.entered as u128),
            length: round.snake(0).length() as u8,
            eggs: (1 << round.eggs().len()) - 1,
        }
    }

    /// The move that was made `age` moves ago.
    pub(super) fn heading(self, age: u8) -> Heading {
        Heading::ALL[(self.trail >> (2 * age) & 3) as usize]
    }

    /// The position after each move that does not crash, with the index of the egg that the move eats.
    #[inline]
    pub(super) fn successors(self, round: &Round) -> impl Iterator<Item = (Self, Option<usize>)> {
        let left = members(self.eggs.into()).map(|egg| round.eggs()[egg].value());
        let terrain = round.level().terrain().with_gates_shut(left);
        let turns = Heading::ALL.into_iter().filter(move |&turn| turn != self.heading(0).opposite());
        turns.filter_map(move |heading| {
            let head = terrain.step(self.head, heading).filter(|&head| !self.blocks(head, terrain))?;
            let egg = round.eggs().iter().position(|egg| egg.at() == head);
            let eaten = egg.filter(|egg| self.eggs >> egg & 1 == 1);
            Some((self.after(heading, head, eaten), eaten))
        })
    }

    /// Whether the body would still cover `cell` after a move. The tail's cell is free by then.
    fn blocks(self, cell: Cell, terrain: Terrain) -> bool {
        let mut segment = self.head;
        cell == self.head
            || (0..self.length - 2).any(|age| {
                segment = terrain.behind(segment, self.heading(age));
                segment == cell
            })
    }

    fn after(self, heading: Heading, head: Cell, eaten: Option<usize>) -> Self {
        let length = self.length + u8::from(eaten.is_some());
        let trail = (self.trail << 2 | heading as u128) & ((1 << (2 * (length - 1))) - 1);
        Self { head, trail, length, eggs: eaten.map_or(self.eggs, |egg| self.eggs & !(1 << egg)) }
    }
}

//! The normal rival, which looks one egg ahead.

use super::egg_table::EggTable;
use super::map::{Map, Node};
use crate::grid::Heading;
use crate::snake::pay_table::members;
use crate::snake::{Round, Snake};

// Each of these weights outweighs those below it, and the value of any egg.
const TRAPPED: i64 = 1 << 50;
const ROOM_WHEN_TRAPPED: i64 = 1 << 36;
const BESIDE_A_HEAD: i64 = 1 << 32;

/// Values each open move by the most points for each step that an egg offers from there.
pub(super) fn move_values(round: &Round, me: Snake, map: &Map, eggs: &EggTable) -> Vec<(Heading, i64)> {
    let others = round.snakes().filter(|other| other.index() != me.index());
    let their_moves: Vec<Node> = others.flat_map(|other| map.moves_of(other)).map(|(_, node)| node).collect();
    let their_distances = eggs.distances(map, &map.reach(their_moves.iter().copied()));
    let value = |node: Node| {
        let reach = map.reach([node]);
        let distances = eggs.distances(map, &reach);
        let rate = |egg: usize| {
            let is_lost = their_distances[egg].saturating_add(2) < distances[egg];
            (eggs.points(egg, eggs.all()) << 16) / i64::from(distances[egg]) / if is_lost { 2 } else { 1 }
        };
        let mut value = members(eggs.all()).map(rate).max().unwrap_or(0);
        if their_moves.contains(&node) {
            value -= BESIDE_A_HEAD;
        }
        if reach.room() < me.length() {
            value += reach.room() as i64 * ROOM_WHEN_TRAPPED - TRAPPED;
        }
        value
    };
    map.moves_of(me).into_iter().map(|(heading, node)| (heading, value(node))).collect()
}

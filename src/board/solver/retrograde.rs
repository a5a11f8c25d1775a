//! Retrograde analysis, which solves games whose positions can repeat.
//!
//! It lists every reachable position, then works backwards from the finished ones in order of distance. A
//! position is won as soon as one of its moves leads to a win, and lost once all of them lead to losses.
//! Whatever is left over is a draw, because both sides can avoid losing for ever.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Forecast, NoSolution};
use crate::board::game::ending;
use crate::board::{Game, Side};

/// The moves between positions are kept in memory, so fewer positions fit than in a depth-first search.
const MOST_POSITIONS: usize = 4_000_000;

struct Node {
    /// The game's own number for the position.
    index: usize,
    turn: Side,
    /// This stays a draw until a win for either side is proved.
    forecast: Forecast,
    /// How many of the moves are not yet known to lose.
    open_moves: u32,
    /// The nodes that have a move to this one, once for each such move.
    parents: Vec<u32>,
}

/// The index and the forecast of every position that can be reached.
pub(super) fn solve(start: &impl Game) -> Result<Vec<(usize, Forecast)>, NoSolution> {
    let mut nodes = reachable(start)?;
    work_backwards(&mut nodes)?;
    Ok(nodes.iter().map(|node| (node.index, node.forecast)).collect())
}

/// Finds the positions by breadth-first search. Only the finished ones have their forecast yet.
fn reachable<G: Game>(start: &G) -> Result<Vec<Node>, NoSolution> {
    let index_of = |game: &G| game.index().ok_or(NoSolution::NoIndex);
    let new_node = |game: &G, index| Node {
        index,
        turn: game.turn(),
        forecast: Forecast::DRAW,
        open_moves: 0,
        parents: Vec::new(),
    };
    let mut nodes = vec![new_node(start, index_of(start)?)];
    let mut numbers = FxHashMap::from_iter([(nodes[0].index, 0)]);
    let mut queue = VecDeque::from([(0, start.clone())]);
    while let Some((parent, game)) = queue.pop_front() {
        if let Some(outcome) = ending(&game) {
            nodes[parent].forecast = Forecast::of_outcome(outcome);
            continue;
        }
        for legal in game.moves() {
            let next = game.after(legal);
            let index = index_of(&next)?;
            let child = *numbers.entry(index).or_insert_with(|| {
                nodes.push(new_node(&next, index));
                queue.push_back((nodes.len() - 1, next));
                nodes.len() - 1
            });
            nodes[child].parents.push(parent as u32);
            nodes[parent].open_moves += 1;
        }
        if nodes.len() > MOST_POSITIONS {
            return Err(NoSolution::TooManyPositions);
        }
    }
    Ok(nodes)
}

/// The queue is in order of distance, so a winner gets its quickest win and a loser its slowest loss.
fn work_backwards(nodes: &mut [Node]) -> Result<(), NoSolution> {
    let mut queue: VecDeque<_> =
        (0..nodes.len()).filter(|&node| nodes[node].forecast != Forecast::DRAW).collect();
    while let Some(child) = queue.pop_front() {
        let earlier = nodes[child].forecast.one_ply_earlier();
        if earlier == Forecast::DRAW {
            // The win is too far away to be told from a draw.
            return Err(NoSolution::TooLong);
        }
        for number in std::mem::take(&mut nodes[child].parents) {
            let parent = &mut nodes[number as usize];
            parent.open_moves -= 1;
            let is_decided = earlier.winner() == Some(parent.turn) || parent.open_moves == 0;
            if is_decided && parent.forecast == Forecast::DRAW {
                parent.forecast = earlier;
                queue.push_back(number as usize);
            }
        }
    }
    Ok(())
}

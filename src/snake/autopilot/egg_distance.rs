//! The expected number of moves to the next egg, for a given position of the snake on the lanes.

use super::lanes::{Lanes, NONE};

const UNREACHED: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct EggDistance {
    /// The move on which the tail leaves each cell; 0 for a cell that is free.
    pub(super) free_after: Vec<u16>,
    /// The first move on which the head could be at each cell, if it could also wait.
    pub(super) arrivals: Vec<u16>,
    queue: Vec<u16>,
}

impl EggDistance {
    /// Runs a breadth-first search from the head of `body`, which is given tail first. Returns the mean number
    /// of moves to a free cell.
    pub(super) fn measure(&mut self, lanes: &Lanes, body: &[u16]) -> f32 {
        let Self { free_after, arrivals, queue } = self;
        free_after.clear();
        free_after.resize(lanes.cells.len(), 0);
        arrivals.clear();
        arrivals.resize(lanes.cells.len(), UNREACHED);
        for (&at, moves) in body.iter().zip(1..) {
            free_after[usize::from(at)] = moves;
        }
        queue.clear();
        queue.extend(body.last());
        arrivals[usize::from(queue[0])] = 0;

        let free = lanes.cells.len() - body.len();
        let (mut unreached, mut total, mut done, mut moves) = (free, 0, 0, 0);
        while unreached > 0 && usize::from(moves) < 2 * lanes.cells.len() {
            moves += 1;
            let frontier = done..queue.len();
            done = frontier.end;
            for place in frontier {
                for next in lanes.cell(queue[place]).exits.into_iter().filter(|&next| next != NONE) {
                    let index = usize::from(next);
                    if arrivals[index] == UNREACHED && free_after[index] <= moves {
                        arrivals[index] = moves;
                        queue.push(next);
                        if free_after[index] == 0 {
                            unreached -= 1;
                            total += u32::from(moves);
                        }
                    }
                }
            }
            // The head could have been waiting beside the cell that the tail has just left.
            let is_reached = |&at: &u16| at != NONE && arrivals[usize::from(at)] < moves;
            if let Some(&left) = body.get(usize::from(moves) - 1)
                && arrivals[usize::from(left)] == UNREACHED
                && lanes.cell(left).entries.iter().any(is_reached)
            {
                arrivals[usize::from(left)] = moves;
                queue.push(left);
            }
        }
        total as f32 / free.max(1) as f32
    }
}

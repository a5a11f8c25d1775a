//! How far off the next egg is likely to be, for a snake that lies a given way on the lanes.

use super::lanes::{Lanes, NONE};

const UNREACHED: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct EggDistance {
    /// The move on which the tail leaves each spot; 0 for a spot that is free.
    pub(super) free_after: Vec<u16>,
    /// The first move on which the head could be at each spot, if it could also wait.
    pub(super) arrivals: Vec<u16>,
    queue: Vec<u16>,
}

impl EggDistance {
    /// Surveys the lanes for `body`, tail first, and returns the mean of the moves to a free spot.
    pub(super) fn survey(&mut self, lanes: &Lanes, body: &[u16]) -> f32 {
        let Self { free_after, arrivals, queue } = self;
        for (list, blank) in [(&mut *free_after, 0), (&mut *arrivals, UNREACHED)] {
            list.clear();
            list.resize(lanes.spots.len(), blank);
        }
        body.iter().zip(1..).for_each(|(&spot, moves)| free_after[usize::from(spot)] = moves);
        queue.clear();
        queue.extend(body.last());
        arrivals[usize::from(queue[0])] = 0;

        let free = lanes.spots.len() - body.len();
        let (mut unreached, mut total, mut done, mut moves) = (free, 0, 0, 0);
        while unreached > 0 && usize::from(moves) < 2 * lanes.spots.len() {
            moves += 1;
            for place in std::mem::replace(&mut done, queue.len())..queue.len() {
                for next in lanes.spot(queue[place]).exits.into_iter().filter(|&next| next != NONE) {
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
            // The head could have been waiting beside the spot that the tail has just left.
            let is_reached = |&spot: &u16| spot != NONE && arrivals[usize::from(spot)] < moves;
            if let Some(&left) = body.get(usize::from(moves) - 1)
                && arrivals[usize::from(left)] == UNREACHED
                && lanes.spot(left).entries.iter().any(is_reached)
            {
                arrivals[usize::from(left)] = moves;
                queue.push(left);
            }
        }
        total as f32 / free.max(1) as f32
    }
}

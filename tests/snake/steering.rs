//! The habits with perfect steering, worked out from the rules alone. The snake takes a shortest path that its body
//! and the cells allow, whatever the risk.

use std::collections::{HashSet, VecDeque};

use glotona::grid::Heading;
use glotona::snake::{Egg, Game, Habit};

use crate::bodiless::preference;

/// Each egg that can be reached in time, and the game after the shortest way to it that is not a dead end.
fn meals(game: &Game) -> Vec<(Egg, Game)> {
    let mut meals: Vec<(Egg, Game)> = Vec::new();
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([game.clone()]));
    while let Some(from) = queue.pop_front().filter(|_| meals.len() < game.eggs().len()) {
        for heading in Heading::ALL.into_iter().filter(|&heading| !from.is_fatal(heading)) {
            let mut next = from.clone();
            let eaten = next.step(heading).eaten();
            let is_dead_end = Heading::ALL.into_iter().all(|heading| next.is_fatal(heading));
            match eaten {
                _ if is_dead_end || !seen.insert((next.head(), next.heading())) => {}
                Some(egg) if meals.iter().all(|meal| meal.0 != egg) => meals.push((egg, next)),
                None if next.end().is_none() => queue.push_back(next),
                _ => {}
            }
        }
    }
    meals
}

/// A habit's best score, whether it gives ties to the lower egg or to the higher.
pub(crate) fn habit_score(start: &Game, habit: Habit) -> u64 {
    let scores = [-1, 1].map(|tie_break| {
        let mut game = start.clone();
        while game.end().is_none() {
            let choice = meals(&game).into_iter().max_by_key(|(egg, next)| {
                let (points, steps) = (next.score() - game.score(), (next.tick() - game.tick()) as u32);
                let preference =
                    preference(habit, egg.value().into(), game.batch_size().into(), points, steps);
                (preference, tie_break * i32::from(egg.value()))
            });
            let Some((_, next)) = choice else { break };
            game = next;
        }
        game.score()
    });
    scores[0].max(scores[1])
}

//! Counting move sequences: the usual check of a game's rules.

use std::collections::HashMap;

use super::Game;

/// How many move sequences of exactly 1, 2, … `plies` plies there are. A finished game is not continued.
///
/// A count too large for its type stops at `u64::MAX`.
///
/// ```
/// use glotona::board::{games::FoxAndHounds, perft};
///
/// assert_eq!(perft(&FoxAndHounds::classic(), 4), [1, 7, 28, 172]);
/// ```
pub fn perft(game: &impl Game, plies: usize) -> Vec<u64> {
    count(game, plies, &mut HashMap::new())
}

fn count(game: &impl Game, plies: usize, known: &mut HashMap<(usize, usize), Vec<u64>>) -> Vec<u64> {
    let key = game.index().map(|index| (index, plies));
    if let Some(counts) = key.and_then(|key| known.get(&key)) {
        return counts.clone();
    }
    let mut counts = vec![0_u64; plies];
    if plies == 0 || game.outcome().is_some() {
        return counts;
    }
    for legal in game.moves() {
        counts[0] += 1;
        for (total, more) in counts[1..].iter_mut().zip(count(&game.after(legal), plies - 1, known)) {
            *total = total.saturating_add(more);
        }
    }
    known.extend(key.map(|key| (key, counts.clone())));
    counts
}

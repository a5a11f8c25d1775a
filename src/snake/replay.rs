//! A recorded game, which proves its score by being played again.

use super::{End, Game};
use crate::grid::Heading;
use crate::level::{Level, Problem, Speed};

/// The most cells that checking a replay's score may search, so that no file can hold a reader up for long.
const MAX_SEARCH: usize = 1 << 31;

/// Who steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pilot {
    /// Someone at the keys.
    Person,
    /// The autopilot, or any other program.
    Autopilot,
}

/// What a replay says that its moves come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) score: u64,
    pub(crate) length: usize,
    pub(crate) end: Option<End>,
}

impl Claim {
    fn of(game: &Game) -> Self {
        Self { score: game.score(), length: game.length(), end: game.end() }
    }
}

/// A level, a seed and the heading of every move.
///
/// ```
/// use glotona::grid::{Heading, Mask};
/// use glotona::level::Draft;
/// use glotona::snake::{Game, Pilot, Replay};
///
/// let level = Draft::new(Mask::from_rows(&["....."; 4]).unwrap()).check()?;
/// let mut game = Game::new(&level, 1);
/// let mut replay = Replay::new(&level, 1, level.speed(), Pilot::Autopilot);
/// for heading in [Heading::Right, Heading::Up, Heading::Up] {
///     game.step(heading);
///     replay.record(heading);
/// }
/// replay.finish(&game);
///
/// let read = Replay::from_bytes(&replay.to_bytes()).unwrap();
/// assert_eq!((read.score(), read.play().head()), (game.score(), game.head()));
/// # Ok::<(), glotona::level::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    level: Level,
    seed: u64,
    speed: Speed,
    pilot: Pilot,
    moves: Vec<Heading>,
    claim: Option<Claim>,
}

impl Replay {
    /// The most moves that a replay holds.
    pub const MAX_MOVES: usize = 10_000_000;

    /// A replay of no moves yet, for a game that is played at `speed`.
    pub fn new(level: &Level, seed: u64, speed: Speed, pilot: Pilot) -> Self {
        Self { level: level.clone(), seed, speed, pilot, moves: Vec::new(), claim: None }
    }

    /// Adds a command that was given to [`Game::step`]. A replay that [is full](Self::is_full) ignores it.
    pub fn record(&mut self, command: Heading) {
        if !self.is_full() {
            let heading = self.moves.last().copied().unwrap_or(self.level.heading());
            self.moves.push(if command == heading.opposite() { heading } else { command });
            self.claim = None;
        }
    }

    /// Takes the result from the game that was recorded, which saves playing it again.
    pub fn finish(&mut self, game: &Game) {
        self.moves.truncate(usize::try_from(game.tick()).unwrap_or(usize::MAX));
        let is_whole_game = game.tick() == self.moves.len() as u64 && game.seed() == self.seed;
        self.claim = Some(if is_whole_game { Claim::of(game) } else { Claim::of(&self.play()) });
    }

    /// Whether it holds [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn is_full(&self) -> bool {
        self.moves.len() >= Self::MAX_MOVES
    }

    /// The level that was played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The speed that it was played at, which need not be the level's.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Who steered.
    pub fn pilot(&self) -> Pilot {
        self.pilot
    }

    /// The heading of every move.
    pub fn moves(&self) -> &[Heading] {
        &self.moves
    }

    /// The score after the last move.
    pub fn score(&self) -> u64 {
        self.result().0.score
    }

    /// The snake's length after the last move.
    pub fn length(&self) -> usize {
        self.result().0.length
    }

    /// How the game ended; `None` if it was left unfinished.
    pub fn end(&self) -> Option<End> {
        self.result().0.end
    }

    /// The game after the last move.
    pub fn play(&self) -> Game {
        let mut game = Game::new(&self.level, self.seed);
        for &heading in &self.moves {
            game.step(heading);
        }
        game
    }

    /// The result, and the moves that lead to it, without any that were recorded after the end.
    pub(crate) fn result(&self) -> (Claim, &[Heading]) {
        if let Some(claim) = self.claim {
            return (claim, &self.moves);
        }
        let game = self.play();
        (Claim::of(&game), &self.moves[..game.tick() as usize])
    }

    /// Accepts a claim only if the moves bear it out, and returns the game after the last of them.
    pub(crate) fn prove(&mut self, claim: Claim) -> Result<Game, Problem> {
        let game = self.play_within(MAX_SEARCH)?;
        let truth = Claim::of(&game);
        if truth != claim {
            let show = |Claim { score, length, end }| {
                format!("score {score}, length {length}, end {}", end.map_or("none", End::name))
            };
            return Err(false_claim(format!(
                "it claims {}, but its moves give {}",
                show(claim),
                show(truth)
            )));
        }
        self.claim = Some(claim);
        Ok(game)
    }

    fn play_within(&self, mut budget: usize) -> Result<Game, Problem> {
        let mut game = Game::new(&self.level, self.seed);
        for &heading in &self.moves {
            if game.end().is_some() {
                let (moves, last) = (self.moves.len(), game.tick());
                return Err(false_claim(format!("it has {moves} moves, but the game ends on move {last}")));
            }
            if game.step(heading).eaten().is_some() && !game.settle(&mut budget) {
                let cause = format!("the replay's score takes too long to check, past move {}", game.tick());
                return Err(Problem::new(
                    "too-large",
                    cause,
                    "Record a shorter game, or use a smaller level.",
                ));
            }
        }
        Ok(game)
    }
}

fn false_claim(why: String) -> Problem {
    let remedy = "It was altered after the game, and proves nothing. Get the original.";
    Problem::new("false-claim", format!("the replay is false: {why}"), remedy)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::fixtures::{open_level, recorded};

    #[test]
    fn a_reversal_is_recorded_as_the_move_that_it_made() {
        let level = open_level(9, 9, 1);
        let mut replay = Replay::new(&level, 0, level.speed(), Pilot::Person);
        [Heading::Left, Heading::Up, Heading::Down].into_iter().for_each(|heading| replay.record(heading));
        assert_eq!(replay.moves(), [Heading::Right, Heading::Up, Heading::Up]);
    }

    #[test]
    fn checking_gives_up_when_the_search_outruns_its_budget() {
        let replay = recorded(&open_level(12, 12, 9), 1, 200);
        assert!(replay.play_within(MAX_SEARCH).is_ok());
        assert_eq!(replay.play_within(10).unwrap_err().code(), "too-large");
    }
}

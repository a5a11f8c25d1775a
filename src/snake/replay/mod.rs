//! A recorded game, which proves its score by being played again.

mod claim;
mod proof;

pub(crate) use self::claim::Claim;
use super::round::hash_move;
use super::{End, Round, Rules};
use crate::grid::{Cell, Heading};
use crate::level::{Draft, Level, Speed};

/// Who steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pilot {
    /// Someone at the keys.
    Person,
    /// The autopilot, or any other program.
    Autopilot,
}

/// A level, the rules, a seed and the heading of every move.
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
    rules: Rules,
    seed: u64,
    speed: Speed,
    pilot: Pilot,
    names: Vec<String>,
    /// A heading for each snake on each tick.
    moves: Vec<Heading>,
    /// Where the moves lead a single snake. A current there decides what the next command does.
    head: Cell,
    claim: Option<Claim>,
}

impl Replay {
    /// The most moves that a replay holds.
    pub const MAX_MOVES: usize = 10_000_000;

    /// A replay of no moves yet, for a classic game that is played at `speed`.
    pub fn new(level: &Level, seed: u64, speed: Speed, pilot: Pilot) -> Self {
        let (names, moves, head) = (Vec::new(), Vec::new(), level.start());
        Self {
            level: level.clone(),
            rules: Rules::CLASSIC,
            seed,
            speed,
            pilot,
            names,
            moves,
            head,
            claim: None,
        }
    }

    /// A replay of no moves yet, with the level, the rules and the seed of a round in any mode.
    pub fn for_round(round: &Round, speed: Speed, pilot: Pilot) -> Self {
        Self { rules: round.rules(), ..Self::new(round.level(), round.seed(), speed, pilot) }
    }

    /// Names the players, in the order of their snakes. Each name is cut to 80 characters, and loses any
    /// control characters.
    #[must_use]
    pub fn with_names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let clean = |name: &str| name.chars().filter(|c| !c.is_control()).take(Draft::MAX_TEXT).collect();
        let names = names.into_iter().take(self.rules.snakes()).map(|name| clean(name.as_ref())).collect();
        Self { names, ..self }
    }

    /// Adds the commands that were given on a tick: one heading, or a slice with one for each snake. A replay that
    /// [is full](Self::is_full) ignores them.
    ///
    /// # Panics
    ///
    /// If a round of several snakes is given fewer commands than it has snakes.
    pub fn record(&mut self, commands: impl AsRef<[Heading]>) {
        let commands = commands.as_ref();
        if self.is_full() {
            return;
        }
        self.claim = None;
        if self.rules.snakes() == 1 {
            let (terrain, last) =
                (self.level.terrain(), self.moves.last().copied().unwrap_or(self.level.heading()));
            let heading = terrain.steer(self.head, last, commands.first().copied().unwrap_or(last));
            self.head = terrain.ahead(self.head, heading);
            self.moves.push(heading);
        } else {
            // A snake that comes back gets a new heading, so only the round can tell which are reversals.
            self.moves.extend_from_slice(&commands[..self.rules.snakes()]);
        }
    }

    /// Takes the result from the round that was recorded, and drops any moves recorded after its end. Given
    /// any other round, it works the result out from its own moves.
    pub fn finish(&mut self, round: &Round) {
        if self.is_record_of(round) {
            self.truncate(round.tick());
            self.claim = Some(Claim::of(round));
        } else {
            let played = self.last_round();
            self.truncate(played.tick());
            self.claim = Some(Claim::of(&played));
        }
    }

    fn is_record_of(&self, round: &Round) -> bool {
        let moves = self.moves.get(..round.tick() as usize);
        let hash = moves.map(|moves| moves.iter().copied().fold(0, hash_move));
        self.rules.snakes() == 1
            && hash == Some(round.moves_hash())
            && (round.seed(), round.rules(), round.level()) == (self.seed, self.rules, &self.level)
    }

    /// Drops the moves after this tick.
    pub(crate) fn truncate(&mut self, ticks: u64) {
        if ticks < self.ticks() {
            self.moves.truncate(ticks as usize * self.rules.snakes());
            self.claim = None;
            if self.rules.snakes() == 1 {
                let terrain = self.level.terrain();
                self.head = self.moves.iter().fold(self.level.start(), |head, &way| terrain.ahead(head, way));
            }
        }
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

    /// The mode and its settings.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The players' names in the order of their snakes, if they were given.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The heading of every move. With several snakes, each tick has a command for each snake in turn.
    pub fn moves(&self) -> &[Heading] {
        &self.moves
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> u64 {
        (self.moves.len() / self.rules.snakes()) as u64
    }

    /// The commands that follow `tick`, one for each snake; `None` after the last move.
    pub fn commands_after(&self, tick: u64) -> Option<&[Heading]> {
        self.moves.chunks_exact(self.rules.snakes()).nth(usize::try_from(tick).ok()?)
    }

    /// The score after the last move. With several snakes, it is that of the first.
    pub fn score(&self) -> u64 {
        self.result().0.scores[0]
    }

    /// The score that counts in a table. In versus it is 0 unless the first snake alone has won the round.
    pub(crate) fn score_on_record(&self) -> u64 {
        let Claim { scores: [first, others @ ..], end, .. } = self.result().0;
        let has_won = end.is_some() && others.iter().all(|&other| other < first);
        if self.rules.snakes() == 1 || has_won { first } else { 0 }
    }

    /// The snake's length after the last move. With several snakes, it is that of the first.
    pub fn length(&self) -> usize {
        self.result().0.length
    }

    /// How the game ended; `None` if it was left unfinished.
    pub fn end(&self) -> Option<End> {
        self.result().0.end
    }

    /// The round before the first move.
    pub fn start(&self) -> Round {
        if self.rules == Rules::CLASSIC {
            return Round::classic(&self.level, self.seed);
        }
        Round::new(&self.level, self.rules, self.seed).expect("a replay's rules come from a round")
    }

    /// The round after the last move.
    pub(crate) fn last_round(&self) -> Round {
        let mut round = self.start();
        for commands in self.moves.chunks_exact(self.rules.snakes()) {
            round.step(commands);
        }
        round
    }

    /// The result, and the moves that lead to it, without any that were recorded after the end.
    pub(crate) fn result(&self) -> (Claim, &[Heading]) {
        if let Some(claim) = self.claim {
            return (claim, &self.moves);
        }
        let round = self.last_round();
        (Claim::of(&round), &self.moves[..round.tick() as usize * self.rules.snakes()])
    }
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
    fn finishing_with_another_game_of_the_same_seed_and_tick_keeps_the_true_result() {
        let level = open_level(12, 12, 9);
        let mut replay = recorded(&level, 1, 40);
        let true_score = replay.score();
        let mut other = Round::classic(&level, 1);
        for _ in 0..40 {
            other.step(&[Heading::Right]);
        }
        assert_eq!(other.tick(), 40);
        assert_ne!(other.score(0), true_score);
        replay.finish(&other);
        assert_eq!(replay.score(), true_score);
    }
}

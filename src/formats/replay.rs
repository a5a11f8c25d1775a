//! Replay files. docs/formats.md gives their bytes.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Kind};
use super::stored_level::StoredLevel;
use crate::grid::Heading;
use crate::level::{Problem, Speed};
use crate::snake::{Claim, End, Game, Pilot, Replay};

pub(crate) const REPLAY: Kind = Kind { magic: *b"GLOTRPLY", version: 1, noun: "replay" };

/// The longest straight that one byte holds. The byte for it stands for no turn.
const LONG_STRAIGHT: u8 = 127;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    level: StoredLevel,
    seed: u64,
    speed: u32,
    pilot: u8,
    score: u64,
    length: u32,
    end: u8,
    moves: u32,
    /// A byte for each turn: twice the straight moves before it, plus 1 if it is to the right.
    turns: &'a [u8],
}

impl Replay {
    /// The bytes of a replay file, which needs nothing beside it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (claim, moves) = self.result();
        let stored = Stored {
            level: StoredLevel::of(self.level()),
            seed: self.seed(),
            speed: self.speed().thousandths(),
            pilot: match self.pilot() {
                Pilot::Person => 0,
                Pilot::Autopilot => 1,
            },
            score: claim.score,
            length: claim.length as u32,
            end: match claim.end {
                None => 0,
                Some(End::Wall) => 1,
                Some(End::Bite) => 2,
                Some(End::Full) => 3,
            },
            moves: moves.len() as u32,
            turns: &turns_of(self.level().heading(), moves),
        };
        envelope::seal(REPLAY, &stored)
    }

    /// Reads a replay file and plays it through. One whose moves don't give the result that it claims is
    /// refused, with the code `false-claim`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        read(bytes).map(|(replay, _)| replay)
    }
}

/// A proven replay, and its game after the last move.
pub(crate) fn read(bytes: &[u8]) -> Result<(Replay, Game), Problem> {
    let stored: Stored = envelope::open(REPLAY, bytes)?;
    let moves = stored.moves as usize;
    if moves > Replay::MAX_MOVES {
        let cause = format!("the replay has {moves} moves");
        return Err(Problem::new("too-large", cause, "Glotona reads replays of up to 10,000,000 moves."));
    }
    let unknown = |what| REPLAY.damaged(format_args!("its {what} is out of range"));
    let speed = Speed::from_thousandths(stored.speed).ok_or_else(|| unknown("speed"))?;
    let pilots = [Pilot::Person, Pilot::Autopilot];
    let pilot = *pilots.get(usize::from(stored.pilot)).ok_or_else(|| unknown("pilot"))?;
    let ends = [None, Some(End::Wall), Some(End::Bite), Some(End::Full)];
    let end = *ends.get(usize::from(stored.end)).ok_or_else(|| unknown("ending"))?;

    let mut replay = Replay::new(&stored.level.to_level(REPLAY)?, stored.seed, speed, pilot);
    record_turns(&mut replay, stored.turns, moves).ok_or_else(|| unknown("last turn"))?;
    let game = replay.prove(Claim { score: stored.score, length: stored.length as usize, end })?;
    Ok((replay, game))
}

fn turned(heading: Heading, to_the_right: bool) -> Heading {
    // W, A, S, D is the order of turns to the left.
    Heading::ALL[(heading as usize + if to_the_right { 3 } else { 1 }) % 4]
}

fn turns_of(mut heading: Heading, moves: &[Heading]) -> Vec<u8> {
    let (mut turns, mut straight) = (Vec::new(), 0);
    for &next in moves {
        if next == heading {
            straight += 1;
            continue;
        }
        let long = usize::from(LONG_STRAIGHT);
        turns.extend(std::iter::repeat_n(2 * LONG_STRAIGHT, straight / long));
        turns.push(2 * (straight % long) as u8 + u8::from(next == turned(heading, true)));
        (heading, straight) = (next, 0);
    }
    turns
}

/// Fails if the turns take more than `moves`. Any moves left over go straight on.
fn record_turns(replay: &mut Replay, turns: &[u8], mut moves: usize) -> Option<()> {
    let mut heading = replay.level().heading();
    for &byte in turns {
        let (straight, is_turn) = (byte / 2, byte / 2 != LONG_STRAIGHT);
        moves = moves.checked_sub(usize::from(straight) + usize::from(is_turn))?;
        (0..straight).for_each(|_| replay.record(heading));
        if is_turn {
            heading = turned(heading, byte % 2 == 1);
            replay.record(heading);
        }
    }
    (0..moves).for_each(|_| replay.record(heading));
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::snake::fixtures::{open_level, recorded};

    /// Why a finished game's file is refused once it has been changed and given a fresh checksum.
    fn refusal(change: impl FnOnce(&mut Stored)) -> String {
        let bytes = recorded(&open_level(4, 4, 3), 1, 1000).to_bytes();
        let mut stored: Stored = envelope::open(REPLAY, &bytes).unwrap();
        assert_eq!(stored.end, 3);
        change(&mut stored);
        Replay::from_bytes(&envelope::seal(REPLAY, &stored)).unwrap_err().code().to_owned()
    }

    #[test]
    fn every_false_claim_is_refused() {
        assert_eq!(refusal(|stored| stored.score += 100), "false-claim");
        assert_eq!(refusal(|stored| stored.length -= 1), "false-claim");
        assert_eq!(refusal(|stored| stored.end = 0), "false-claim");
        assert_eq!(refusal(|stored| stored.seed += 1), "false-claim");
        assert_eq!(refusal(|stored| stored.moves += 1), "false-claim");
    }

    #[test]
    fn impossible_fields_are_refused() {
        assert_eq!(refusal(|stored| stored.moves = 10_000_001), "too-large");
        assert_eq!(refusal(|stored| stored.moves = 1), "damaged");
        assert_eq!(refusal(|stored| stored.speed = 0), "damaged");
        assert_eq!(refusal(|stored| stored.pilot = 2), "damaged");
        assert_eq!(refusal(|stored| stored.end = 4), "damaged");
    }

    #[test]
    fn a_replay_stops_at_its_limit_and_still_proves_itself() {
        let level = open_level(4096, 3, 1);
        let mut game = Game::new(&level, 2);
        let mut replay = Replay::new(&level, 2, level.speed(), Pilot::Person);
        for _ in 0..Replay::MAX_MOVES + 5 {
            game.step(Heading::Right);
            replay.record(Heading::Right);
        }
        replay.finish(&game);
        let bytes = replay.to_bytes();
        assert!(replay.is_full() && bytes.len() < 100);
        assert_eq!(Replay::from_bytes(&bytes).unwrap().moves().len(), Replay::MAX_MOVES);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn any_commands_come_back_as_the_moves_that_were_made(
            seed: u64,
            runs in prop::collection::vec((0..4usize, prop_oneof![1..4usize, 125..130usize, 250..260usize]), 0..30),
        ) {
            let level = open_level(31, 17, 5);
            let mut game = Game::new(&level, seed);
            let mut replay = Replay::new(&level, seed, Speed::FASTEST, Pilot::Person);
            for heading in runs.into_iter().flat_map(|(way, run)| std::iter::repeat_n(Heading::ALL[way], run)) {
                game.step(heading);
                replay.record(heading);
            }
            let unfinished = replay.to_bytes();
            replay.finish(&game);
            prop_assert_eq!(&unfinished, &replay.to_bytes());
            prop_assert_eq!(Replay::from_bytes(&unfinished), Ok(replay));
        }
    }
}

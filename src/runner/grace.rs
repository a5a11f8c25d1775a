//! The moment in which a person can still turn away from a crash.
//!
//! With one snake, the fatal move simply waits. In versus that would hold up the other players, so the tick
//! is made on time, and a saving turn makes it again from a copy of the round.

use std::time::Duration;

use arrayvec::ArrayVec;

use crate::grid::Heading;
use crate::level::Speed;
use crate::snake::{MAX_SNAKES, Mode, Round, Snake};

const MAX_LENGTH: Duration = Duration::from_millis(80);

/// One command for each snake.
pub(super) type Commands = ArrayVec<Heading, MAX_SNAKES>;

#[derive(Default)]
pub(super) enum Grace {
    #[default]
    None,
    /// The only snake's move is due, and is being held back.
    Waiting,
    Open(Box<OpenTick>),
}

/// A tick of versus that has been made, but is neither recorded nor reported yet.
pub(super) struct OpenTick {
    pub(super) before: Round,
    pub(super) commands: Commands,
}

impl OpenTick {
    /// Whether this snake's command runs it into a wall or a body.
    pub(super) fn crashes(&self, snake: usize) -> bool {
        self.before.snake(snake).is_fatal(self.commands[snake])
    }

    /// If `turn` saves the snake, makes the tick again in `round` with it. Returns whether it did.
    pub(super) fn redo_with(&mut self, snake: usize, turn: Heading, round: &mut Round) -> bool {
        if !saves(self.before.snake(snake), turn) {
            return false;
        }
        self.commands[snake] = turn;
        round.clone_from(&self.before);
        round.step(&self.commands);
        true
    }
}

/// How long the grace lasts. In versus, outside programs need the second half of each move to answer in.
pub(super) fn length(speed: Speed, mode: Mode) -> Duration {
    let one_move = speed.time_of(1);
    MAX_LENGTH.min(if mode == Mode::Versus { one_move / 2 } else { one_move })
}

/// Whether a snake can make this turn and live.
pub(super) fn saves(snake: Snake, turn: Heading) -> bool {
    turn != snake.heading().opposite() && !snake.is_fatal(turn)
}

//! Who steers a snake: a person, or a controller such as a computer player, a replay or an outside program.

use crate::grid::Heading;
use crate::snake::{Autopilot, Pilot, Rival, Round};

pub(crate) enum Player {
    /// Someone at a keyboard or a gamepad, whose turns come through [`Runner::turn`](super::Runner::turn).
    Person,
    Program(Box<dyn Controller>),
}

impl Player {
    /// A person, or the autopilot for this round.
    pub(crate) fn of(pilot: Pilot, round: &Round) -> Self {
        match pilot {
            Pilot::Person => Self::Person,
            Pilot::Autopilot => Self::program(Autopilot::new(round.level())),
        }
    }

    pub(crate) fn program(controller: impl Controller + 'static) -> Self {
        Self::Program(Box::new(controller))
    }

    pub(super) fn controller(&mut self) -> Option<&mut Box<dyn Controller>> {
        match self {
            Self::Person => None,
            Self::Program(controller) => Some(controller),
        }
    }
}

/// Chooses the moves of one snake. Under a front end with a clock, none of its methods may block.
pub(crate) trait Controller: Send {
    /// The next move. It is asked on each tick for which the snake is on the field.
    fn choose(&mut self, round: &Round, snake: usize) -> Heading;

    /// Shows the controller the round at the start and after every tick, including the last.
    fn observe(&mut self, _round: &Round, _snake: usize) {}

    /// Whether it has started up. A countdown waits for this, so it must not stay false for long.
    fn is_ready(&mut self) -> bool {
        true
    }

    /// Whether it has no more moves worth making.
    fn has_given_up(&self, _round: &Round) -> bool {
        false
    }

    /// A message for the user, such as that a program answered too late.
    fn take_notice(&mut self) -> Option<String> {
        None
    }
}

impl Controller for Autopilot {
    fn choose(&mut self, round: &Round, _snake: usize) -> Heading {
        Autopilot::choose(self, round)
    }

    fn has_given_up(&self, round: &Round) -> bool {
        self.is_stuck(round)
    }
}

impl Controller for Rival {
    fn choose(&mut self, round: &Round, snake: usize) -> Heading {
        Rival::choose(self, round, snake)
    }
}

/// Makes a list of moves, from tick 0 on.
pub(super) struct Recorded {
    moves: Vec<Heading>,
}

impl Recorded {
    pub(super) fn new(moves: &[Heading]) -> Self {
        Self { moves: moves.to_vec() }
    }
}

impl Controller for Recorded {
    fn choose(&mut self, round: &Round, snake: usize) -> Heading {
        self.moves.get(round.tick() as usize).copied().unwrap_or(round.snake(snake).heading())
    }

    fn has_given_up(&self, round: &Round) -> bool {
        round.tick() >= self.moves.len() as u64
    }
}

//! Who plays a match of versus, and where.

use std::rc::Rc;

use crate::keys::VERSUS_SETS;
use crate::runner::Controller;
use crate::snake::Difficulty;
use crate::source::Source;

/// The most people that a match can have. Computers and bots may take the other seats.
pub(crate) const MAX_PEOPLE: usize = VERSUS_SETS;

#[derive(Clone)]
pub(crate) enum Entrant {
    Person,
    Computer(Difficulty),
    /// An outside program, which `start` starts anew for each round.
    Bot {
        name: String,
        start: Rc<dyn Fn() -> Box<dyn Controller>>,
    },
}

/// What a person steers with: one of the sets of keys, or a gamepad, each counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Controls {
    Keys(usize),
    Pad(u32),
}

pub(crate) struct VersusSetup {
    /// A person with no controls is given keys and a gamepad that nobody else has.
    pub(crate) seats: Vec<(Entrant, Option<Controls>)>,
    pub(crate) source: Source,
    /// The one level for every round, or `None` to play all that are suitable in turn.
    pub(crate) level: Option<usize>,
    /// The seed of the first round, if the command line gave one.
    pub(crate) seed: Option<u64>,
}

//! Words for what a snake ran into, where the rules only say `wall`.

use crate::grid::{Cell, Feature};
use crate::snake::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Wall,
    ShutGate,
    Current,
    Plants,
    Water,
    Wood,
}

impl Obstacle {
    /// What stands in a cell that a head could not enter.
    pub(crate) fn at(round: &Round, cell: Cell) -> Self {
        match round.terrain().feature(cell) {
            Some(Feature::Gate(_)) => Self::ShutGate,
            Some(Feature::Current(_)) => Self::Current,
            Some(Feature::Plants) => Self::Plants,
            Some(Feature::Water) => Self::Water,
            Some(Feature::Wood) => Self::Wood,
            Some(Feature::Warp(_)) | None => Self::Wall,
        }
    }

    /// What the only snake of a round has crashed into.
    pub(crate) fn ahead(round: &Round) -> Self {
        let snake = round.snake(0);
        Self::at(round, round.terrain().ahead(snake.head(), snake.heading()))
    }

    /// Its name in a list of what a snake hit.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wall => "a wall",
            Self::ShutGate => "a shut gate",
            Self::Current => "a current",
            Self::Plants => "a plant",
            Self::Water => "the water",
            Self::Wood => "some wood",
        }
    }

    pub(crate) fn crash_text(self) -> &'static str {
        match self {
            Self::Wall => "You hit a wall",
            Self::ShutGate => "You hit a shut gate",
            Self::Current => "You ran against a current",
            Self::Plants => "You ran into a plant",
            Self::Water => "You fell in",
            Self::Wood => "You ran into wood",
        }
    }
}

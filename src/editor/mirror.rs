//! The symmetries with which the editor can draw.

use super::Place;
use crate::grid::{Cell, Heading, Torus};

/// The symmetry with which everything is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    FourWays,
    HalfTurn,
}

impl Mirror {
    pub(crate) const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::FourWays, Self::HalfTurn];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// One for each copy that is drawn. The first changes nothing.
    pub(super) fn reflections(self) -> impl DoubleEndedIterator<Item = Reflection> {
        let flips: &[_] = match self {
            Self::Off => &[(false, false)],
            Self::LeftRight => &[(false, false), (true, false)],
            Self::TopBottom => &[(false, false), (false, true)],
            Self::FourWays => &[(false, false), (false, true), (true, false), (true, true)],
            Self::HalfTurn => &[(false, false), (true, true)],
        };
        flips.iter().map(|&(flips_x, flips_y)| Reflection { flips_x, flips_y })
    }

    /// Returns the point itself, followed by its reflections.
    pub(crate) fn images(self, torus: Torus, place: Place) -> impl Iterator<Item = Place> {
        self.reflections().map(move |reflection| reflection.place(torus, place))
    }

    /// As [`images`](Self::images), as cells. One on an axis comes more than once.
    pub(crate) fn cells(self, torus: Torus, place: Place) -> impl Iterator<Item = Cell> {
        self.reflections().map(move |reflection| reflection.cell(torus, place))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reflection {
    flips_x: bool,
    flips_y: bool,
}

impl Reflection {
    pub(super) fn place(self, torus: Torus, (x, y): Place) -> Place {
        let flipped = |at: i32, side: u16, flips| if flips { i32::from(side) - 1 - at } else { at };
        (flipped(x, torus.width(), self.flips_x), flipped(y, torus.height(), self.flips_y))
    }

    pub(super) fn cell(self, torus: Torus, place: Place) -> Cell {
        let (x, y) = self.place(torus, place);
        torus.wrap(x, y)
    }

    pub(super) fn heading(self, heading: Heading) -> Heading {
        let flips = if heading.offset().0 == 0 { self.flips_y } else { self.flips_x };
        if flips { heading.opposite() } else { heading }
    }
}

//! The numbers that files store for headings and modes. Each is an index in a list, so the lists only grow at the end.

use crate::grid::Heading;
use crate::level::Mode;

pub(super) const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];
pub(super) const MODES: [Mode; 4] = [Mode::Classic, Mode::Sprint, Mode::Puzzle, Mode::Versus];

pub(super) fn heading_number(heading: Heading) -> u8 {
    number_of(heading, &HEADINGS)
}

pub(super) fn number_of<T: PartialEq>(value: T, list: &[T]) -> u8 {
    list.iter().position(|listed| *listed == value).expect("every value is listed") as u8
}

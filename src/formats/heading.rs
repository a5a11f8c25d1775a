//! A heading as files store it.

use crate::grid::Heading;

/// The stored number of each heading.
pub(super) const HEADINGS: [Heading; 4] = [Heading::Up, Heading::Left, Heading::Down, Heading::Right];

pub(super) fn heading_number(heading: Heading) -> u8 {
    HEADINGS.iter().take_while(|&&other| other != heading).count() as u8
}

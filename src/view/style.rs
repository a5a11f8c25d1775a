//! The styles of text and the sizes that screens and exported pictures share.

use crate::gfx::{Color, Rect, Style, Zoom};

/// The height of the header and of the footer.
pub(crate) const BAR_HEIGHT: i32 = 20;
pub(crate) const MARGIN: i32 = 8;

pub(crate) const TEXT: Style = Style::plain(Color::CLOUD);
pub(crate) const FAINT: Style = Style::plain(Color::MIST);
pub(crate) const STRONG: Style = Style::bold(Color::WHITE);
pub(crate) const ACCENT: Style = Style::bold(Color::GOLD);
pub(crate) const HEADLINE: Style = ACCENT.times(2).shadowed(Color::INK).centred();

/// Whether an area that spans the frame is that of an upright phone, where panels go one above the other.
pub(crate) fn is_narrow(area: Rect) -> bool {
    area.w < Zoom::SMALLEST_FRAME.w
}

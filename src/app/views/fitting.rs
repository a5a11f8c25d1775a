//! Helps a layout that is made for a wide frame to fit a narrow one, such as that of an upright phone.

use std::fmt::Display;

use crate::gfx::{Rect, Style};

/// Whether `area`, which spans the frame, is too narrow for columns side by side.
pub(crate) fn is_narrow(area: Rect) -> bool {
    area.w < 560
}

/// `style` at the largest scale, up to `most`, at which `text` is no wider than `width`.
pub(crate) fn largest(style: Style, most: i32, text: impl Display, width: i32) -> Style {
    let scale = (2..=most).rfind(|&scale| style.times(scale).width(&text) <= width);
    style.times(scale.unwrap_or(1))
}

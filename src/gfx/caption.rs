//! A record of drawn text, which lets a test or a screen reader read the screen.

use super::{Color, Rect};

/// A line of text as it was drawn.
#[derive(Clone, Debug)]
pub struct Caption {
    pub text: String,
    pub area: Rect,
    /// The colour of the letters.
    pub ink: Color,
    /// The colour behind its middle, or the colour of its shadow if it has one.
    pub paper: Color,
    /// Some of the text did not fit, and was left out.
    pub is_cut: bool,
    /// It holds a name that a user chose, which can be of any length.
    pub is_name: bool,
    /// Something such as a panel or a notice was drawn over it.
    pub is_covered: bool,
}

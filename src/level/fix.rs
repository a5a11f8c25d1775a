//! The remedies that a front end can apply for the user.

/// A choice that mends a problem. The terminal words it as a flag, and the window as a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(crate) enum Fix {
    FillPockets,
    FillDeadEnds,
    /// Read this many pixels a side as one cell.
    Scale(u32),
    /// Read the image at the largest scale that works.
    AutoScale,
    Invert,
}

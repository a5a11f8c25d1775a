//! The tools that can be picked, and how each one behaves.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Block,
    Ellipse,
    SolidEllipse,
    Fill,
    Select,
    Stamp,
    Shift,
    Start,
    Egg,
    VersusStart,
}

impl Tool {
    /// Whether, by keyboard, one press begins its stroke and another ends it.
    pub(crate) fn takes_two_presses(self) -> bool {
        use Tool::{Block, Ellipse, Line, Rectangle, Select, Shift, SolidEllipse};

        matches!(self, Line | Rectangle | Block | Ellipse | SolidEllipse | Select | Shift)
    }

    pub(crate) fn is_mirrored(self) -> bool {
        !matches!(self, Self::Select | Self::Shift | Self::Start | Self::Egg | Self::VersusStart)
    }

    /// Whether it draws with the brush's width.
    pub(crate) fn has_width(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Line | Self::Rectangle | Self::Ellipse)
    }

    /// Whether each move of the cursor adds to its stroke. Other tools redraw their stroke from the start.
    pub(super) fn is_freehand(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Stamp)
    }
}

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
    Warp,
    Start,
    /// Draws the snake's body. It is not picked: a stroke of the start tool becomes this if it begins on the body.
    Body,
    Egg,
    VersusStart,
    /// Shows the stated batches one at a time, and moves their eggs.
    Course,
}

impl Tool {
    /// Whether it draws with the material that is picked in the palette.
    pub(crate) fn paints(self) -> bool {
        use Tool::{Block, Ellipse, Fill, Line, Pencil, Rectangle, SolidEllipse};

        matches!(self, Pencil | Line | Rectangle | Block | Ellipse | SolidEllipse | Fill)
    }

    /// Whether, by keyboard, one press begins its stroke and another ends it.
    pub(crate) fn takes_two_presses(self) -> bool {
        use Tool::{Block, Ellipse, Line, Rectangle, Select, Shift, SolidEllipse};

        matches!(self, Line | Rectangle | Block | Ellipse | SolidEllipse | Select | Shift)
    }

    pub(crate) fn is_mirrored(self) -> bool {
        !matches!(self, Self::Select | Self::Shift | Self::Start | Self::Body | Self::Course)
    }

    /// Whether it draws with the brush's width.
    pub(crate) fn has_width(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Line | Self::Rectangle | Self::Ellipse)
    }

    /// Whether each move of the cursor adds to its stroke. Other tools redraw their stroke from the start.
    pub(super) fn is_freehand(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Stamp | Self::Body)
    }
}

/// What the pencil, the shapes and the fill draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Material {
    Wall,
    Plants,
    Water,
    Wood,
    Current,
    Gate,
}

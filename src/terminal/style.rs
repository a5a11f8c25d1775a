//! What a character stands for, and how that looks with and without colour.

use crossterm::style::Attribute;

/// The background is painted too, so that the game looks the same in a light terminal and in a dark one.
const BACKGROUND: u8 = 233;
const FLOOR: u8 = 235;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GOLD: u8 = 220;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Plain,
    Faint,
    Strong,
    Accent,
    Selected,
    Floor,
    Wall,
    Plants,
    Water,
    Wood,
    Warp,
    Current,
    ShutGate,
    OpenGate,
    Ghost,
    Body,
    Head,
    Rival,
    Crash,
    Egg,
    /// An egg that pays most at the moment.
    BestEgg,
    /// The egg that is worth keeping.
    KeptEgg,
    /// An egg of the next batch.
    ComingEgg,
}

impl Style {
    /// The colours of the text and of its background, as numbers in the standard palette of 256. The first 16 are
    /// avoided, because each terminal chooses those for itself.
    pub(super) fn colors(self) -> (u8, u8) {
        match self {
            Self::Plain => (252, BACKGROUND),
            Self::Faint => (245, BACKGROUND),
            Self::Strong => (WHITE, BACKGROUND),
            Self::Accent => (GOLD, BACKGROUND),
            Self::Selected => (BLACK, GOLD),
            Self::Floor => (240, FLOOR),
            Self::Wall => (61, 60),
            Self::Plants => (34, 22),
            Self::Water => (75, 18),
            Self::Wood => (173, 94),
            Self::Warp => (WHITE, 91),
            Self::Current => (81, 237),
            Self::ShutGate => (WHITE, 124),
            Self::OpenGate => (211, FLOOR),
            Self::Ghost => (152, 238),
            Self::Body => (22, 71),
            Self::Head => (BLACK, 119),
            Self::Rival => (BLACK, 211),
            Self::Crash => (WHITE, 160),
            Self::Egg => (BLACK, 255),
            Self::BestEgg => (BLACK, GOLD),
            Self::KeptEgg => (WHITE, 57),
            Self::ComingEgg => (247, FLOOR),
        }
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(
            self,
            Self::Strong
                | Self::Selected
                | Self::Head
                | Self::Crash
                | Self::Egg
                | Self::BestEgg
                | Self::KeptEgg
                | Self::Warp
                | Self::ShutGate
        )
    }

    pub(super) fn attribute_without_color(self) -> Attribute {
        match self {
            Self::Plain
            | Self::Rival
            | Self::Wall
            | Self::Plants
            | Self::Water
            | Self::Wood
            | Self::Current => Attribute::Reset,
            Self::Faint | Self::Floor | Self::Ghost | Self::OpenGate | Self::ComingEgg => Attribute::Dim,
            Self::Strong | Self::Accent | Self::Body | Self::Head | Self::Warp | Self::ShutGate => {
                Attribute::Bold
            }
            Self::Selected | Self::Crash | Self::Egg | Self::BestEgg | Self::KeptEgg => Attribute::Reverse,
        }
    }
}

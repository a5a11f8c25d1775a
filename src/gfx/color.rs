//! Colours, and the palette that all the art uses.

/// A pixel as the framebuffer holds it: red, green, blue and alpha. Alpha is 0 or 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

/// The palette, which `sprites/palette.png` repeats for paint programs.
impl Color {
    pub(crate) const INK: Self = Self::hex(0x0d0b1a);
    pub(crate) const NIGHT: Self = Self::hex(0x171430);
    pub(crate) const DUSK: Self = Self::hex(0x242046);
    pub(crate) const SLATE: Self = Self::hex(0x3a3565);
    pub(crate) const STEEL: Self = Self::hex(0x5c5a8c);
    pub(crate) const MIST: Self = Self::hex(0xa2a4cc);
    pub(crate) const CLOUD: Self = Self::hex(0xcfd2ea);
    pub(crate) const WHITE: Self = Self::hex(0xfffdf5);
    pub(crate) const PINE: Self = Self::hex(0x10281f);
    pub(crate) const MOSS: Self = Self::hex(0x153325);
    pub(crate) const FERN: Self = Self::hex(0x1f7a3c);
    pub(crate) const GRASS: Self = Self::hex(0x45c24a);
    pub(crate) const LIME: Self = Self::hex(0xb4f05a);
    pub(crate) const DUNE: Self = Self::hex(0xeeb870);
    pub(crate) const BARK: Self = Self::hex(0x36221f);
    pub(crate) const RUST: Self = Self::hex(0x7a3b2a);
    pub(crate) const CLAY: Self = Self::hex(0xb8683a);
    pub(crate) const SAND: Self = Self::hex(0xe6a860);
    pub(crate) const CREAM: Self = Self::hex(0xffe8b0);
    pub(crate) const GOLD: Self = Self::hex(0xffcc33);
    pub(crate) const ORANGE: Self = Self::hex(0xff8a2a);
    pub(crate) const RED: Self = Self::hex(0xe83a4a);
    pub(crate) const WINE: Self = Self::hex(0x8a1f44);
    pub(crate) const PINK: Self = Self::hex(0xff8ab0);
    pub(crate) const VIOLET: Self = Self::hex(0x8a45d8);
    pub(crate) const PLUM: Self = Self::hex(0x4a2380);
    pub(crate) const LEAF: Self = Self::hex(0x93d65c);
    pub(crate) const NAVY: Self = Self::hex(0x10274a);
    pub(crate) const OCEAN: Self = Self::hex(0x2456a8);
    pub(crate) const SKY: Self = Self::hex(0x4aa3f0);
    pub(crate) const ICE: Self = Self::hex(0xa8e8ff);
    pub(crate) const TEAL: Self = Self::hex(0x1fc2b8);
}

impl Color {
    pub(crate) const CLEAR: Self = Self([0; 4]);

    const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    #[inline]
    pub(crate) const fn is_clear(self) -> bool {
        self.0[3] == 0
    }

    /// The same colour with its brightness multiplied by `eighths` / 8.
    #[inline]
    pub(crate) const fn dimmed(self, eighths: u32) -> Self {
        // All three channels are scaled at once. An eighth of a byte times eight cannot carry into the next byte.
        let word = u32::from_le_bytes(self.0);
        Self((((word >> 3 & 0x001f_1f1f) * eighths) | (word & 0xff00_0000)).to_le_bytes())
    }
}

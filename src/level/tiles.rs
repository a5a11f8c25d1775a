//! A level's own pictures for its walls and floor.

use std::fmt;
use std::sync::Arc;

/// A row of square tiles: five of wall and then four of floor. Clones share their pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct TileSheet(Arc<[[u8; 4]]>);

impl TileSheet {
    pub(crate) const SIDE: usize = 16;
    pub(crate) const WALLS: usize = 5;
    pub(crate) const WIDTH: usize = (Self::WALLS + 4) * Self::SIDE;
    pub(crate) const PIXELS: usize = Self::WIDTH * Self::SIDE;

    /// Makes a sheet of RGBA pixels, each of which becomes either opaque or clear.
    ///
    /// Nothing lies beneath the floor, so a clear pixel there is an error, which gives its position.
    pub(crate) fn from_fn(pixel_at: impl Fn(usize, usize) -> [u8; 4]) -> Result<Self, [usize; 2]> {
        let pixels = (0..Self::PIXELS).map(|index| {
            let (x, y) = (index % Self::WIDTH, index / Self::WIDTH);
            match pixel_at(x, y) {
                [r, g, b, 128..=255] => Ok([r, g, b, 255]),
                _ if x < Self::WALLS * Self::SIDE => Ok([0; 4]),
                _ => Err([x, y]),
            }
        });
        pixels.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        self.0[y * Self::WIDTH + x]
    }

    /// The RGBA bytes, in row order.
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }
}

impl fmt::Debug for TileSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileSheet {:08x}", crc32fast::hash(self.bytes()))
    }
}

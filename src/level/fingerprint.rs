//! The hash that identifies a level in the score file. It never changes: docs/formats.md gives its bytes.

use sha2::{Digest, Sha256};

use super::Level;

impl Level {
    /// A hash of everything that affects classic play: size, obstacles, start, heading, eggs and speed.
    /// Renaming a level, or changing its theme, its target or a setting of another mode, leaves it the same.
    pub fn fingerprint(&self) -> [u8; 32] {
        let torus = self.torus();
        let mut hash = Sha256::new_with_prefix(b"GLOTLVL1");
        for number in [torus.width(), torus.height(), self.start().x(), self.start().y()] {
            hash.update(number.to_le_bytes());
        }
        hash.update([self.heading() as u8, self.eggs()]);
        hash.update(self.speed().thousandths().to_le_bytes());
        let mut row = Vec::new();
        for y in 0..torus.height() {
            row.clear();
            row.extend(self.obstacles().row(y).iter().flat_map(|word| word.to_le_bytes()));
            hash.update(&row[..usize::from(torus.width()).div_ceil(8)]);
        }
        hash.finalize().into()
    }
}

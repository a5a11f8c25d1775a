//! Obstacles as bytes: each row starts a new byte, highest bit first, as in a 1-bit PNG.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

use crate::grid::{Mask, Torus};

pub(super) fn bytes_per_row(torus: Torus) -> usize {
    usize::from(torus.width()).div_ceil(8)
}

pub(super) fn byte_count(torus: Torus) -> usize {
    bytes_per_row(torus) * usize::from(torus.height())
}

pub(super) fn to_bytes(mask: &Mask) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(byte_count(mask.torus()));
    for y in 0..mask.torus().height() {
        let row = mask.row(y).iter().flat_map(|word| word.reverse_bits().to_be_bytes());
        bytes.extend(row.take(bytes_per_row(mask.torus())));
    }
    bytes
}

/// `bytes` must be [`byte_count`] long.
pub(super) fn to_mask(torus: Torus, bytes: &[u8]) -> Mask {
    let per_row = bytes_per_row(torus);
    Mask::from_words(torus, |y, word| {
        let rest = &bytes[usize::from(y) * per_row..][word * 8..per_row];
        let (mut eight, known) = ([0; 8], rest.len().min(8));
        eight[..known].copy_from_slice(&rest[..known]);
        u64::from_be_bytes(eight).reverse_bits()
    })
}

/// An order for a level's bytes. Which deflates best depends on the level. Packs store the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowOrder {
    Rows = 0,
    /// Each row but the first is XORed with the one above, which turns vertical walls into zeros.
    Changes = 1,
    /// The first byte of every row, then the second, and so on. This makes a packed maze a fifth smaller.
    Strips = 2,
}

impl RowOrder {
    pub(super) const ALL: [Self; 3] = [Self::Rows, Self::Changes, Self::Strips];

    pub(super) fn arrange(self, mask: &Mask) -> Vec<u8> {
        let (mut bytes, per_row) = (to_bytes(mask), bytes_per_row(mask.torus()));
        match self {
            Self::Rows => {}
            Self::Changes => {
                for at in (per_row..bytes.len()).rev() {
                    bytes[at] ^= bytes[at - per_row];
                }
            }
            Self::Strips => bytes = transposed(&bytes, per_row),
        }
        bytes
    }

    /// `bytes` must be [`byte_count`] long.
    pub(super) fn restore(self, torus: Torus, bytes: &[u8]) -> Mask {
        let (mut bytes, per_row) = (bytes.to_vec(), bytes_per_row(torus));
        match self {
            Self::Rows => {}
            Self::Changes => {
                for at in per_row..bytes.len() {
                    bytes[at] ^= bytes[at - per_row];
                }
            }
            Self::Strips => bytes = transposed(&bytes, torus.height().into()),
        }
        to_mask(torus, &bytes)
    }
}

fn transposed(bytes: &[u8], per_row: usize) -> Vec<u8> {
    (0..per_row).flat_map(|column| bytes[column..].iter().step_by(per_row).copied()).collect()
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    deflate_with(bytes, Compression::default())
}

pub(super) fn deflate_with(bytes: &[u8], effort: Compression) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), effort);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory succeeds")
}

/// The `length` bytes that a raw deflate stream holds; `None` if it holds anything else.
pub(super) fn inflate(stream: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length + 1);
    DeflateDecoder::new(stream).take(length as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() == length).then_some(bytes)
}

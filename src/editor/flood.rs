//! Flood fill, 64 cells at a time, so that the largest level fills without a stall.

use crate::grid::{Cell, Heading, Mask};

/// The cells of `alike` that are connected to `seed` side to side.
pub(super) fn connected_area(alike: &Mask, seed: Cell) -> Mask {
    let torus = alike.torus();
    let per_row = alike.row(0).len();
    let mut reached = vec![0_u64; per_row * usize::from(torus.height())];
    let seed_at = |cell: Cell| (cell.y(), usize::from(cell.x() / 64), 1_u64 << (cell.x() % 64));

    let mut seeds = vec![seed_at(seed)];
    while let Some((y, word, bits)) = seeds.pop() {
        let known = &mut reached[usize::from(y) * per_row + word];
        let found = spread(bits, alike.row(y)[word] & !*known);
        if found == 0 {
            continue;
        }
        *known |= found;
        let cell_of = |bit: u32| Cell::new(word as u16 * 64 + bit as u16, y);
        let (leftmost, rightmost) = (cell_of(found.trailing_zeros()), cell_of(found.ilog2()));
        seeds.push(seed_at(torus.step(leftmost, Heading::Left)));
        seeds.push(seed_at(torus.step(rightmost, Heading::Right)));
        seeds.extend([Heading::Up, Heading::Down].map(|way| (torus.step(leftmost, way).y(), word, found)));
    }
    Mask::from_words(torus, |y, word| reached[usize::from(y) * per_row + word])
}

/// Keeps each run of set bits in `open` that contains a bit of `seeds`.
fn spread(seeds: u64, open: u64) -> u64 {
    // Adding a seed's bit makes a carry that travels through the rest of its run.
    let upwards = |seeds: u64, open: u64| (open & !open.wrapping_add(seeds)) | seeds;
    let seeds = seeds & open;
    upwards(seeds, open) | upwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}

//! Caves: noise that a cellular automaton smooths into rock, with a network of tunnels through it.

use super::lattice::Lattice;
use crate::editor::{Brush, Ink, Mirror, Place};
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::{Draft, traps};
use crate::random::Random;

const ROCK_PERCENT: u32 = 57;
const SMOOTHING_ROUNDS: usize = 4;
/// The least columns and rows from one junction of tunnels to the next.
const JUNCTION_SPACING: (u16, u16) = (12, 9);

pub(super) fn generate(size: Torus, passage: u8, random: &mut Random) -> Mask {
    let tunnels = tunnels(size, random);
    let dig = |rock: &mut Mask| {
        let brush = Brush { ink: Ink::Floor, mirror: Mirror::Off, size: passage };
        for &(from, to) in &tunnels {
            brush.line_cells(size, from, to).for_each(|cell| rock.set(cell, false));
        }
    };
    let mut rock = Mask::from_fn(size, |_| random.below(100) < ROCK_PERCENT);
    // Digging before each round makes the caverns grow along the tunnels, which hides how straight they are.
    for _ in 0..SMOOTHING_ROUNDS {
        dig(&mut rock);
        rock = smoothed(&rock);
    }
    dig(&mut rock);
    // The tunnels form loops, so some floor always survives. With dead ends gone first, so does a loop in
    // whichever region is the largest.
    let mut cave = Draft::new(rock);
    cave.fill_dead_ends();
    cave.fill_pockets();
    fill_traps(&mut cave);
    cave.obstacles
}

/// Fills each hollow that has a narrow mouth, as it would catch a long snake just as a dead end does.
fn fill_traps(cave: &mut Draft) {
    // Filling one hollow can leave the next with a single way out.
    while let traps @ [_, ..] = traps::find(cave.terrain()).as_slice() {
        for trap in traps {
            for &cell in trap.room.iter().filter(|&&cell| cell != trap.door) {
                cave.set_wall(cell, true);
            }
        }
        cave.fill_dead_ends();
    }
}

/// Straight tunnels between the junctions of neighbouring chambers. An end may lie beyond an edge.
fn tunnels(size: Torus, random: &mut Random) -> Vec<(Place, Place)> {
    let lattice = Lattice::new(size, JUNCTION_SPACING, random);
    let chambers = lattice.chambers();
    let junction_in = |chamber: Cell| {
        let (columns, rows) = lattice.bounds(chamber);
        let [x, y] = [columns, rows].map(|span| {
            let margin = (span.end - span.start) / 5;
            random.between(span.start + margin, span.end - 1 - margin)
        });
        (x, y)
    };
    let junctions: Vec<Place> = chambers.cells().map(junction_in).collect();
    let mut tunnels = Vec::new();
    for (chamber, &from) in chambers.cells().zip(&junctions) {
        for way in [Heading::Right, Heading::Down].into_iter().filter(|&way| lattice.is_open(chamber, way)) {
            let (x, y) = junctions[chambers.index(chambers.step(chamber, way))];
            let (dx, dy) = if chambers.crosses_edge(chamber, way) { way.offset() } else { (0, 0) };
            tunnels.push((from, (x + dx * i32::from(size.width()), y + dy * i32::from(size.height()))));
        }
    }
    tunnels
}

/// Each cell becomes whatever most of the 3 x 3 cells round it are. It works on 64 cells at a time.
fn smoothed(rock: &Mask) -> Mask {
    let size = rock.torus();
    Mask::from_words(size, |y, word| {
        // A bit of `at_least[n]` is set once that cell has been found to have n rocks round it.
        let mut at_least = [u64::MAX, 0, 0, 0, 0, 0];
        for dy in -1..=1 {
            let row = size.shift(Cell::new(0, y), (0, dy)).y();
            let [left, right] =
                [Heading::Left, Heading::Right].map(|way| rock.neighbour_word(row, word, way));
            for rocks in [left, rock.row(row)[word], right] {
                for count in (1..at_least.len()).rev() {
                    at_least[count] |= at_least[count - 1] & rocks;
                }
            }
        }
        at_least[5]
    })
}

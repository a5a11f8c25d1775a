//! Generated levels must be playable, have no dead end and no seam, and depend only on their seed.

use super::*;
use crate::grid::{Cell, Terrain};
use crate::level::survey::Survey;
use crate::level::traps;

fn generate(kind: MapKind, passage: u8, seed: u64, width: u16, height: u16) -> Mask {
    Generator { kind, passage, seed }.walls(Torus::new(width, height).unwrap())
}

#[test]
fn every_size_and_passage_gives_a_playable_level_with_no_dead_end() {
    let mut seed = 0;
    for kind in MapKind::ALL {
        for passage in 1..=Generator::MAX_PASSAGE {
            for width in (3..=13).chain([16, 17, 25, 40, 65]) {
                for height in (3..=9).chain([12, 19]) {
                    seed += 1;
                    let walls = generate(kind, passage, seed, width, height);
                    let case = format!("{kind:?}, passage {passage}, seed {seed}:\n{walls}");
                    assert_eq!(Survey::of(Terrain::plain(&walls)).dead_ends.count(), 0, "{case}");
                    assert!(Draft::new(walls).check().is_ok(), "{case}");
                }
            }
        }
    }
}

#[test]
fn no_room_has_only_one_door() {
    for kind in MapKind::ALL {
        for seed in 0..60 {
            let walls = generate(kind, 1, seed, 24, 18);
            assert_eq!(traps::find(Terrain::plain(&walls)).len(), 0, "{kind:?}, seed {seed}:\n{walls}");
        }
    }
}

#[test]
fn the_edges_look_like_any_other_pair_of_neighbouring_columns() {
    for kind in MapKind::ALL {
        // For each column, how often it and the next are both floor in some row.
        let mut crossings = [0; 24];
        for seed in 0..150 {
            let walls = generate(kind, 2, seed, 24, 18);
            let is_floor = |cell: Cell| !walls.contains(cell);
            let size = walls.torus();
            for cell in size.cells().filter(|&cell| is_floor(cell) && is_floor(size.shift(cell, (1, 0)))) {
                crossings[usize::from(cell.x())] += 1;
            }
        }
        let mean = crossings.iter().sum::<i32>() / 24;
        assert!((crossings[23] - mean).abs() < mean / 5, "{kind:?}: {crossings:?}");
    }
}

#[test]
fn a_seed_always_gives_the_same_walls() {
    let checksums =
        MapKind::ALL.map(|kind| crc32fast::hash(generate(kind, 2, 7, 40, 20).to_string().as_bytes()));
    assert_eq!(checksums, [1_030_688_917, 1_856_583_221, 1_708_035_382]);
    for kind in MapKind::ALL {
        assert_ne!(generate(kind, 2, 7, 40, 20), generate(kind, 2, 8, 40, 20));
    }
}

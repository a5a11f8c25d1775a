//! Every fuzz target, on its seeds and on seeded mutations of them.

use std::fs;

use glotona::internal::FUZZ_TARGETS;
use rand::{RngExt, SeedableRng};

use crate::support::repository;

const MUTANTS: usize = 300;

fn files_in(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(repository().join("tests").join(folder)).into_iter().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn no_reader_panics_on_a_seed_or_a_mutant() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for (name, accepts) in FUZZ_TARGETS {
        let (mut sound, own) = (files_in("golden/formats"), files_in(&format!("seeds/{name}")));
        sound.extend(own);
        sound.retain(|seed| accepts(seed) && !seed.is_empty());
        assert!(!sound.is_empty(), "{name} accepts none of its seeds");
        for seed in sound.iter().cycle().take(MUTANTS) {
            let (mut mutant, at) = (seed.clone(), random.random_range(0..seed.len()));
            match random.random_range(0..5) {
                0 => mutant[at] ^= 1 << random.random_range(0..8),
                1 => mutant[at] = [0, 1, 250, 251, 252, 253, 255][random.random_range(0..7)],
                2 => mutant.insert(at, seed[random.random_range(0..seed.len())]),
                3 => _ = mutant.remove(at),
                _ => mutant.truncate(at),
            }
            assert!(std::panic::catch_unwind(|| accepts(&mutant)).is_ok(), "{name} panics on {mutant:?}");
        }
    }
}
